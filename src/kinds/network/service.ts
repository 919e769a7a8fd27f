import { kindOf, nameOf, type KubeObject } from '../../model/object.js'
import type { Finding } from '../../model/result.js'
import { EXISTS, pending, ready, warned, type Verdict } from '../../model/verdict.js'
import type { PeekView } from '../../view/view.js'
import { SERVICE, type Service } from '../builtin.js'
import { defineKind, NO_READY_CONDITION, TRAFFIC, type RuleContext } from '../definition.js'
import {
  diagnoseNoAddress,
  diagnoseSync,
  judgeAddress,
  loadBalancerOf,
  shownAddress,
  withoutAddress,
} from './address.js'
import {
  diagnoseEndpoints,
  judgeEndpoints,
  missesPodsOf,
  namesakeOf,
  podSelectorOf,
  prefetchEndpoints,
  selectorOf,
} from './endpoints.js'
import { serviceSitesOf } from './service-sites.js'

const isLoadBalancer = ({ spec }: Service): boolean => spec?.type === 'LoadBalancer'

function judgeLoadBalancer(service: Service, context: RuleContext): Verdict {
  if (!isLoadBalancer(service)) return pending('has no IP or hostname, as its type is not LoadBalancer')
  if (!shownAddress(service)) return pending('the load balancer has no address yet')
  return judgeAddress(service, service.status?.loadBalancer?.ingress, [service.spec?.loadBalancerIP ?? ''], context)
}

const mismatch = (workload: KubeObject): Verdict =>
  pending(`its selector matches no pod, although ${kindOf(workload).kind} ${nameOf(workload)} is meant to run some`)

/** Charts ship Services that nothing uses. One of these blocks a deploy only if it misses the workload of its name. */
function judgeUnusedMember(service: Service, lack: string | undefined, context: RuleContext): Verdict {
  const namesake = namesakeOf(service, context)
  if (lack) return warned(ready(`exists, with ${lack}`), namesake && `it has ${lack}`)
  if (namesake) return mismatch(namesake)
  return warned(ready('exists, with no pods behind it'), `its selector ${selectorOf(service).join(',')} matches no pod`)
}

/** Charts point headless Services at pods that a cluster may not have, such as its control plane's, to scrape them. */
function judgeHeadless(service: Service, context: RuleContext): Verdict | undefined {
  const namesake = context.member ? namesakeOf(service, context) : undefined
  return namesake && missesPodsOf(namesake, service, context.view) ? mismatch(namesake) : undefined
}

/** Ready when a load balancer has its address, and a selector has led to a ready endpoint. */
function judgeService(service: Service, context: RuleContext): Verdict {
  const { view, shallow, member } = context
  const isBalanced = isLoadBalancer(service)
  const needsEndpoints = !shallow && selectorOf(service).length > 0
  const own = isBalanced ? judgeLoadBalancer(service, context) : EXISTS
  if (own.state !== 'ready' || !needsEndpoints) return own
  if (service.spec?.clusterIP === 'None') return judgeHeadless(service, context) ?? own

  const verdict = judgeEndpoints(service, service.spec?.ports ?? [], view, (lack) =>
    member && !isBalanced ? judgeUnusedMember(service, lack, context) : undefined,
  )
  return isBalanced ? { ...own, ...verdict, reason: `${own.reason}, ${verdict.reason}` } : verdict
}

function diagnoseLoadBalancer(service: Service, view: PeekView): Finding[] {
  if (!isLoadBalancer(service)) return []
  if (shownAddress(service)) return diagnoseSync(service, view)
  const advice = service.spec?.externalIPs?.length
    ? `spec.externalIPs is not a load balancer's address. If that is all it is to have, ${withoutAddress(service)}`
    : 'A cloud takes a few minutes. Beyond that, check that the cluster has a load balancer controller'
  return diagnoseNoAddress(service, advice, view)
}

export const service = defineKind(SERVICE, {
  ...NO_READY_CONDITION,
  judge: judgeService,
  prefetch: prefetchEndpoints,
  judgeAddress: (object, context) => ({
    verdict: judgeLoadBalancer(object, context),
    getsNone: !isLoadBalancer(object),
  }),
  diagnose: (object, view) => [...diagnoseLoadBalancer(object, view), ...diagnoseEndpoints(object, view)],
  backends: podSelectorOf,
  supplies: () => [TRAFFIC],
  sites: serviceSitesOf,
  address: (object) => (isLoadBalancer(object) ? loadBalancerOf(object) : undefined),
})
