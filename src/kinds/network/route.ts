import { at, listAt, numberAt, textAt } from '../../model/json.js'
import { namespaceOf, type KubeObject } from '../../model/object.js'
import { oneLine } from '../../model/text.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import { NO_READY_CONDITION, project, TRAFFIC } from '../definition.js'
import { conditionOf } from '../status.js'
import { GATEWAY_API, judgePart } from './gateway.js'

const PARENT = {
  all: ['Accepted', 'ResolvedRefs'],
  ifPresent: ['Programmed', 'Reconciled'],
  none: ['PartiallyInvalid'],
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
    verdicts.find(({ state }) => state !== 'ready') ??
    ready(references.length > 1 ? `accepted by all ${references.length} parents` : 'accepted by its parent')
  )
}

export const routeKinds = project('Gateway API', [GATEWAY_API], {
  'GRPCRoute HTTPRoute TCPRoute TLSRoute UDPRoute': {
    meaning: 'Each parent in the spec reports `Accepted` and `ResolvedRefs` as true, and has dropped no rule.',
    ...NO_READY_CONDITION,
    judge: judgeRoute,
    supplies: () => [TRAFFIC],
  },
})
