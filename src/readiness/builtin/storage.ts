import { at, listAt, textAt } from '../../model/json.js'
import type { Judging } from '../../model/judging.js'
import { POD, STORAGE_CLASS } from '../../model/kinds.js'
import { annotationOf, nameOf, namespaceOf, type KubeObject } from '../../model/object.js'
import { chained, oneLine } from '../../model/text.js'
import { failed, pending, ready, type Verdict } from '../../model/verdict.js'
import type { View } from '../../model/view.js'
import { eventsOf } from '../events.js'
import { lookupBy } from '../lookup.js'
import { describePhase } from './cluster.js'

export function claimsOf(pod: KubeObject): string[] {
  return listAt(pod, 'spec', 'volumes')
    .map((volume) => textAt(volume, 'persistentVolumeClaim', 'claimName'))
    .filter(Boolean)
}

const mounting = lookupBy(claimsOf)

export function storageClassOf(claim: KubeObject): string {
  return annotationOf(claim, 'volume.beta.kubernetes.io/storage-class') || textAt(claim, 'spec', 'storageClassName')
}

function bindsLate(claim: KubeObject, view: View): boolean {
  const name = storageClassOf(claim)
  if (!name) return false
  const classes = view.peek(STORAGE_CLASS, '', { name })
  if (classes) return textAt(classes[0], 'volumeBindingMode') === 'WaitForFirstConsumer'
  // A Role cannot grant StorageClasses, which are cluster-scoped, but it can grant the claim's events.
  return eventsOf(claim, view, 'reason=WaitForFirstConsumer').length > 0
}

function awaitsFirstConsumer(claim: KubeObject, view: View): boolean {
  if (annotationOf(claim, 'volume.kubernetes.io/selected-node') || textAt(claim, 'spec', 'volumeName')) return false
  return bindsLate(claim, view) && mounting(view.peek(POD, namespaceOf(claim)), nameOf(claim)).length === 0
}

/** Ready when bound, or when its class binds only for a pod and no pod wants it yet. */
export function judgeClaim(claim: KubeObject, { view }: Judging): Verdict {
  const phase = textAt(claim, 'status', 'phase')
  if (phase === 'Bound') return ready('bound')
  if (phase === 'Lost') return failed('phase is Lost: its volume is gone')
  if (awaitsFirstConsumer(claim, view)) return ready('will be bound for its first consumer (WaitForFirstConsumer)')
  return pending(`not bound: ${describePhase(claim)}`)
}

export function judgeVolume(volume: KubeObject): Verdict {
  const phase = textAt(volume, 'status', 'phase')
  const reason = chained(describePhase(volume), oneLine(textAt(volume, 'status', 'message')))
  if (phase === 'Failed') return failed(reason)
  return phase === 'Available' || phase === 'Bound' ? ready(reason) : pending(reason)
}

export function judgeAttachment(attachment: KubeObject): Verdict {
  if (at(attachment, 'status', 'attached') === true) return ready('attached')
  return pending(chained('not attached', oneLine(textAt(attachment, 'status', 'attachError', 'message'))))
}
