// What a deploy tool waits for. Hooks, and an upgrade under way, have no rows of their own to say what is wrong.
import type { ObjectMember } from '../model/member.js'
import { kindOf, refOf, type KubeObject } from '../model/object.js'
import type { Finding } from '../model/result.js'
import type { Inspector, Stuck } from './definition.js'
import { MOST_FINDINGS, through } from './findings.js'

function liveAmong(awaited: readonly ObjectMember[], view: Inspector): KubeObject[] {
  for (const { kind, namespace, name } of awaited) view.prefetch(kind, namespace, { name })
  return awaited.flatMap(({ kind, namespace, name }) => view.peek(kind, namespace, { name }) ?? [])
}

/** Those that can run pods. */
function runnersAmong(awaited: readonly ObjectMember[], view: Inspector): KubeObject[] {
  return liveAmong(
    awaited.filter(({ kind }) => view.definitionOf(kind).stuck !== undefined),
    view,
  )
}

/** What is wrong with those that are not ready, as found through them. */
export function diagnoseAll(objects: readonly KubeObject[], view: Inspector): Finding[] {
  const findings: Finding[] = []
  for (const object of objects) {
    if (findings.length >= MOST_FINDINGS) break
    if (view.assess(object).state !== 'ready') findings.push(...through(object, view.diagnose(object)))
  }
  return findings.slice(0, MOST_FINDINGS)
}

export const diagnoseAwaited = (awaited: readonly ObjectMember[], view: Inspector): Finding[] =>
  diagnoseAll(runnersAmong(awaited, view), view)

/** Whether it is on its way, and can then give the pods what they wait for. */
function mayHeal(object: KubeObject, { waitsFor }: Stuck, view: Inspector): boolean {
  const { state, inError, lack } = view.assess(object)
  if (state !== 'pending' || inError || lack !== undefined || view.stuck(object)) return false
  const supplies = view.definitionOf(kindOf(object)).supplies?.(object, refOf(object))
  return supplies?.some((need) => waitsFor.includes(need)) ?? true
}

/**
 * What holds back the pods of one of `suspects`, unless one of its `companions` may heal that. It is never final, since
 * whoever made them may be about to change them.
 */
export function stuckInGroup(
  suspects: readonly KubeObject[],
  companions: () => readonly KubeObject[],
  view: Inspector,
  counts: (stuck: Stuck) => boolean = () => true,
): Stuck | undefined {
  const found = suspects.flatMap((object) => {
    const stuck = view.assess(object).state === 'pending' && view.stuck(object)
    return stuck ? { object, stuck } : []
  })
  const candidates = found.filter(({ stuck }) => counts(stuck))
  // What the fewest things can heal is the first to be certain.
  const [first] = candidates.toSorted((a, b) => a.stuck.waitsFor.length - b.stuck.waitsFor.length)
  if (!first || companions().some((one) => mayHeal(one, first.stuck, view))) return undefined
  const { kind, name } = refOf(first.object)
  const pods = found.flatMap(({ stuck }) => stuck.pods)
  return { ...first.stuck, final: false, reason: `${kind} ${name}: ${first.stuck.reason}`, pods }
}

/** As `stuckInGroup`. Those that run no pods are read only once something is stuck. */
export function stuckAwaited(
  awaited: readonly ObjectMember[],
  view: Inspector,
  counts?: (stuck: Stuck) => boolean,
): Stuck | undefined {
  const withStatus = awaited.filter(({ kind }) => !view.definitionOf(kind).metadataOnly)
  return stuckInGroup(runnersAmong(awaited, view), () => liveAmong(withStatus, view), view, counts)
}
