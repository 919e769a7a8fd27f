import { setImmediate } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import { eachPage } from '../../src/cluster/feeds/pages.js'

const scope = { resource: { group: 'apps', version: 'v1', plural: 'deployments' }, namespace: 'shop' }
const pageNaming = (token, items = []) => ({ metadata: { continue: token }, items })

/** Reads a list from a server whose answers the test gives, each in two steps. */
function listing(oneByOne = false) {
  const [calls, caller] = [[], new AbortController()]
  const json = (path, { onStart, signal }) =>
    new Promise((resolve, reject) => {
      const token = new URL(path, 'https://example.com').searchParams.get('continue')
      calls.push({ token, onStart, signal, resolve, reject })
    })
  const seen = []
  const pages = eachPage({ json }, scope, { oneByOne, signal: caller.signal }, (page) => seen.push(page)).then(
    () => seen,
  )
  const step = async (action) => {
    action()
    await setImmediate()
  }
  return {
    pages,
    calls,
    caller,
    tokens: () => calls.map(({ token }) => token),
    begin: (index, page) => step(() => calls[index].onStart(JSON.stringify(page))),
    end: (index, page) => step(() => calls[index].resolve(page)),
  }
}

test('the next page is asked for while this one arrives, and no further one', async () => {
  const { pages, tokens, begin, end } = listing()
  const all = [pageNaming('b', [1]), pageNaming('c', [2]), pageNaming('', [3])]
  await begin(0, all[0])
  await begin(1, all[1])
  await end(1, all[1])
  expect(tokens()).toEqual([null, 'b'])
  await end(0, all[0])
  await begin(2, all[2])
  await end(2, all[2])
  expect([await pages, tokens()]).toEqual([all, [null, 'b', 'c']])
})

test.each([
  ['a reader that wants them one by one', true, pageNaming('b')],
  ['a token in an item', false, { items: [{ continue: 'a' }], metadata: { continue: 'b' } }],
])('nothing is asked for ahead of %s', async (_, oneByOne, page) => {
  const { tokens, begin, end } = listing(oneByOne)
  await begin(0, page)
  expect(tokens()).toEqual([null])
  await end(0, page)
  expect(tokens()).toEqual([null, 'b'])
})

test('only the token of the parsed page counts', async () => {
  const { pages, tokens, begin, end } = listing()
  const [first, last] = [{ other: { continue: 'a' }, ...pageNaming('b') }, pageNaming('', [1])]
  await begin(0, first)
  await end(0, first)
  await begin(2, last)
  await end(2, last)
  expect([await pages, tokens()]).toEqual([
    [first, last],
    [null, 'a', 'b'],
  ])
})

test('a page that fails while the one before it arrives fails the list', async () => {
  const { pages, calls, begin, end } = listing()
  const failure = pages.catch((error) => error.message)
  await begin(0, pageNaming('b'))
  calls[1].reject(new Error('expired'))
  await end(0, pageNaming('b'))
  expect(await failure).toBe('expired')
})

test.each([
  ['the page before it breaks', ({ calls }) => calls[0].reject(new Error('cut'))],
  ['the reading stops', ({ caller }) => caller.abort()],
])('the page ahead is given up when %s', async (_, end) => {
  const list = listing()
  list.pages.catch(() => undefined)
  await list.begin(0, pageNaming('b'))
  expect(list.calls[1].signal.aborted).toBe(false)
  end(list)
  await setImmediate()
  expect(list.calls[1].signal.aborted).toBe(true)
})
