import { at, descendantsOf, listAt, numberAt, textAt, textsAt } from '../../model/json.js'
import { kindKey, namespaceOf, refTo, type GroupKind, type KubeObject, type ObjectRef } from '../../model/object.js'
import type { Finding } from '../../model/result.js'
import { canonicalHost, DEFAULT_PORTS, type Site } from '../../model/site.js'
import { oneLine } from '../../model/text.js'
import { pending, ready, worstOf, type Verdict } from '../../model/verdict.js'
import type { View } from '../../view/view.js'
import { SERVICE } from '../builtin.js'
import {
  NO_READY_CONDITION,
  project,
  TRAFFIC,
  type AddressJudgement,
  type ConditionPart,
  type Inspector,
  type RuleContext,
  type SiteContext,
} from '../definition.js'
import { diagnoseWarnings } from '../events.js'
import { through } from '../findings.js'
import { conditionOf, describeCondition, terminating } from '../status.js'
import { diagnoseSync } from './address.js'
import {
  backendProblemOf,
  diagnoseAbsent,
  diagnoseBackend,
  guessBackends,
  peekBackend,
  podSelectorsOf,
  type Backend,
} from './endpoints.js'
import { gatewayAddress, judgeGatewayAddress, judgePart } from './gateway.js'
import { listenersOf, siteOn, takes, type Listener } from './listeners.js'
import { GATEWAY, GATEWAY_API, plainPathsOf, withoutHost } from './sites.js'

const PARENT = {
  all: ['Accepted', 'ResolvedRefs'],
  ifPresent: ['Programmed', 'Reconciled'],
  none: ['PartiallyInvalid'],
}

/** Linkerd's Server takes no backends, so it says nothing of references. */
const SERVER = { ...PARENT, all: ['Accepted'], ifPresent: ['ResolvedRefs'] }

const LISTENER_SETS = ['ListenerSet', 'XListenerSet']

/** A reference with its defaults filled in, since a controller may write them or leave them out. */
function resolved(from: KubeObject, reference: unknown, usual: GroupKind): ObjectRef {
  const group = at(reference, 'group') === undefined ? usual.group : textAt(reference, 'group')
  const kind = { group: group === 'core' ? '' : group, kind: textAt(reference, 'kind') || usual.kind }
  return refTo(kind, textAt(reference, 'namespace') || namespaceOf(from), textAt(reference, 'name'))
}

const titleOf = ({ kind, namespace, name }: ObjectRef): string => oneLine(`${kind} ${namespace}/${name}`)

function parentName(route: KubeObject, reference: unknown): string {
  const section = textAt(reference, 'sectionName')
  return titleOf(resolved(route, reference, GATEWAY)) + (section && `, listener ${section}`)
}

/** A route that another route delegates to names no parent, but is told of one. */
function parentRefsOf(route: KubeObject): readonly unknown[] {
  const wanted = listAt(route, 'spec', 'parentRefs')
  return wanted.length > 0 ? wanted : listAt(route, 'status', 'parents').map((entry) => at(entry, 'parentRef'))
}

/** What each parent says of the route. One that has not answered has no conditions. */
function answersOf(route: KubeObject): ConditionPart[] {
  return parentRefsOf(route).flatMap((reference) => {
    const label = parentName(route, reference)
    const port = numberAt(reference, 'port')
    const answers = listAt(route, 'status', 'parents')
      .filter((entry) => parentName(route, at(entry, 'parentRef')) === label)
      .filter((entry) => !port || (numberAt(entry, 'parentRef', 'port') ?? port) === port)
      .map((entry) => ({ label, conditions: listAt(entry, 'conditions') }))
    // Policy controllers add entries of their own beside the gateway's, without an Accepted condition.
    const binding = answers.filter(({ conditions }) => conditionOf(conditions, 'Accepted'))
    return binding.length > 0 ? binding : (answers[0] ?? { label, conditions: [] })
  })
}

const weightedRefsOf = (route: KubeObject): unknown[] =>
  listAt(route, 'spec', 'rules')
    .flatMap((rule) => listAt(rule, 'backendRefs'))
    .filter((reference) => numberAt(reference, 'weight') !== 0)

