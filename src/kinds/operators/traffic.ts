import { at, fieldsAt, listAt, numberAt, textAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import { oneLine } from '../../model/text.js'
import { EXISTS, pending, ready, type Verdict } from '../../model/verdict.js'
import { NO_READY_CONDITION } from '../definition.js'
import { hasFacts } from '../generic/conventions.js'
import { operator } from '../generic/evidence.js'
import {
  allOf,
  byConditions,
  byField,
  existsWithoutComplaint,
  judgePhase,
  lacking,
  observedWithoutComplaint,
} from '../generic/rules.js'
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

function judgeHosts(object: KubeObject): Verdict {
  const health = fieldsAt(object, 'status', 'serviceHealth')
  const hosts = Object.keys(health)
  const ailing = hosts.find((host) => health[host] !== 'Healthy')
  if (ailing !== undefined) return pending(oneLine(`the service of ${ailing} is ${textAt(health, ailing)}`))
  return hosts.length > 0 ? ready('the service of every host is Healthy') : lacking(object, 'serviceHealth')
}

/** `ConnectorReady` only says that its StatefulSet was made. Older versions have one device, and no list. */
function judgeDevices(object: KubeObject): Verdict {
  const devices = at(object, 'status', 'devices') ? listAt(object, 'status', 'devices') : [object.status]
  const joined = devices.filter((device) => listAt(device, 'tailnetIPs').length > 0).length
  const wanted = numberAt(object, 'spec', 'replicas') ?? 1
  return (joined >= wanted ? ready : pending)(`${joined} of ${wanted} devices have joined the tailnet`)
}

export const trafficKinds = [
  ...operator('AWS Load Balancer Controller', ['elbv2.k8s.aws'], {
    TargetGroupBinding: {
      source: 'kubernetes-sigs/aws-load-balancer-controller/controllers/elbv2/targetgroupbinding_controller.go',
      meaning: 'Its controller has seen the present generation. The health of the targets is not checked.',
      judge: observedWithoutComplaint,
    },
  }),
  ...operator('Cilium', ['cilium.io'], {
    CiliumLoadBalancerIPPool: {
      source: 'cilium/cilium/operator/pkg/lbipam/lbipam.go',
      meaning: 'Its controller has written conditions, and none reports a conflict.',
      judge: (object) =>
        conditionsOf(object).length > 0 ? existsWithoutComplaint(object) : lacking(object, 'conditions'),
    },
  }),
  ...operator('GKE', ['networking.gke.io'], {
    MultiClusterIngress: {
      source: 'GoogleCloudPlatform/gke-networking-recipes/ingress/multi-cluster/mci-basic/README.md',
      meaning: 'It has a `VIP`. The health of its backends is not checked.',
      ...NO_READY_CONDITION,
      judge: byField('VIP'),
    },
    ServiceAttachment: {
      source: 'kubernetes/ingress-gce/pkg/psc/controller.go',
      meaning: 'It has a `serviceAttachmentURL`.',
      ...NO_READY_CONDITION,
      judge: byField('serviceAttachmentURL'),
    },
  }),
  ...operator('Gloo Edge', ['gateway.solo.io', 'gloo.solo.io'], {
    'HttpListenerOption Settings': {
      source: 'solo-io/gloo/projects/gloo/pkg/syncer/setup/setup_syncer.go',
      meaning: 'It exists, since Gloo does not report on it. A state, if it has one, must be `Accepted`.',
      skipsEditHold: true,
      judge: (object) => (hasFacts(object) ? judgeGloo(object) : EXISTS),
    },
    '*': {
      source: 'solo-io/gloo/projects/gateway/pkg/syncer/translator_syncer.go',
      meaning: 'The state is `Accepted` for every installation that reports one.',
      judge: judgeGloo,
    },
  }),
  ...operator(
    'Istio',
    ['extensions', 'networking', 'security', 'telemetry'].map((name) => `${name}.istio.io`),
    {
      '*': {
        source: 'istio/istio/pkg/config/analysis/incluster/controller.go',
        meaning: 'It exists, and no condition reports a problem or an earlier generation.',
        ...NO_READY_CONDITION,
        skipsEditHold: true,
        // The analyzer writes `observedGeneration` only along with a finding, so it stays behind on a sound object.
        judge: (object) =>
          existsWithoutComplaint({ ...object, status: { conditions: at(object, 'status', 'conditions') } }),
      },
    },
  ),
  ...operator('k8gb', ['k8gb.absa.oss', 'k8gb.io'], {
    Gslb: {
      source: 'k8gb-io/k8gb/controllers/runtime_shared.go',
      meaning: 'The service of every host is `Healthy` in this cluster. DNS itself is not checked.',
      ...NO_READY_CONDITION,
      judge: judgeHosts,
    },
  }),
  ...operator('Tailscale', ['tailscale.com'], {
    Connector: {
      source: 'tailscale/tailscale/cmd/k8s-operator/connector.go',
      meaning: '`ConnectorReady` is true, and every replica has an address in the tailnet.',
      ...NO_READY_CONDITION,
      judge: allOf(byConditions({ all: ['ConnectorReady'] }), judgeDevices),
    },
  }),
  ...operator('ExternalDNS', ['externaldns.k8s.io'], {
    DNSEndpoint: {
      source: 'kubernetes-sigs/external-dns/source/crd.go',
      meaning: 'Its controller has seen the present generation. DNS itself is not checked.',
      judge: observedWithoutComplaint,
    },
  }),
]
