import { nameTopic, topicOf } from '../cluster/object-index.js'
import { INGRESS, SERVICE } from '../model/kinds.js'
import { isKind, namespaceOf, type KubeObject } from '../model/object.js'
import { failed, type Verdict } from '../model/verdict.js'
import { backendsOf } from '../readiness/builtin/ingress.js'
import { labelsAt } from '../readiness/revision.js'
import type { Graph } from './graph.js'
import type { Item } from './item.js'

interface Clock {
  readonly since: number
  /** What the clock is timing: it starts again when that changes. */
  readonly subject: string
  readonly restarts?: number
}

/** Turns states that can heal into failures, once they have had their time. */
export class Grace {
  readonly #graph: Graph
  readonly #graceMs: number
  #clocks = new Map<Item, Clock>()
  #givenUp: Item[] = []

  constructor(graph: Graph, graceMs: number) {
    this.#graph = graph
    this.#graceMs = graceMs
  }

  /** No clock runs during an outage, when what is known may be old. */
  update(now: number, inOutage: boolean): void {
    const before = new Map(this.#givenUp.map((item) => [item, item.givenUp?.reason]))
    for (const item of this.#givenUp) item.givenUp = undefined
    const pending = [...this.#graph.unready].filter((item) => item.verdict.state === 'pending')
    const suspects = inOutage ? [] : pending.filter((item) => item.stuck ?? item.verdict.failsAfterMs !== undefined)
    const isQuiet = suspects.some(({ stuck }) => stuck) && !this.#graph.loading && !isAnyOnItsWay(pending, suspects)

    const clocks = new Map<Item, Clock>()
    for (const item of suspects) item.givenUp = this.#judge(item, now, isQuiet, clocks)
    this.#clocks = clocks
    this.#givenUp = suspects.filter(({ givenUp }) => givenUp)
    for (const item of [...before.keys(), ...this.#givenUp]) {
      if (before.get(item) !== item.givenUp?.reason) this.#graph.changed.add(item)
    }
  }

  #judge(item: Item, now: number, isQuiet: boolean, clocks: Map<Item, Clock>): Verdict | undefined {
    const { stuck, verdict } = item
    if (stuck?.final) return failed(stuck.reason)
    const clockFor = (subject: string): Clock => {
      const running = this.#clocks.get(item)
      const clock = running?.subject === subject ? running : { since: now, subject, restarts: stuck?.restarts }
      clocks.set(item, clock)
      return clock
    }
    if (verdict.failsAfterMs !== undefined) {
      return now - clockFor('verdict').since >= verdict.failsAfterMs ? failed(verdict.reason) : undefined
    }
    if (!stuck || !isQuiet) return undefined
    const { since, restarts } = clockFor(stuck.restarts === undefined ? 'stuck' : 'crashing')
    // A container in a long back-off has not had the chance to find that all is well now.
    const hasTriedAgain = restarts === undefined || (stuck.restarts ?? 0) > restarts
    // A run that is under way may be the one that lasts.
    return now - since >= this.#graceMs && hasTriedAgain && !stuck.isRetrying
      ? failed(`${stuck.reason}; it did not heal within failure-grace`)
      : undefined
  }
}

/** Tells whether a Service selects the pods of any of the workloads. */
function selectsAnyOf(workloads: readonly KubeObject[]): (service: KubeObject) => boolean {
  const labelled = workloads.map((workload) => ({
    namespace: namespaceOf(workload),
    labels: {
      ...labelsAt(workload, 'metadata', 'labels'),
      ...labelsAt(workload, 'spec', 'template', 'metadata', 'labels'),
    },
  }))
  return (service) => {
    const [own, selector] = [namespaceOf(service), Object.entries(labelsAt(service, 'spec', 'selector'))]
    return (
      selector.length > 0 &&
      labelled.some(({ namespace, labels }) => namespace === own && selector.every(([key, is]) => labels[key] === is))
    )
  }
}

/** Whether anything may yet arrive and free a stuck app, as opposed to being stuck or standing in front of what is. */
function isAnyOnItsWay(pending: readonly Item[], suspects: readonly Item[]): boolean {
  const suspected = new Set(suspects)
  const isStuckBehind = selectsAnyOf(
    suspects.flatMap(({ stuck, judgement }) => (stuck && judgement?.object ? [judgement.object] : [])),
  )
  const inFront = new Set<string>()
  const others = pending.filter((item) => {
    if (suspected.has(item) || item.lapsed) return false
    // It waits for its members, which answer for themselves.
    if (item.members.some((member) => member.judgement?.verdict.state !== 'ready')) return false
    const services = item.cell.view.objectsRead(SERVICE).filter(isStuckBehind)
    for (const service of services) inFront.add(topicOf(service))
    return services.length === 0
  })
  // An Ingress reads its Services only once it has an address.
  return others.some(({ judgement }) => {
    const object = judgement?.object
    if (!object || !isKind(object, INGRESS)) return true
    return !backendsOf(object).some(({ name }) => inFront.has(nameTopic(namespaceOf(object), name)))
  })
}
