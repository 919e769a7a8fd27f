import { expect, test } from '@jest/globals'
import { FeedPool } from '../../src/cluster/feeds/pool.js'
import { canBeLabels, listPath } from '../../src/cluster/feeds/scope.js'

const resourceOf = (kind) => ({ group: '', version: 'v1', kind, plural: `${kind.toLowerCase()}s` })
const names = (count) => Array.from({ length: count }, (_, index) => ({ name: `n${index}` }))
const GUESS = { isGuess: true }

function shelfOf({ kind = 'Pod', metadataOnly } = {}) {
  const opened = []
  const pool = new FeedPool({ resource: resourceOf(kind), namespace: 'shop', metadataOnly }, (scope) => {
    opened.push({
      scope,
      told: 0,
      publishAll() {
        this.told++
      },
    })
    return opened.at(-1)
  })
  const want = (parts) => {
    for (const part of parts) pool.want(part)
    pool.open()
    return opened.map(({ scope }) => scope.name ?? (scope.labelSelector || 'all'))
  }
  return { pool, want, opened }
}

test.each([
  ['a few names get a feed each', {}, names(3), ['n0', 'n1', 'n2']],
  ['many names share a list', {}, names(4), ['all']],
  ['labels become a selector', {}, [{ labels: { b: '2', a: '1' } }], ['a=1,b=2']],
  ['a search for owners gets a list beside a few names', {}, [{ owner: 'u' }, ...names(1)], ['all', 'n0']],
  ['and shares the list of many', {}, [{ owner: 'u' }, ...names(4)], ['all']],
  ['a guess gets a list', {}, [GUESS], ['all']],
  ['but not beside a name', {}, [GUESS, ...names(1)], ['n0']],
  ['or a search', {}, [GUESS, { owner: 'u' }], ['all']],
  ['the whole scope serves its parts', {}, [...names(2), {}], ['all']],
  ["Secrets' data is never listed for names", { kind: 'Secret' }, names(4), ['n0', 'n1', 'n2', 'n3']],
  ['nor are whole CRDs', { kind: 'CustomResourceDefinition' }, names(4), ['n0', 'n1', 'n2', 'n3']],
  ["Secrets' metadata is", { kind: 'Secret', metadataOnly: true }, names(4), ['all']],
])('%s', (_, scope, parts, feeds) => {
  expect(shelfOf(scope).want(parts)).toEqual(feeds)
})

test.each([
  ['is forbidden', { fault: { type: 'forbidden' } }],
  ['has too many strangers', { tooWide: true }],
])('names get their own feeds when the shared list %s', (_, trouble) => {
  const { want, opened } = shelfOf()
  want(names(4))
  Object.assign(opened[0], trouble)
  expect(want(names(4))).toEqual(['all', 'n0', 'n1', 'n2', 'n3'])
})

test.each([
  ['is on its way', { isOnTrial: true }, names(1), ['all']],
  ['has loaded', { loaded: true }, names(4), ['all']],
  ['has failed', { fault: { type: 'server' } }, names(1), ['all', 'n0']],
  ['has too many strangers', { loaded: true, tooWide: true }, names(1), ['all', 'n0']],
  ['has too many, and many are wanted', { loaded: true, tooWide: true }, names(4), ['all', 'all']],
  ['has too many, and is made again', { loaded: true, tooWide: true }, [GUESS], ['all']],
])('what is read after a guess that %s', (_, state, parts, feeds) => {
  const { want, opened } = shelfOf()
  want([GUESS])
  Object.assign(opened[0], state)
  expect(want(parts)).toEqual(feeds)
})

test('a shared list that has worked is kept through a refusal', () => {
  const { want, opened } = shelfOf()
  want(names(4))
  Object.assign(opened[0], { loaded: true, fault: { type: 'forbidden' } })
  expect(want(names(4))).toEqual(['all'])
})

test('names go back to a shared list that was refused at first', () => {
  const { pool, want, opened } = shelfOf()
  want(names(4))
  opened[0].fault = { type: 'forbidden' }
  want(names(4))
  Object.assign(opened[0], { loaded: true, fault: undefined })
  pool.consolidate()
  expect(opened.map(({ told }) => told)).toEqual([0, 1, 1, 1, 1])
  expect(pool.find({ name: 'n0' })).toBe(opened[0])
})

test('a name cannot add to the path, the query or the selector', () => {
  expect(listPath({ resource: resourceOf('Pod'), namespace: 'a/b', name: 'x,y=z&watch=1' }, {})).toBe(
    '/api/v1/namespaces/a%2Fb/pods?fieldSelector=metadata.name%3Dx%5C%2Cy%5C%3Dz%26watch%5C%3D1',
  )
})

test.each([
  ['a usual label', { 'app.kubernetes.io/name': 'web_1.2-a' }, true],
  ['an empty value', { app: '' }, true],
  ['a value that would add a term', { app: 'web,tier!=front' }, false],
  ['a value of 64 characters', { app: 'a'.repeat(64) }, false],
  ['a value with a line break at its end', { app: 'web\n' }, false],
  ['a key that would negate', { 'app!': 'web' }, false],
  ['a key that is only a prefix', { 'example.com/': 'web' }, false],
])('a selector is made only of what can be labels: %s', (_, labels, expected) => {
  expect(canBeLabels(labels)).toBe(expected)
})
