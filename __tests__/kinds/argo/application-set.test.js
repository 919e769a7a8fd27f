import { expect, test } from '@jest/globals'
import { judgeReadiness } from '../../../src/kinds/index.js'
import { fakeContext, fakeView, membersOf } from '../fake-view.js'
import { AFTER, application, applicationSet, BEFORE, CHART, OLD, PUSH } from '../gitops-objects.js'

const [healthy, degraded] = [application('a'), application('b', { health: 'Degraded' })]
const refreshing = { metadata: { annotations: { 'argocd.argoproj.io/application-set-refresh': 'true' } } }
const owned = (name) => application(name, { metadata: { ownerReferences: [{ uid: 'set' }] } })

test.each([
  ['its status lists them', [healthy, degraded], {}, ['a', 'b']],
  ['its status lists only some', [owned('c')], { resourcesCount: 2 }, ['c', 'd']],
  ['its status lists none', [], {}, ['c', 'd']],
  ['they are not up to date', [healthy], { upToDate: 'False' }, []],
  ['a refresh is to come', [healthy], refreshing, []],
])('the members of a set, where %s', (_, apps, state, names) => {
  const set = applicationSet('shops', apps, { metadata: { uid: 'set' }, ...state })
  const context = fakeContext([healthy, degraded, owned('c'), owned('d')])
  expect(membersOf(set, context).map(({ name }) => name)).toEqual(names)
})

test.each([
  ['healthy apps that may not be read', [healthy], ['Application'], {}, /^ResourcesUpToDate is True$/],
  [
    'a degraded app that may not be read',
    [healthy, degraded],
    ['Application'],
    {},
    /Application b is Synced and Degraded$/,
  ],
  ['the same, under --shallow', [degraded], ['Application'], { shallow: true }, /is True$/],
  ['a degraded app that is judged as a member', [degraded], [], {}, /is True$/],
  ['an app at --revision', [application('a', { commit: BEFORE }), degraded], [], { revision: AFTER }, /is True$/],
  ['no app at --revision', [healthy], [], { revision: OLD }, /^none of its Applications is at 0a0a0a0 yet$/],
])('a set with %s', (_, apps, forbidden, context, reason) => {
  const view = fakeView(apps, { forbidden })
  expect(judgeReadiness(applicationSet('shops', apps), fakeContext([], { view, ...context })).reason).toMatch(reason)
})

test('a refresh that is to come holds it', () => {
  expect(judgeReadiness(applicationSet('shops', [], refreshing), fakeContext())).toMatchObject({ state: 'pending' })
})

test('its --revision holds the apps of the branch that has that commit', () => {
  const apps = [
    healthy,
    application('b', { commit: OLD }),
    application('c', { commit: OLD, source: { targetRevision: 'prod' } }),
  ]
  const [{ pins }] = membersOf(applicationSet('shops', apps), fakeContext(apps, { revision: AFTER }))
  const states = apps.map((app) => judgeReadiness(app, fakeContext([], { member: true, pins })).state)
  expect(states).toEqual(['ready', 'pending', 'ready'])
})

test.each([
  ['Git', undefined, false],
  ['charts', CHART, undefined],
])('by itself, a set of %s is tied to a push: %s', (_, source, isTied) => {
  expect(judgeReadiness(applicationSet('shops', [], { source }), fakeContext([], { push: PUSH })).isTied).toBe(isTied)
})
