import { at, fieldsAt, numberAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import type { Verdict } from '../../model/verdict.js'
import { project } from '../definition.js'
import { existsWithoutComplaint, judgePhase, lacking, observedWithoutComplaint } from '../generic/rules.js'
import { conditionsOf } from '../status.js'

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

export const trafficKinds = [
  ...project('AWS Load Balancer Controller', ['elbv2.k8s.aws'], {
    TargetGroupBinding: {
      meaning: 'Its controller has seen the present generation. The health of the targets is not checked.',
      judge: observedWithoutComplaint,
    },
  }),
  ...project('Cilium', ['cilium.io'], {
    CiliumLoadBalancerIPPool: {
      meaning: 'Its controller has written conditions, and none reports a conflict.',
      judge: (object) =>
        conditionsOf(object).length > 0 ? existsWithoutComplaint(object) : lacking(object, 'conditions'),
    },
  }),
  ...project('Gloo Edge', ['gateway.solo.io', 'gloo.solo.io'], {
    '*': { meaning: 'The state is `Accepted` for every installation that reports one.', judge: judgeGloo },
  }),
  ...project('ExternalDNS', ['externaldns.k8s.io'], {
    DNSEndpoint: {
      meaning: 'Its controller has seen the present generation. DNS itself is not checked.',
      judge: observedWithoutComplaint,
    },
  }),
]