/** The Services that get a share of its traffic. */
function backendsOf(route: KubeObject): Backend[] {
  return weightedRefsOf(route)
    .map((reference) => ({ ...resolved(route, reference, SERVICE), port: String(numberAt(reference, 'port')) }))
    .filter((backend) => kindKey(backend) === kindKey(SERVICE))
}

/**
 * Envoy Gateway's word on the backends, for those that cannot be looked at.
 * It also complains of one that is scaled to zero, or that only gets a mirror of the traffic.
 */
function unseenBackendProblemOf(route: KubeObject, view: View): string | undefined {
  const complaint = answersOf(route)
    .map(({ conditions }) => conditionOf(conditions, 'BackendsAvailable'))
    .find((condition) => condition?.status === 'False')
  if (!complaint || descendantsOf(route.spec).some((part) => at(part, 'requestMirror'))) return undefined
  const seen = backendsOf(route).filter((backend) => peekBackend(backend, view))
  return seen.length > 0 && seen.length === weightedRefsOf(route).length ? undefined : describeCondition(complaint)
}

function judgeRoute(route: KubeObject, { view, shallow }: RuleContext): Verdict {
  const count = parentRefsOf(route).length
  if (count === 0) return pending('it names no parent in spec.parentRefs, so nothing serves it')
  const refusal = answersOf(route)
    .map((answer) =>
      answer.conditions.length > 0
        ? judgePart(route, answer, answer.label.startsWith('Server ') ? SERVER : PARENT)
        : pending(`${oneLine(answer.label)} has not answered; check that it exists and has a controller`),
    )
    .find(({ state }) => state !== 'ready')
  if (refusal) return refusal
  const accepted = count > 1 ? `accepted by all ${count} parents` : 'accepted by its parent'
  const problem = shallow
    ? undefined
    : (backendProblemOf(backendsOf(route), view, true) ?? unseenBackendProblemOf(route, view))
  return problem ? pending(`${accepted}, but ${problem}`) : ready(accepted)
}

type Find = (ref: ObjectRef) => KubeObject | undefined

/** The Gateways among its parents, also through a ListenerSet. One of those that is not found stands for its Gateway. */
function gatewayRefsOf(route: KubeObject, find: Find): ObjectRef[] {
  return parentRefsOf(route).flatMap((reference) => {
    const ref = resolved(route, reference, GATEWAY)
    if (!LISTENER_SETS.includes(ref.kind)) return kindKey(ref) === kindKey(GATEWAY) ? ref : []
    const listeners = find(ref)
    return listeners ? resolved(listeners, at(listeners, 'spec', 'parentRef'), GATEWAY) : ref
  })
}

/** Ready when each of its Gateways has an address. The first one's is the route's. */
function judgeRouteAddress(route: KubeObject, context: RuleContext): AddressJudgement {
  const find: Find = (ref) => context.view.get(ref, ref.namespace, ref.name)
  const judged = gatewayRefsOf(route, find).map((ref) => {
    const gateway = find(ref)
    const own = gateway ? (terminating(gateway) ?? judgeGatewayAddress(gateway, context)) : pending('does not exist')
    const about = (text: string): string => `${titleOf(ref)}: ${text}`
    const verdict = { ...own, reason: about(own.reason), warnings: own.warnings?.map(about) }
    return { verdict, address: gateway && gatewayAddress(gateway) }
  })
  const verdict = worstOf(judged.map((one) => one.verdict)) ?? pending('it has no address, as no parent is a Gateway')
  return { verdict, address: judged[0]?.address, getsNone: judged.length === 0 }
}

/** The listeners that it attaches to; `undefined` where a parent cannot be found. */
function attachedListenersOf(route: KubeObject, find: Find): Listener[] | undefined {
  const found = parentRefsOf(route).map((reference) => {
    const ref = resolved(route, reference, GATEWAY)
    const isSet = LISTENER_SETS.includes(ref.kind)
    if (!isSet && kindKey(ref) !== kindKey(GATEWAY)) return []
    const holder = find(ref)
    const gateway = holder && isSet ? find(resolved(holder, at(holder, 'spec', 'parentRef'), GATEWAY)) : holder
    if (!holder || !gateway) return undefined
    const [section, wanted] = [textAt(reference, 'sectionName'), numberAt(reference, 'port')]
    const admits = (spec: unknown): boolean =>
      ref.namespace === namespaceOf(route) ||
      /^(?:All|Selector)$/.test(textAt(spec, 'allowedRoutes', 'namespaces', 'from'))
    return listenersOf(holder, gateway).filter(
      ({ spec, port }) => (!section || section === textAt(spec, 'name')) && port === (wanted ?? port) && admits(spec),
    )
  })
  return found.every((listeners) => listeners !== undefined) ? found.flat() : undefined
}

