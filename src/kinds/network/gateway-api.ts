import { at, listAt, numberAt, textAt } from '../../model/json.js'
import { namespaceOf, type KubeObject } from '../../model/object.js'
import type { Address } from '../../model/result.js'
import { oneLine } from '../../model/text.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import { NO_READY_CONDITION, project, TRAFFIC } from '../definition.js'
import { anyKind } from '../generic/conventions.js'
import { byConditions, judgeConditions, type WantedConditions } from '../generic/rules.js'
import { conditionOf } from '../status.js'
import { firstAddress } from './address.js'

const LISTENER = { all: [], ifPresent: ['Accepted', 'ResolvedRefs', 'Programmed'], none: ['Conflicted'] }
const PARENT = {
  all: ['Accepted', 'ResolvedRefs'],
  ifPresent: ['Programmed', 'Reconciled'],
  none: ['PartiallyInvalid'],
}

function judgePart(object: KubeObject, label: string, part: unknown, wanted: WantedConditions): Verdict {
  const verdict = judgeConditions(object, listAt(part, 'conditions'), wanted)
  return { ...verdict, reason: `${oneLine(label)}: ${verdict.reason}` }
}

const firstUnready = (verdicts: Verdict[]): Verdict | undefined => verdicts.find(({ state }) => state !== 'ready')

function judgeGateway(object: KubeObject): Verdict {
  const own = judgeConditions(object, object, { all: ['Accepted', 'Programmed'], ifPresent: ['ResolvedRefs'] })
  const listeners = listAt(object, 'status', 'listeners').map((listener) =>
    judgePart(object, `listener ${textAt(listener, 'name')}`, listener, LISTENER),
  )
  return firstUnready([own, ...listeners]) ?? own
}

/** A reference with its defaults filled in, since a controller may write them or leave them out. */
function parentName(route: KubeObject, reference: unknown): string {
  const kind = textAt(reference, 'kind') || 'Gateway'
  const namespace = textAt(reference, 'namespace') || namespaceOf(route)
  const section = textAt(reference, 'sectionName')
  return `${kind} ${namespace}/${textAt(reference, 'name')}${section && `, listener ${section}`}`
}

function judgeRoute(route: KubeObject): Verdict {
  const answers = listAt(route, 'status', 'parents')
  const wanted = listAt(route, 'spec', 'parentRefs')
  // A route that another route delegates to names no parent, but is told of one.
  const references = wanted.length > 0 ? wanted : answers.map((entry) => at(entry, 'parentRef'))
  if (references.length === 0) return pending('it names no parent in spec.parentRefs, so nothing serves it')

  const verdicts = references.flatMap((reference) => {
    const name = parentName(route, reference)
    const port = numberAt(reference, 'port')
    const entries = answers
      .filter((entry) => parentName(route, at(entry, 'parentRef')) === name)
      .filter((entry) => !port || (numberAt(entry, 'parentRef', 'port') ?? port) === port)
    if (entries.length === 0)
      return [pending(`${oneLine(name)} has not answered; check that it exists and has a controller`)]
    // Policy controllers add entries of their own beside the gateway's, without an Accepted condition.
    const binding = entries.filter((entry) => conditionOf(listAt(entry, 'conditions'), 'Accepted'))
    return (binding.length > 0 ? binding : entries).map((entry) => judgePart(route, name, entry, PARENT))
  })
  return (
    firstUnready(verdicts) ??
    ready(references.length > 1 ? `accepted by all ${references.length} parents` : 'accepted by its parent')
  )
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
  ...project('Gateway API', ['gateway.networking.k8s.io'], {
    Gateway: {
      meaning: '`Accepted` and `Programmed` are true, and no listener reports a problem.',
      ...NO_READY_CONDITION,
      judge: judgeGateway,
      supplies: () => [TRAFFIC],
      address: gatewayAddress,
    },
    GatewayClass: { meaning: '`Accepted` is true.', ...NO_READY_CONDITION, judge: byConditions({ all: ['Accepted'] }) },
    'GRPCRoute HTTPRoute TCPRoute TLSRoute UDPRoute': {
      meaning: 'Each parent in the spec reports `Accepted` and `ResolvedRefs` as true, and has dropped no rule.',
      ...NO_READY_CONDITION,
      judge: judgeRoute,
      supplies: () => [TRAFFIC],
    },
  }),
  { ...anyKind, ...NO_READY_CONDITION, groups: ['gateway.networking.k8s.io'] },
]
