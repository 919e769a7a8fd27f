import { annotationOf, controllerOf, generationOf, isTerminating, nameOf, uidOf } from '../../model/object.js'
import { counted } from '../../model/text.js'
import { failed, pending, ready, type Verdict } from '../../model/verdict.js'
import type { PeekView, View } from '../../view/view.js'
import { DEPLOYMENT, POD, REPLICA_SET, type Deployment, type Pod, type ReplicaSet } from '../builtin.js'
import { defineKind, type RuleContext } from '../definition.js'
import { finding, kubectlOn } from '../findings.js'
import { conditionOf, describeCondition, trueCondition, unobserved, type StatusCondition } from '../status.js'
import { changeByReplicaSets } from './change.js'
import { creationOf, haveSameTemplate, rolledBackByPods, rolledBackTo, templateOf, UNDONE } from './rollback.js'
import {
  allUp,
  isNamedAfter,
  listSelectedBy,
  livePodsOf,
  ownedBy,
  podsOf,
  replicasOf,
  REPLICATED,
  runningPods,
  selectedBy,
  share,
  shortfall,
  surplus,
  type Update,
} from './workload.js'

// Long enough for the controller to replace a deadline that is left over from another rollout.
const LEFTOVER_DEADLINE_MS = 10_000
const UNDER_WAY = ['NewReplicaSetCreated', 'FoundNewReplicaSet', 'ReplicaSetUpdated']

/** The revision number of a Deployment or one of its ReplicaSets; NaN, which compares false, where there is none. */
const revisionOf = ({ metadata }: Deployment | ReplicaSet): number =>
  Number(metadata?.annotations?.['deployment.kubernetes.io/revision'])

function isCurrent(replicaSet: ReplicaSet, deployment: Deployment): boolean {
  // Revision numbers follow the template only once the controller has acted on it.
  const isNumbered = revisionOf(deployment) > 0 && !unobserved(deployment) && !deployment.spec?.paused
  return isNumbered ? revisionOf(replicaSet) === revisionOf(deployment) : haveSameTemplate(replicaSet, deployment)
}

function unfinished(deployment: Deployment): string | undefined {
  const wanted = replicasOf(deployment)
  const { replicas = 0, updatedReplicas = 0, availableReplicas } = deployment.status ?? {}
  const old = replicas - updatedReplicas
  // While old replicas remain, the other counters include them and say nothing about the new ones.
  if (old > 0) return `${share(updatedReplicas, wanted, 'updated')}, ${counted(old, 'old replica')} not yet replaced`
  return (
    shortfall(updatedReplicas, wanted, 'updated') ??
    shortfall(availableReplicas, wanted, 'available') ??
    surplus(replicas, wanted)
  )
}

/** The condition outlives a rollback, so it is final only if it names the ReplicaSet that is being rolled out. */
function judgeDeadline(deployment: Deployment, deadline: StatusCondition, progress: string, view: View): Verdict {
  const reason = `the rollout exceeded its progress deadline (ProgressDeadlineExceeded): ${progress}`
  const named = /^ReplicaSet "([^"]+)"/.exec(deadline.message)?.[1]
  const current = named && ownedBy(deployment, REPLICA_SET, view)?.find((one) => isCurrent(one, deployment))
  if (!current) return { ...pending(reason), failsAfterMs: LEFTOVER_DEADLINE_MS }
  return nameOf(current) === named ? failed(reason) : pending(progress)
}

/** Ready when every wanted replica is of the current template and available, and no other is left. */
function judgeDeployment(deployment: Deployment, { view }: RuleContext): Verdict {
  const unseen = unobserved(deployment)
  if (unseen) return unseen

  const progressing = conditionOf(deployment, 'Progressing')
  const progress = unfinished(deployment)
  if (progress) {
    if (deployment.spec?.paused) return pending(`the rollout is paused: ${progress}`)
    const isOverdue = progressing?.reason === 'ProgressDeadlineExceeded'
    if (isOverdue) return judgeDeadline(deployment, progressing, progress, view)
    return trueCondition(deployment, 'ReplicaFailure') ? { ...pending(progress), inError: true } : pending(progress)
  }

  const available = conditionOf(deployment, 'Available')
  if (available && available.status !== 'True') return pending(describeCondition(available))
  if (progressing && UNDER_WAY.includes(progressing.reason) && !deployment.spec?.paused) {
    return pending('its controller has not yet reported the rollout as complete')
  }
  const leaving = deployment.status?.terminatingReplicas
  const rest = leaving ? `; ${counted(leaving, 'pod')} still shutting down` : ''
  return ready(allUp(replicasOf(deployment), 'available') + rest)
}