/** The paths that any GET would match. */
function pathsOf(route: KubeObject): Pick<Site, 'paths' | 'isPathGuessed' | 'onlyRedirects'> {
  const isPlain = (match: unknown): boolean =>
    textAt(match, 'path', 'type') !== 'RegularExpression' &&
    ['', 'GET'].includes(textAt(match, 'method')) &&
    listAt(match, 'headers').length + listAt(match, 'queryParams').length === 0
  const rules = listAt(route, 'spec', 'rules')
  const plain = plainPathsOf(
    rules.flatMap((rule) => {
      const [matches, backend] = [listAt(rule, 'matches'), listAt(rule, 'backendRefs')]
      return (matches.length > 0 ? matches.filter(isPlain) : [{}]).map((match) => ({
        path: textAt(match, 'path', 'value'),
        backend,
      }))
    }),
  )
  return { ...plain, onlyRedirects: rules.every((rule) => listAt(rule, 'backendRefs').length === 0) }
}

function routeSitesOf(route: KubeObject, context: SiteContext): Site[] {
  const { find, probe } = context
  const kind = textAt(route, 'kind')
  if (kind !== 'HTTPRoute' && kind !== 'GRPCRoute') return []
  const names = textsAt(route, 'spec', 'hostnames').map(canonicalHost)
  const way = kind === 'HTTPRoute' ? pathsOf(route) : { paths: probe?.wantsHttp ? ['/'] : [] }
  const given = probe?.hosts.length ? probe.hosts : undefined
  const listeners = attachedListenersOf(route, find)
  if (!listeners) {
    return (given ?? names).map((host) => ({
      host,
      addresses: [],
      scheme: 'https',
      ports: [DEFAULT_PORTS.https],
      ...way,
    }))
  }
  // Of a route's name and a listener's, the narrower one counts.
  const shared = (names.length > 0 ? names : ['']).flatMap((name) =>
    listeners.flatMap(({ hostname }) => (takes(hostname, name) ? name : takes(name, hostname) ? hostname : [])),
  )
  const hosts = shared.some(Boolean) ? shared.filter(Boolean) : shared
  return [...new Set(given ?? hosts)]
    .flatMap((host) => siteOn(listeners, host, route, context))
    .map((site) => withoutHost({ ...site, ...way, servesAnyHost: shared.includes('') }, context))
}

function diagnoseRoute(route: KubeObject, view: Inspector): Finding[] {
  const peek = (ref: ObjectRef) => view.peek(ref, ref.namespace, { name: ref.name })
  const gateways = gatewayRefsOf(route, (ref) => peek(ref)?.[0]).flatMap((ref) => {
    const found = peek(ref)
    if (!found?.[0]) return found ? diagnoseAbsent(ref, view) : []
    return through(found[0], diagnoseSync(found[0], view))
  })
  const backends = backendsOf(route).flatMap((backend) => diagnoseBackend(backend, view))
  return [...backends, ...gateways, ...diagnoseWarnings(route, view)]
}

export const routeKinds = project('Gateway API', [GATEWAY_API], {
  'GRPCRoute HTTPRoute TCPRoute TLSRoute UDPRoute': {
    source: 'kubernetes-sigs/gateway-api/apis/v1/shared_types.go',
    meaning:
      'Each parent reports `Accepted` and `ResolvedRefs` as true and has dropped no rule, and each backend Service with weight has a ready endpoint.',
    ...NO_READY_CONDITION,
    judge: judgeRoute,
    prefetch: guessBackends,
    judgeAddress: judgeRouteAddress,
    diagnose: diagnoseRoute,
    conditionParts: answersOf,
    sites: routeSitesOf,
    backends: (route, view) => podSelectorsOf(backendsOf(route), view),
    supplies: () => [TRAFFIC],
  },
})
