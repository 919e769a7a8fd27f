// A claim stays Bound whatever becomes of a change to it: kubernetes-csi/external-resizer/pkg/controller.
import type { Finding } from '../../model/result.js'
import { chained, oneLine } from '../../model/text.js'
import type { PeekView } from '../../view/view.js'
import type { PersistentVolumeClaim } from '../builtin.js'
import { byLastOccurrence, eventsOf } from '../events.js'
import { describing, finding } from '../findings.js'
import { amountOf } from '../quantity.js'
import { trueCondition } from '../status.js'

/** `from 1Gi to 2Gi`, while it has less than it asks for. */
function growthOf({ spec, status }: PersistentVolumeClaim): string | undefined {
  const [has, wants] = [status?.capacity?.storage, spec?.resources?.requests?.storage]
  return amountOf(has) < amountOf(wants) ? oneLine(`from ${has ?? ''} to ${wants ?? ''}`) : undefined
}

const awaitsNode = (claim: PersistentVolumeClaim): boolean => Boolean(trueCondition(claim, 'FileSystemResizePending'))

function resizeErrorOf(claim: PersistentVolumeClaim, view: PeekView): string | undefined {
  const error = trueCondition(claim, 'ControllerResizeError') ?? trueCondition(claim, 'NodeResizeError')
  if (error) return error.message
  const state = claim.status?.allocatedResourceStatuses?.storage ?? ''
  if (/(?:Infeasible|Failed)$/.test(state)) return state
  // Older clusters have only the event, which is history once the volume itself has grown.
  if (awaitsNode(claim)) return undefined
  return eventsOf(claim, view, 'reason=VolumeResizeFailed').toSorted(byLastOccurrence)[0]?.message
}

/** A change of its size or its VolumeAttributesClass that has failed. Its controller goes on trying. */
export function failedChangeOf(claim: PersistentVolumeClaim, view: PeekView): Finding | undefined {
  const step = describing(claim, 'The volume is as it was. Remove the cause, or ask for what the storage can give')
  const failure = (change: string, error: string) => finding(claim, oneLine(chained(`${change} failed`, error)), step)
  const growth = growthOf(claim)
  const error = growth && resizeErrorOf(claim, view)
  if (growth && error !== undefined) return failure(`its resize ${growth}`, error)

  const { status, targetVolumeAttributesClassName: target } = claim.status?.modifyVolumeStatus ?? {}
  const refusal = trueCondition(claim, 'ModifyVolumeError')?.message ?? (status === 'Infeasible' ? status : undefined)
  if (!target || target !== claim.spec?.volumeAttributesClassName || refusal === undefined) return undefined
  return failure(`its change to VolumeAttributesClass ${target}`, refusal)
}

/** A resize does not block, as it can need a pod that only a later step starts. */
export function describeResize(claim: PersistentVolumeClaim): string | undefined {
  const growth = growthOf(claim)
  return (
    growth && `its resize ${growth} ${awaitsNode(claim) ? 'ends on the node of a pod that mounts it' : 'is under way'}`
  )
}
