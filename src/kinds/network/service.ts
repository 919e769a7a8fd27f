import { pending, ready, type Verdict } from '../../model/verdict.js'
import { SERVICE, type Service } from '../builtin.js'
import { defineKind, NO_READY_CONDITION, TRAFFIC, type RuleContext } from '../definition.js'
import { diagnoseNoAddress, loadBalancerOf, shownAddress } from './address.js'
import { diagnoseEndpoints, judgeEndpoints, podSelectorOf, selectorOf } from './endpoints.js'

const isLoadBalancer = ({ spec }: Service): boolean => spec?.type === 'LoadBalancer'

/** Ready when a load balancer has its address, and a selector has led to a ready endpoint. */
function judgeService(service: Service, { view, shallow, member }: RuleContext): Verdict {
  const isBalanced = isLoadBalancer(service)
  const address = shownAddress(service)
  if (isBalanced && !address) return pending('the load balancer has no address yet')

  const needsEndpoints = !shallow && selectorOf(service).length > 0 && service.spec?.clusterIP !== 'None'
  if (!needsEndpoints) return ready(isBalanced ? `address ${address}` : 'exists')
  const verdict = judgeEndpoints(service, service.spec?.ports ?? [], view, member && !isBalanced)
  return isBalanced ? { ...verdict, reason: `address ${address}, ${verdict.reason}` } : verdict
}

export const service = defineKind(SERVICE, {
  ...NO_READY_CONDITION,
  judge: judgeService,
  diagnose: (object, view) => [
    ...(isLoadBalancer(object) && !shownAddress(object)
      ? diagnoseNoAddress(object, 'a load balancer controller', view)
      : []),
    ...diagnoseEndpoints(object, view),
  ],
  backends: podSelectorOf,
  supplies: () => [TRAFFIC],
  address: (object) => (isLoadBalancer(object) ? loadBalancerOf(object) : undefined),
})