function oldPods(deployment: Deployment, view: View): Pod[] {
  const own = listSelectedBy(deployment, REPLICA_SET, view).filter(
    (one) => controllerOf(one)?.uid === uidOf(deployment),
  )
  const byUid = new Map(own.map((one) => [uidOf(one), isCurrent(one, deployment)]))
  return livePodsOf(deployment, view).filter((pod) => {
    const isNew = byUid.get(controllerOf(pod)?.uid ?? '')
    // A ReplicaSet can be pruned, or go with an earlier Deployment of this name, before its pods have stopped.
    if (isNew === undefined) return isTerminating(pod) && isNamedAfter(pod, deployment, 'pod-template-hash')
    return !isNew && (isTerminating(pod) || !deployment.spec?.paused)
  })
}

/** Where ReplicaSets may not be read, the pods can still tell the rollback of an unfinished rollout. */
function keptOldPods(first: Deployment, now: Deployment, view: PeekView): Verdict | undefined {
  if (unobserved(now) || unfinished(now) || replicasOf(now) === 0) return undefined
  const before = Math.max(...(first.status?.conditions ?? []).map((one) => Date.parse(one.lastUpdateTime ?? '') || 0))
  const pods = selectedBy(now, POD, view)?.filter((pod) => isNamedAfter(pod, now, 'pod-template-hash'))
  return rolledBackByPods(pods, 'pod-template-hash', (pod) => creationOf(pod) < before)
}

/** Failed, if the Deployment has gone back to an earlier pod template since it was `first` seen. */
function rolledBack(first: Deployment, now: Deployment, view: PeekView): Verdict | undefined {
  if (haveSameTemplate(first, now)) {
    // To change the template and put it back takes two generations, and two revision numbers. The numbers alone can
    // jump, where a manifest that was exported from a cluster has set an old one.
    if ((generationOf(now) ?? 0) < (generationOf(first) ?? 0) + 2) return undefined
    const owedRevisions = unobserved(first) || first.spec?.paused ? 1 : 0
    return revisionOf(now) >= revisionOf(first) + owedRevisions + 2 ? UNDONE : undefined
  }

  const replicaSets = ownedBy(now, REPLICA_SET, view)
  if (!replicaSets) return keptOldPods(first, now, view)
  const running = replicaSets.find((replicaSet) => haveSameTemplate(replicaSet, now))
  if (!running) return undefined
  // The controller renumbers a ReplicaSet that it takes up again, and notes the numbers it had. Until that shows, the
  // ReplicaSet gives itself away by a number that is too low for a new one.
  const former = annotationOf(running, 'deployment.kubernetes.io/revision-history').split(',').at(-1)
  const revision = revisionOf(running)
  if (!former && !(revision <= revisionOf(first) || revision < revisionOf(now))) return undefined
  return rolledBackTo(`revision ${former?.length ? former : revision} (ReplicaSet ${nameOf(running)})`)
}

/** Only under a history limit of 0 is the ReplicaSet of the revision before pruned, once the rollout is complete. */
function formerTemplates(deployment: Deployment, view: PeekView): unknown[] | undefined {
  if (deployment.spec?.revisionHistoryLimit !== 0) return []
  const replicaSets = ownedBy(deployment, REPLICA_SET, view)
  const present = replicaSets?.find((one) => haveSameTemplate(one, deployment))
  return present && replicaSets?.filter((one) => revisionOf(one) < revisionOf(present)).map(templateOf)
}

export const deploymentUpdate: Update<Deployment> = {
  kind: DEPLOYMENT,
  replaces: (replicaSet, deployment) => !deployment.spec?.paused && !isCurrent(replicaSet, deployment),
  wanted: replicasOf,
  isRefused: (deployment) => trueCondition(deployment, 'ReplicaFailure') !== undefined,
}

export const deployment = defineKind(DEPLOYMENT, {
  ...runningPods<Deployment>({
    pods(object, view) {
      const replicaSets = ownedBy(object, REPLICA_SET, view)
      const current = replicaSets?.find((one) => isCurrent(one, object))
      return current ? podsOf(current, view) : replicaSets && []
    },
    refusal(object) {
      const progressing = conditionOf(object, 'Progressing')
      return (progressing?.reason === 'ReplicaSetCreateError' ? progressing : trueCondition(object, 'ReplicaFailure'))
        ?.message
    },
    hold: (object) =>
      object.spec?.paused
        ? finding(object, 'the rollout is paused', {
            advice: 'Resume it',
            command: kubectlOn(object, 'rollout', 'resume'),
          })
        : undefined,
  }),
  judge: judgeDeployment,
  compare: rolledBack,
  // One that is paused has not tried its template, and cannot be undone.
  change: (object, view) =>
    object.spec?.paused
      ? undefined
      : changeByReplicaSets(object, { numberOf: revisionOf, isPresent: (one) => isCurrent(one, object) }, view),
  oldPods,
  templates: { present: templateOf, former: formerTemplates },
  set: REPLICATED.set,
  isCurrent,
  laggingConditions: ['Available'],
  rollout: (object) => ({
    updated: object.status?.updatedReplicas ?? 0,
    total: Math.max(replicasOf(object), object.status?.replicas ?? 0),
  }),
})
