import { listAt, textAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import { addressText, type Address, type Finding } from '../../model/result.js'
import { oneLine } from '../../model/text.js'
import { worstOf, type Verdict } from '../../model/verdict.js'
import type { PeekView } from '../../view/view.js'
import { NO_READY_CONDITION, project, TRAFFIC, type ConditionPart, type RuleContext } from '../definition.js'
import { diagnoseWarnings } from '../events.js'
import { anyKind } from '../generic/conventions.js'
import { byConditions, judgeConditions, type WantedConditions } from '../generic/rules.js'
import { diagnoseSync, firstAddress, judgeAddress } from './address.js'
import { gatewaySitesOf } from './listeners.js'
import { GATEWAY_API } from './sites.js'

const LISTENER = { all: [], ifPresent: ['Accepted', 'ResolvedRefs', 'Programmed'], none: ['Conflicted'] }

/** A listener, or a route's parent: each has conditions of its own. */
export function judgePart(object: KubeObject, { label, conditions }: ConditionPart, wanted: WantedConditions): Verdict {
  const verdict = judgeConditions(object, conditions, wanted)
  return { ...verdict, reason: `${oneLine(label)}: ${verdict.reason}` }
}

function addressesIn(gateway: KubeObject, part: 'spec' | 'status'): Address[] {
  return listAt(gateway, part, 'addresses').map((entry) => {
    const [type, value] = [textAt(entry, 'type') || 'IPAddress', textAt(entry, 'value')]
    return { ip: type === 'IPAddress' ? value : '', hostname: type === 'Hostname' ? value : '' }
  })
}

export const gatewayAddress = (gateway: KubeObject): Address => firstAddress(addressesIn(gateway, 'status'))

export function judgeGatewayAddress(gateway: KubeObject, context: RuleContext): Verdict {
  const asked = addressesIn(gateway, 'spec').map(({ ip }) => ip)
  return judgeAddress(gateway, addressesIn(gateway, 'status'), asked, context)
}

function judgeGateway(gateway: KubeObject, context: RuleContext): Verdict {
  const own = judgeConditions(gateway, gateway, { all: ['Accepted', 'Programmed'], ifPresent: ['ResolvedRefs'] })
  const listeners = listAt(gateway, 'status', 'listeners').map((listener) => {
    const part = { label: `listener ${textAt(listener, 'name')}`, conditions: listAt(listener, 'conditions') }
    return judgePart(gateway, part, LISTENER)
  })
  const verdict = worstOf([own, ...listeners]) ?? own
  // Not every controller gives one an address.
  if (verdict.state !== 'ready' || !addressText(gatewayAddress(gateway))) return verdict
  const addressed = judgeGatewayAddress(gateway, context)
  return addressed.state === 'ready' ? { ...addressed, reason: own.reason } : addressed
}

function diagnoseGateway(gateway: KubeObject, view: PeekView): Finding[] {
  const sync = diagnoseSync(gateway, view)
  return sync.length > 0 ? sync : diagnoseWarnings(gateway, view)
}

/** A policy has conditions for each Gateway that it reaches. */
const ancestorsOf = (policy: KubeObject): ConditionPart[] =>
  listAt(policy, 'status', 'ancestors').map((entry) => ({
    label: `ancestor ${textAt(entry, 'ancestorRef', 'name')}`,
    conditions: listAt(entry, 'conditions'),
  }))

export const gatewayKinds = [
  ...project('Gateway API', [GATEWAY_API], {
    Gateway: {
      source: 'kubernetes-sigs/gateway-api/apis/v1/gateway_types.go',
      meaning:
        '`Accepted` and `Programmed` are true, no listener reports a problem, and no sync has failed since the last good one.',
      ...NO_READY_CONDITION,
      judge: judgeGateway,
      judgeAddress: (gateway, context) => ({ verdict: judgeGatewayAddress(gateway, context) }),
      diagnose: diagnoseGateway,
      supplies: () => [TRAFFIC],
      address: gatewayAddress,
      sites: gatewaySitesOf,
    },
    GatewayClass: {
      source: 'kubernetes-sigs/gateway-api/apis/v1/gatewayclass_types.go',
      meaning: '`Accepted` is true.',
      ...NO_READY_CONDITION,
      judge: byConditions({ all: ['Accepted'] }),
    },
  }),
  { ...anyKind, ...NO_READY_CONDITION, conditionParts: ancestorsOf, groups: [GATEWAY_API] },
]
