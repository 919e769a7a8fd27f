import { refOf, type ObjectRef } from '../model/object.js'
import type { Finding } from '../model/result.js'
import type { Inspector } from './definition.js'
import { rootCause } from './findings.js'

/** A complaint about some Secrets or ConfigMaps, traced to the object that should make one and is not ready. */
export function blameMaker(complaint: string, sources: readonly ObjectRef[], view: Inspector): Finding | undefined {
  for (const source of sources) {
    const maker = view.makerOf(source)
    const verdict = maker && view.assess(maker)
    if (!maker || !verdict || verdict.state === 'ready') continue
    const { kind, name } = refOf(maker)
    const state = `${complaint}; ${kind} ${name} should make ${source.kind} ${source.name}, but: ${verdict.reason}`
    return rootCause(maker, state, view.diagnose(maker))
  }
  return undefined
}

/** Where the content of one of them has to be changed, since a change by hand would be overwritten. */
export function adviceOnMade(sources: readonly ObjectRef[], view: Inspector): string | undefined {
  const [source, other] = sources
  const maker = source && !other && view.makerOf(source)
  if (!maker) return undefined
  const { kind, name } = refOf(maker)
  return `${kind} ${name} makes ${source.kind} ${source.name}. Supply what is missing there, or correct the pod's spec.`
}
