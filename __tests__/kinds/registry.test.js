import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { PAGE, withCurrentKinds } from '../../script/kinds.js'
import { readCorpus, score } from '../../script/scores.js'
import { assess } from '../../src/kinds/assess.js'
import { judgeByConventions } from '../../src/kinds/generic/conventions.js'
import { certificateOf } from '../../src/kinds/index.js'
import { allDefinitions, definitionsFor } from '../../src/kinds/registry.js'
import { STATUSLESS } from '../../src/kinds/operators/statusless.js'
import { objectOf } from './custom-objects.js'
import { fakeView, membersOf } from './fake-view.js'

const KIND_RULES = allDefinitions().filter(({ meaning }) => meaning)
const KEYS = KIND_RULES.flatMap(({ groups, kinds = ['Widget'] }) =>
  kinds.map((kind) => `${kind}.${groups[0].replace('*', 'any')}`),
)

test('docs/kinds.md lists the present rules (npm run docs)', async () => {
  const page = readFileSync(PAGE, 'utf8')
  expect(page).toBe(await withCurrentKinds(page, KIND_RULES, STATUSLESS))
})

test('every rule names the upstream code that it was checked against', () => {
  expect(allDefinitions().filter(({ project, source }) => project && !source)).toEqual([])
})

test('no rule passes an object without a status, unless the manual says that it only has to exist', () => {
  const passing = KIND_RULES.filter(({ groups, kinds = ['Widget'], meaning }) => {
    const object = objectOf(`${kinds[0]}.${groups[0].replace('*', 'any')}`, undefined)
    return assess(object).state !== 'pending' && !meaning.startsWith('It exists')
  })
  expect(passing).toEqual([])
})

test('any JSON under any kind gets a verdict with a one-line reason', async () => {
  const field = fc.constantFrom(
    ...`conditions type status reason message phase state health ready replicas readyReplicas observedGeneration parents
    parentRef parentRefs name listeners domains domain domainStatus certificateStatus dnsNames statuses environments
    error tls constructor __proto__`.split(/\s+/),
  )
  const word = fc.constantFrom(
    'Ready',
    'True',
    'False',
    'Failed',
    'Active',
    'Accepted',
    'Stalled',
    'a\nb',
    'constructor',
  )
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      word,
      fc.jsonValue({ maxDepth: 1 }),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(field, tie('value')),
    ),
  }))
  const fields = fc.oneof(value, fc.dictionary(field, value))
  const key = fc.oneof(fc.constantFrom(...KEYS), fc.constant('Widget.example.com'))
  const property = fc.property(key, fields, fields, (kind, spec, status) => {
    const object = objectOf(kind, status, { spec })
    expect(assess(object).reason).toMatch(/^.+$/)
    expect(membersOf(object)).toEqual([])
    expect(certificateOf(object, fakeView())?.status === 'Ready' && assess(object).state !== 'ready').toBe(false)
  })
  await fc.assert(property, { seed: 1, numRuns: 1500 })
})

const corpus = readCorpus()
const withCorpus = corpus ? test : test.skip

withCorpus.each([
  ['all rules', assess, 0.02, 0.88],
  ['the conventions alone', judgeByConventions, 0.06, 0.75],
])("scores on Argo CD's objects (skipped without KUBE_AWAIT_CORPUS): %s", (_, judge, falsePasses, recognised) => {
  const scores = score(corpus, judge)
  expect(scores['false passes'].share).toBeLessThanOrEqual(falsePasses)
  expect(scores.recognised.share).toBeGreaterThanOrEqual(recognised)
  expect(scores['false failures'].share).toBeLessThanOrEqual(0.01)
})

test('no two definitions claim one kind', () => {
  const claims = allDefinitions().flatMap(({ groups, kinds = ['*'] }) =>
    groups.flatMap((group) => kinds.map((kind) => `${kind}.${group}`)),
  )
  expect(claims.filter((claim, index) => claims.indexOf(claim) !== index)).toEqual([])
})

test('each definition is in a family that covers its API groups', () => {
  const strays = allDefinitions().flatMap((definition) =>
    definition.groups.filter((group) => ![...definitionsFor(group)].includes(definition)),
  )
  expect(strays).toEqual([])
})
