import type { V1PersistentVolume, V1VolumeAttachment } from '@kubernetes/client-node/dist/gen/models/all.js'
import { annotationOf, nameOf, namespaceOf, type KubeObject } from '../../model/object.js'
import type { Finding } from '../../model/result.js'
import { chained, oneLine } from '../../model/text.js'
import { failed, pending, ready, type Verdict } from '../../model/verdict.js'
import { lookupBy, ONE_PAGE, type PeekView, type View } from '../../view/view.js'
import {
  PERSISTENT_VOLUME_CLAIM,
  POD,
  STORAGE_CLASS,
  typedKind,
  type Json,
  type PersistentVolumeClaim,
  type Pod,
} from '../builtin.js'
import { defineKind, NO_READY_CONDITION, TRAFFIC, type RuleContext } from '../definition.js'
import { diagnoseWarnings, eventsOf } from '../events.js'
import { despite, finding, kubectl } from '../findings.js'
import { describePhase, finalizersOf } from '../status.js'
import { describeResize, failedChangeOf } from './resize.js'

export const claimsOf = ({ spec }: Pod): string[] =>
  spec?.volumes?.flatMap(({ persistentVolumeClaim }) => persistentVolumeClaim?.claimName ?? []) ?? []

const UNSTARTED = { fields: 'status.phase=Pending' }
const mounting = lookupBy(claimsOf)

function storageClassOf(claim: PersistentVolumeClaim): string {
  return annotationOf(claim, 'volume.beta.kubernetes.io/storage-class') || (claim.spec?.storageClassName ?? '')
}

function bindsLate(claim: PersistentVolumeClaim, view: View): boolean {
  const name = storageClassOf(claim)
  if (!name) return false
  const classes = view.peek(STORAGE_CLASS, '', { name })
  if (classes) return classes[0]?.volumeBindingMode === 'WaitForFirstConsumer'
  // A Role cannot grant StorageClasses, which are cluster-scoped, but it can grant the claim's events.
  return eventsOf(claim, view, 'reason=WaitForFirstConsumer').length > 0
}

function awaitsFirstConsumer(claim: PersistentVolumeClaim, view: View): boolean {
  if (annotationOf(claim, 'volume.kubernetes.io/selected-node') || claim.spec?.volumeName) return false
  // No pod can start before its claim is bound.
  view.prefetch(POD, namespaceOf(claim), UNSTARTED)
  return bindsLate(claim, view) && mounting(view.peek(POD, namespaceOf(claim), UNSTARTED), nameOf(claim)).length === 0
}

function judgeBound(claim: PersistentVolumeClaim, view: View): Verdict {
  const failure = failedChangeOf(claim, view)
  if (failure) return { ...despite(ready('bound'), failure), inError: true }
  return ready(['bound', describeResize(claim)].filter(Boolean).join('; '))
}

/** Ready when bound, or when its class binds only for a pod and no pod wants it yet. */
function judgeClaim(claim: PersistentVolumeClaim, { view }: RuleContext): Verdict {
  if (claim.status?.phase === 'Bound') return judgeBound(claim, view)
  if (claim.status?.phase === 'Lost') return failed('phase is Lost: its volume is gone')
  if (awaitsFirstConsumer(claim, view)) return ready('will be bound for its first consumer (WaitForFirstConsumer)')
  return pending(`not bound: ${describePhase(claim)}`)
}

/** Why a claim is not bound, where something is wrong with it. */
export function diagnoseClaim(claim: PersistentVolumeClaim, view: PeekView): Finding[] {
  if (claim.status?.phase === 'Bound') return []
  const name = storageClassOf(claim)
  const step = { advice: 'Set storageClassName to a class that exists', command: kubectl('', 'get', 'storageclass') }
  if (name && view.peek(STORAGE_CLASS, '', { name })?.length === 0) {
    return [finding(claim, `StorageClass ${name} does not exist`, step)]
  }
  const warnings = diagnoseWarnings(claim, view)
  if (warnings.length > 0 || name || claim.spec?.volumeName) return warnings
  return [finding(claim, 'it has no StorageClass, and no existing volume fits it', step)]
}

function diagnoseChange(claim: PersistentVolumeClaim, view: PeekView): Finding[] {
  const failure = failedChangeOf(claim, view)
  return failure ? [failure] : []
}

/** These finalizers keep data that is in use, so the advice must not be simply to get past them. */
function protectedBy(object: KubeObject, finalizer: string, user: string, advice: string): Finding[] {
  if (!finalizersOf(object).includes(finalizer)) return []
  return [finding(object, oneLine(`finalizer ${finalizer} holds the deletion while ${user}`), advice)]
}

function diagnoseClaimDeletion(claim: PersistentVolumeClaim, view: PeekView): Finding[] {
  const [pod] = mounting(view.peek(POD, namespaceOf(claim), ONE_PAGE), nameOf(claim))
  const user = `${pod ? `pod ${nameOf(pod)}` : 'a pod'} mounts it`
  const advice = 'The claim goes when its last pod does, and can take its data along. Save what you need first.'
  return protectedBy(claim, 'kubernetes.io/pvc-protection', user, advice)
}

function diagnoseVolumeDeletion(volume: Json<V1PersistentVolume>): Finding[] {
  const { namespace = '', name = '' } = volume.spec?.claimRef ?? {}
  const user = `${name ? `claim ${namespace}/${name}` : 'a claim'} is bound to it`
  const advice = 'The volume goes when its claim does, and can take its data along. Save what you need first.'
  return protectedBy(volume, 'kubernetes.io/pv-protection', user, advice)
}

export const storageKinds = [
  defineKind(PERSISTENT_VOLUME_CLAIM, {
    ...NO_READY_CONDITION,
    judge: judgeClaim,
    diagnose: (claim, view) => [...diagnoseClaim(claim, view), ...diagnoseChange(claim, view)],
    diagnoseDeletion: diagnoseClaimDeletion,
    // It frees only a pod that is not scheduled yet, which another may need to reach.
    supplies: () => [TRAFFIC],
  }),
  defineKind(typedKind<Json<V1PersistentVolume>>('PersistentVolume'), {
    ...NO_READY_CONDITION,
    judge(volume) {
      const { phase, message = '' } = volume.status ?? {}
      const reason = chained(describePhase(volume), oneLine(message))
      if (phase === 'Failed') return failed(reason)
      return phase === 'Available' || phase === 'Bound' ? ready(reason) : pending(reason)
    },
    diagnoseDeletion: diagnoseVolumeDeletion,
  }),
  defineKind(typedKind<Json<V1VolumeAttachment>>('VolumeAttachment', 'storage.k8s.io'), {
    ...NO_READY_CONDITION,
    judge: ({ status }) =>
      status?.attached
        ? ready('attached')
        : pending(chained('not attached', oneLine(status?.attachError?.message ?? ''))),
  }),
]
