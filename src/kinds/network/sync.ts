// A load balancer's controller leaves the old address in the status when a sync fails. Only its events tell.
import { kindOf, type GroupKind, type KubeObject, type ObjectRef } from '../../model/object.js'
import type { Finding } from '../../model/result.js'
import { chained } from '../../model/text.js'
import type { PeekView } from '../../view/view.js'
import { byLastOccurrence, eventsOf, prefetchEvents, type Notice } from '../events.js'
import { describing, finding } from '../findings.js'

/** A controller tries again at least every 1,000 s, so a failure that is older has probably healed. */
const RECURRENCE_MS = 20 * 60_000

interface Controller {
  /** The reasons of its Warning events for a sync that failed. */
  readonly failed: RegExp
  /** The `Reason: message` of its Normal events for a sync that worked. */
  readonly synced: RegExp
}

/** Those that report every sync, either way. */
const CONTROLLERS: readonly Controller[] = [
  // kubernetes/cloud-provider/controllers/service, kubernetes/ingress-gce/pkg/l4, k3s-io/k3s/pkg/cloudprovider
  {
    failed: /^Sync(?:External)?LoadBalancerFailed$/,
    synced: /^(?:EnsuredLoadBalancer|SyncLoadBalancerSuccessful|AppliedDaemonSet)\b/,
  },
  // kubernetes-sigs/aws-load-balancer-controller/controllers
  { failed: /^Failed(?:Build|Deploy)Model$/, synced: /^SuccessfullyReconciled\b/ },
  // GKE's Gateway controller, which also has this reason for a sync that is only queued.
  { failed: /^SYNC$/, synced: /^SYNC: .* was a success/ },
]

/** Any other may heal without a word. GKE's Ingress controller is one; endpoint controllers and policy engines are not. */
const OTHER: Controller = {
  failed: /^(?!.*(?:Endpoint|Policy)).*(?:Fail|Error|Rejected)|^(?:Sync|Translate)$/,
  synced: /^(?:IPChanged|IPAllocated|AddedOrUpdated|UpdatedLoadBalancer)\b/,
}

export interface SyncFailure {
  readonly finding: Finding
  /** The controller is known to be failing still, as opposed to not having said otherwise. */
  readonly isCurrent: boolean
}

const textOf = ({ reason, message }: Notice): string => chained(reason, message)

const ofType = (type: string, { kind }: GroupKind): string => `involvedObject.kind=${kind},type=${type}`

export function prefetchSync(ref: ObjectRef, view: Pick<PeekView, 'prefetch'>): void {
  prefetchEvents(ref.namespace, view, ofType('Warning', ref))
}

/** The newest failed sync that no good one has followed. Normal events are read only where one has failed. */
export function syncFailureOf(object: KubeObject, view: PeekView): SyncFailure | undefined {
  const newest = (type: string): Notice[] =>
    eventsOf(object, view, ofType(type, kindOf(object))).toSorted(byLastOccurrence)
  const warnings = newest('Warning')
  const failures = [...CONTROLLERS, OTHER].flatMap((controller) => {
    const failure = warnings.find(({ reason }) => controller.failed.test(reason))
    if (!failure) return []
    const [isKnown, isFresh] = [controller !== OTHER, !view.hasPassed(failure.time + RECURRENCE_MS)]
    if (!isKnown && !isFresh) return []
    const witnesses = isKnown ? [controller] : [OTHER, ...CONTROLLERS]
    const success = newest('Normal').find((one) => witnesses.some(({ synced }) => synced.test(textOf(one))))
    return success && byLastOccurrence(success, failure) <= 0 ? [] : { failure, isCurrent: isKnown && isFresh }
  })
  const worst = failures.find(({ isCurrent }) => isCurrent) ?? failures[0]
  if (!worst) return undefined
  const step = describing(object, 'Its load balancer may still be as it was before. See all of its events')
  return {
    finding: finding(object, `its last known sync failed: ${textOf(worst.failure)}`, step),
    isCurrent: worst.isCurrent,
  }
}
