import { expect, test } from '@jest/globals'
import { History } from '../../../src/gate/checks/history.js'
import { daemonSet } from '../../../src/kinds/workloads/daemon-set.js'
import { deployment } from '../../../src/kinds/workloads/deployment.js'
import { statefulSet } from '../../../src/kinds/workloads/stateful-set.js'
import { fakeView } from '../fake-view.js'
import { make, replicaSet, rollout, workload } from '../objects.js'

const UNSEEN = { observedGeneration: 0 }
const TWO = [replicaSet(1), replicaSet(2)]
const THREE = [...TWO, replicaSet(3)]
const reused = replicaSet(1, 3, { 'deployment.kubernetes.io/revision-history': '1' })

function rolledBack(first, now, view) {
  const history = new History(deployment)
  history.note(first)
  return history.compare(now, view)
}

const ofGeneration = (generation, object) => ({ ...object, metadata: { ...object.metadata, generation } })
const recreated = { ...rollout(1), metadata: { ...rollout(1).metadata, uid: 'other' } }

test.each([
  ['an undo', rollout(2), rollout(1, 3), [reused, replicaSet(2)], 'to revision 1 (ReplicaSet web-v1)'],
  ['an undo before the controller has acted', rollout(2), rollout(1, 2, UNSEEN), TWO, 'to revision 1'],
  ['an undo of a spec that was first seen unnumbered', rollout(2, 1, UNSEEN), rollout(1, 2, UNSEEN), TWO, 'revision 1'],
  ['an undo to a revision of this wait, seen before its ReplicaSet', rollout(1), rollout(2, 4), THREE, 'revision 2'],
  ['a rollout that came and was undone', rollout(1), ofGeneration(3, rollout(1, 3)), [], 'started and then undone'],
])('%s is a rollback', (_name, first, current, replicaSets, words) => {
  expect(rolledBack(first, current, fakeView(replicaSets))).toEqual({
    state: 'failed',
    reason: expect.stringContaining(words),
  })
})

test.each([
  ['a new rollout', rollout(2), rollout(3), THREE],
  ['a new rollout without its ReplicaSet', rollout(2), rollout(3, 2, UNSEEN), TWO],
  ['a new rollout not yet numbered', rollout(2), rollout(3, 2, UNSEEN), THREE],
  ['a new rollout whose successor shows first', rollout(1), rollout(2), THREE],
  ['an undo that was made before the wait', rollout(1, 2, UNSEEN), rollout(1, 3), [reused]],
  ['an old revision number from an exported manifest, put right', rollout(1, 1, UNSEEN), rollout(1, 7), []],
  ['a Deployment made anew', rollout(2), recreated, TWO],
])('%s is none', (_name, first, current, replicaSets) => {
  expect(rolledBack(first, current, fakeView(replicaSets))).toBeUndefined()
})

test('an older state from a read that lags behind is no rollback', () => {
  const history = new History(deployment)
  const [older, newer] = [ofGeneration(1, rollout(1)), ofGeneration(2, rollout(2))]
  const verdicts = [newer, older, newer].map((state) => {
    history.note(state)
    return history.compare(state, fakeView(TWO))
  })
  expect(verdicts).toEqual([undefined, undefined, undefined])
})

test('an unchanged template reads nothing', () => {
  const view = fakeView(TWO)
  rolledBack(rollout(2), rollout(2, 2, {}, { replicas: 5 }), view)
  expect(view.reads).toEqual([])
})

const revised = (version) => workload('DaemonSet', {}, { template: rollout(version).spec.template })

/** The ControllerRevision of image `app:N`, created in that `second`. */
function revision(version, number, second) {
  const { labels, ownerReferences } = replicaSet(version).metadata
  const metadata = { labels, ownerReferences, creationTimestamp: new Date(second * 1000).toISOString() }
  return make('apps/v1', 'ControllerRevision', `web-${version}`, { metadata, data: revised(version), revision: number })
}

test.each([
  ['an older revision that is not yet renumbered', [revision(1, 1, 0), revision(2, 2, 0)], 'failed'],
  ['an older revision that is renumbered', [revision(1, 3, 0), revision(2, 2, 5)], 'failed'],
  ['a renumbered revision of the same second', [revision(1, 3, 0), revision(2, 2, 0)], 'failed'],
  ['a new revision of the same second', [revision(2, 1, 0), revision(1, 2, 0)], undefined],
  ['a new revision, with the history pruned', [revision(2, 11, 0), revision(1, 12, 5)], undefined],
  ['a template without a revision yet', [revision(2, 1, 0)], undefined],
])('a DaemonSet that goes to %s', (_name, revisions, state) => {
  expect(daemonSet.compare(revised(2), revised(1), fakeView(revisions))?.state).toBe(state)
})

const written = (object, resourceVersion) => ({ ...object, metadata: { ...object.metadata, resourceVersion } })

test.each([
  ['whose revision was renumbered since', 1, 3, written(revision(1, 3, 0), '20'), 'failed'],
  ['whose revision was renumbered before the wait', 1, 3, written(revision(1, 3, 0), '9'), undefined],
  ['whose first revision was adopted since', 1, 3, written(revision(1, 1, 0), '20'), undefined],
  ['that has had only one edit', 1, 2, written(revision(1, 3, 0), '20'), undefined],
  ['that was first seen before the controller had acted', 0, 3, written(revision(1, 3, 0), '20'), undefined],
])('a StatefulSet with its first template, %s', (_name, observedGeneration, generation, running, state) => {
  const set = workload('StatefulSet', { observedGeneration }, { template: rollout(1).spec.template })
  const [first, now] = [written(ofGeneration(1, set), '10'), ofGeneration(generation, set)]
  expect(statefulSet.compare(first, now, fakeView([running]))?.state).toBe(state)
})
