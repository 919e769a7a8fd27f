import { at, fieldsAt, numberAt } from '../../../model/json.js'
import type { KubeObject } from '../../../model/object.js'
import type { Verdict } from '../../../model/verdict.js'
import { conditionsOf } from '../../status.js'
import { judgeWithChallenges } from '../cert-manager.js'
import { judgeGateway, judgeRoute } from '../gateway-api.js'
import {
  byConditions,
  byPhase,
  existsWithoutComplaint,
  judgePhase,
  lacking,
  observedWithoutComplaint,
  type KindRule,
} from '../kind-rule.js'
import { judgeManagedCertificate } from '../managed-certificate.js'

/** Older versions write the number of the state instead of its name. */
const GLOO_STATES = ['Pending', 'Accepted', 'Rejected', 'Warning']

function judgeGloo(object: KubeObject): Verdict {
  const reports = Object.values(fieldsAt(object, 'status', 'statuses'))
  const judge = (report: unknown): Verdict => {
    const state = GLOO_STATES[numberAt(report, 'state') ?? -1] ?? at(report, 'state')
    return judgePhase(
      { status: report && { state, reason: at(report, 'reason') } },
      { field: 'state', ready: ['Accepted'] },
    )
  }
  return reports.map(judge).find(({ state }) => state !== 'ready') ?? judge(reports[0] ?? object.status)
}

export const TRAFFIC_RULES: readonly KindRule[] = [
  {
    project: 'GKE',
    groups: ['networking.gke.io'],
    kinds: ['ManagedCertificate'],
    meaning:
      'The certificate and every domain in the spec are `Active`. `ProvisioningFailedPermanently` and `RenewalFailed` fail.',
    judge: judgeManagedCertificate,
  },
  {
    project: 'cert-manager',
    groups: ['cert-manager.io'],
    kinds: ['Certificate'],
    meaning:
      '`Ready` is true, also during a renewal. A failed attempt to issue it fails, as the next is an hour or more later.',
    judge: judgeWithChallenges,
  },
  {
    project: 'cert-manager',
    groups: ['cert-manager.io'],
    kinds: ['ClusterIssuer', 'Issuer'],
    meaning: '`Ready` is true.',
    judge: byConditions({ all: ['Ready'] }),
  },
  {
    project: 'cert-manager',
    groups: ['cert-manager.io'],
    kinds: ['CertificateRequest'],
    meaning: '`Ready` is true. A request that is denied, invalid or failed fails.',
    judge: byConditions({ all: ['Ready'], fatal: ['Denied', 'InvalidRequest'], finalReasons: /^(?:Failed|Denied)$/ }),
  },
  {
    project: 'cert-manager',
    groups: ['acme.cert-manager.io'],
    kinds: ['Challenge', 'Order'],
    meaning: 'The state is `valid`. `invalid`, `expired` and `errored` fail.',
    judge: byPhase({ field: 'state', ready: ['valid'], failed: ['invalid', 'expired', 'errored'], runsOnce: true }),
  },
  {
    project: 'Gateway API',
    groups: ['gateway.networking.k8s.io'],
    kinds: ['Gateway'],
    meaning: '`Accepted` and `Programmed` are true, and no listener reports a problem.',
    judge: judgeGateway,
  },
  {
    project: 'Gateway API',
    groups: ['gateway.networking.k8s.io'],
    kinds: ['GatewayClass'],
    meaning: '`Accepted` is true.',
    judge: byConditions({ all: ['Accepted'] }),
  },
  {
    project: 'Gateway API',
    groups: ['gateway.networking.k8s.io'],
    kinds: ['GRPCRoute', 'HTTPRoute', 'TCPRoute', 'TLSRoute', 'UDPRoute'],
    meaning: 'Each parent in the spec reports `Accepted` and `ResolvedRefs` as true, and has dropped no rule.',
    judge: judgeRoute,
  },
  {
    project: 'AWS Load Balancer Controller',
    groups: ['elbv2.k8s.aws'],
    kinds: ['TargetGroupBinding'],
    meaning: 'Its controller has seen the present generation. The health of the targets is not checked.',
    judge: observedWithoutComplaint,
  },
  {
    project: 'Cilium',
    groups: ['cilium.io'],
    kinds: ['CiliumLoadBalancerIPPool'],
    meaning: 'Its controller has written conditions, and none reports a conflict.',
    judge: (object) =>
      conditionsOf(object).length > 0 ? existsWithoutComplaint(object) : lacking(object, 'conditions'),
  },
  {
    project: 'Gloo Edge',
    groups: ['gateway.solo.io', 'gloo.solo.io'],
    meaning: 'The state is `Accepted` for every installation that reports one.',
    judge: judgeGloo,
  },
  {
    project: 'ExternalDNS',
    groups: ['externaldns.k8s.io'],
    kinds: ['DNSEndpoint'],
    meaning: 'Its controller has seen the present generation. DNS itself is not checked.',
    judge: observedWithoutComplaint,
  },
]
