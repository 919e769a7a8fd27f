import { listAt, textAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import type { Address } from '../../model/result.js'
import { oneLine } from '../../model/text.js'
import { worstOf, type Verdict } from '../../model/verdict.js'
import { NO_READY_CONDITION, project, TRAFFIC } from '../definition.js'
import { anyKind } from '../generic/conventions.js'
import { byConditions, judgeConditions, type WantedConditions } from '../generic/rules.js'
import { firstAddress } from './address.js'

export const GATEWAY_API = 'gateway.networking.k8s.io'

const LISTENER = { all: [], ifPresent: ['Accepted', 'ResolvedRefs', 'Programmed'], none: ['Conflicted'] }

/** A listener, or a route's parent: each has conditions of its own. */
export function judgePart(object: KubeObject, label: string, part: unknown, wanted: WantedConditions): Verdict {
  const verdict = judgeConditions(object, listAt(part, 'conditions'), wanted)
  return { ...verdict, reason: `${oneLine(label)}: ${verdict.reason}` }
}

function judgeGateway(object: KubeObject): Verdict {
  const own = judgeConditions(object, object, { all: ['Accepted', 'Programmed'], ifPresent: ['ResolvedRefs'] })
  const listeners = listAt(object, 'status', 'listeners').map((listener) =>
    judgePart(object, `listener ${textAt(listener, 'name')}`, listener, LISTENER),
  )
  return worstOf([own, ...listeners]) ?? own
}

function gatewayAddress(gateway: KubeObject): Address {
  return firstAddress(
    listAt(gateway, 'status', 'addresses').map((entry) => {
      const [type, value] = [textAt(entry, 'type') || 'IPAddress', textAt(entry, 'value')]
      return { ip: type === 'IPAddress' ? value : '', hostname: type === 'Hostname' ? value : '' }
    }),
  )
}

export const gatewayKinds = [
  ...project('Gateway API', [GATEWAY_API], {
    Gateway: {
      meaning: '`Accepted` and `Programmed` are true, and no listener reports a problem.',
      ...NO_READY_CONDITION,
      judge: judgeGateway,
      supplies: () => [TRAFFIC],
      address: gatewayAddress,
    },
    GatewayClass: { meaning: '`Accepted` is true.', ...NO_READY_CONDITION, judge: byConditions({ all: ['Accepted'] }) },
  }),
  { ...anyKind, ...NO_READY_CONDITION, groups: [GATEWAY_API] },
]
