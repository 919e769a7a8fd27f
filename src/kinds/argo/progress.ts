import { isDeepStrictEqual } from 'node:util'
import { at, isFields, listAt, textAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import type { Push } from '../../model/target.js'
import type { RuleContext } from '../definition.js'
import { awaitingPush, isBefore, isRevision, precedes, shortRevision, tracks } from '../gitops.js'

// For this long, Argo CD can answer a comparison from its cached idea of a branch's head.
const REVISION_CACHE_MS = 180_000

/** Argo CD writes `sources` and `revisions` for an app with several sources, and the singular otherwise. */
function oneOrMany(holder: unknown, field: 'source' | 'revision'): readonly unknown[] {
  const many = listAt(holder, `${field}s`)
  return many.length > 0 ? many : [at(holder, field)].filter(Boolean)
}

export const revisionsIn = (holder: unknown): string[] => oneOrMany(holder, 'revision').map((entry) => textAt(entry))

export const shownRevisions = (app: KubeObject): string =>
  [...new Set(revisionsIn(at(app, 'status', 'sync')))].map(shortRevision).join(', ')

/** As Go writes it back: without empty fields. Helm values are free-form, so their `false`, 0 and '' stay. */
function withoutEmpties(value: unknown, isFreeForm = false): unknown {
  if (Array.isArray(value))
    return value.length > 0 ? value.map((entry) => withoutEmpties(entry, isFreeForm)) : undefined
  if (!isFields(value)) return value === null || (!isFreeForm && !value) ? undefined : value
  const entries = Object.entries(value)
    .map(([key, entry]) => [key, withoutEmpties(entry, isFreeForm || key === 'valuesObject')] as const)
    .filter(([, entry]) => entry !== undefined)
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}

/** Whether a comparison or a sync was made with the sources that the spec has now. */
export function hasCurrentSources(app: KubeObject, record: unknown): boolean {
  const [wanted, used] = [at(app, 'spec'), record].map((holder) => withoutEmpties(oneOrMany(holder, 'source')))
  return wanted === undefined || used === undefined || isDeepStrictEqual(wanted, used)
}

function isComparedToSpec(app: KubeObject): boolean {
  const compared = at(app, 'status', 'sync', 'comparedTo')
  if (!compared) return true
  // Argo CD may add the server's address to a destination that is given by name.
  const hasSameDestination = ['server', 'name', 'namespace'].every((field) => {
    const wanted = textAt(app, 'spec', 'destination', field)
    return !wanted || !at(compared, 'destination') || wanted === textAt(compared, 'destination', field)
  })
  return hasSameDestination && hasCurrentSources(app, compared)
}

/** A commit that the push does not name is older or newer than it, and only the app's own record can tell which. */
function isOlderThanPush(app: KubeObject, commit: string, push: Push): boolean {
  const mayBeCached = isBefore(push, textAt(app, 'status', 'reconciledAt'), REVISION_CACHE_MS)
  if (mayBeCached === false) return false
  const history = listAt(app, 'status', 'history')
  const indexOf = (wanted: string): number => history.findIndex((entry) => revisionsIn(entry).includes(wanted))
  const [own, before] = [indexOf(commit), indexOf(push.before)]
  if (indexOf(push.after) >= 0 || (before >= 0 && (own < 0 || own > before))) return false
  if (before >= 0) return true
  const deployed = textAt(history[own], 'deployStartedAt') || textAt(history[own], 'deployedAt')
  return isBefore(push, deployed) ?? mayBeCached ?? false
}

/** Why the status is not yet about the wanted spec and commit, if it is not. */
export function outdatedApplication(app: KubeObject, { revision, push }: RuleContext): string | undefined {
  if (!textAt(app, 'status', 'sync', 'status')) return 'Argo CD has not compared it with its source yet'
  const position = `at ${shownRevisions(app) || 'no revision'}`
  if (!isComparedToSpec(app)) return `${position}, but Argo CD has not compared it with its current spec yet`
  const revisions = revisionsIn(at(app, 'status', 'sync'))
  if (revision) {
    const isThere = revisions.some((actual) => isRevision(actual, revision))
    return isThere ? undefined : `${position}, waiting for ${shortRevision(revision)}`
  }
  if (!push) return undefined
  const behind = oneOrMany(at(app, 'spec'), 'source')
    .map((source, index) => ({ source, commit: revisions[index] ?? '' }))
    .filter(({ source }) => !textAt(source, 'chart'))
    .filter(({ source }) => tracks(push, textAt(source, 'repoURL'), textAt(source, 'targetRevision') || 'HEAD'))
    .find(({ commit }) => !commit || (precedes(push, commit) ?? isOlderThanPush(app, commit, push)))
  return behind && awaitingPush(push, behind.commit || 'no revision')
}
