// An Application's sources, and what it has taken from them: argo-cd/pkg/apis/application/v1alpha1/types.go.
import { isDeepStrictEqual } from 'node:util'
import { at, isFields, listAt, textAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import type { Push } from '../../model/target.js'
import type { RuleContext } from '../definition.js'
import { momentOf } from '../gitops.js'
import { hashIn, isBefore, pastOf, shortRevision, trackOf, type Checkout } from '../revisions.js'

export const APPLICATION = { group: 'argoproj.io', kind: 'Application' }

/** For this long, Argo CD can answer a comparison from its cached idea of a branch's head. */
export const REVISION_CACHE_MS = 180_000

/** Argo CD writes `sources` and `revisions` for an app with several sources, and the singular otherwise. */
function oneOrMany(holder: unknown, field: 'source' | 'revision'): readonly unknown[] {
  const many = listAt(holder, `${field}s`)
  return many.length > 0 ? many : [at(holder, field)].filter(Boolean)
}

/** What a spec, a comparison or a sync takes its manifests from. With a hydrator, that is the hydrated branch. */
export function sourcesIn(holder: unknown): readonly unknown[] {
  const hydrator = at(holder, 'sourceHydrator')
  if (!hydrator) return oneOrMany(holder, 'source')
  const field = (name: string): string => textAt(hydrator, 'syncSource', name)
  const repoURL = field('repoURL') || textAt(hydrator, 'drySource', 'repoURL')
  return [{ repoURL, path: field('path'), targetRevision: field('targetBranch') }]
}

export const isChart = (source: unknown): boolean => textAt(source, 'chart') !== ''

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

/** Whether the status's copy of a part of the spec is the same as the spec. Without a copy, it is taken to be. */
export function isCopyOf(original: unknown, copy: unknown): boolean {
  const [wanted, used] = [withoutEmpties(original), withoutEmpties(copy)]
  return wanted === undefined || used === undefined || isDeepStrictEqual(wanted, used)
}

/** Whether a comparison or a sync was made with the sources that the spec has now. */
export const hasCurrentSources = (app: KubeObject, record: unknown): boolean =>
  isCopyOf(sourcesIn(at(app, 'spec')), sourcesIn(record))

const referenceOf = (source: unknown): string => textAt(source, 'targetRevision') || 'HEAD'

/** A commit together with its source, in the form that `pastOf` takes. */
export const sourced = (source: unknown, commit: string): string =>
  `${textAt(source, 'repoURL')} ${referenceOf(source)}@sha1:${commit}`

/** The commits of the syncs that have succeeded, oldest first, and then those of the last comparison. */
export function syncedRevisions(app: KubeObject): string[] {
  const [sync, wanted] = [at(app, 'status', 'sync'), sourcesIn(at(app, 'spec'))]
  return [...listAt(app, 'status', 'history'), sync].flatMap((record) => {
    const used = sourcesIn(record === sync ? at(sync, 'comparedTo') : record)
    return revisionsIn(record).flatMap((commit, index) => {
      const source = textAt(used[index], 'repoURL') ? used[index] : wanted[index]
      return hashIn(commit) ? sourced(source, commit) : []
    })
  })
}

/** When the first successful sync of a commit began; '' where there was none, as when it changed nothing. */
export function deployTimeOf(app: KubeObject, commit: string): string {
  const entry = listAt(app, 'status', 'history').find((one) => revisionsIn(one).includes(commit))
  return textAt(entry, 'deployStartedAt') || textAt(entry, 'deployedAt')
}

function isAfterPush(app: KubeObject, commit: string, push: Push): boolean | undefined {
  const mayBeCached = isBefore(push, textAt(app, 'status', 'reconciledAt'), REVISION_CACHE_MS)
  const isOlder = mayBeCached === false ? false : (isBefore(push, deployTimeOf(app, commit)) ?? mayBeCached)
  return isOlder === undefined ? undefined : !isOlder
}

export function checkoutOf(app: KubeObject, source: unknown, revision: string, context: RuleContext): Checkout {
  const [url, reference] = [textAt(source, 'repoURL'), referenceOf(source)]
  const askedAt = momentOf(textAt(app, 'status', 'reconciledAt'))
  return {
    track: trackOf(url, reference, context.push),
    url,
    reference,
    revision,
    past: pastOf(sourced(source, revision), syncedRevisions(app), context),
    askedAt,
    knownAt: momentOf(deployTimeOf(app, revision)) ?? askedAt,
    isAfter: (push) => isAfterPush(app, revision, push),
  }
}

/** One for each source that it syncs from, other than charts. */
export function syncedCheckouts(app: KubeObject, context: RuleContext): Checkout[] {
  const revisions = revisionsIn(at(app, 'status', 'sync'))
  return sourcesIn(at(app, 'spec')).flatMap((source, index) =>
    isChart(source) ? [] : checkoutOf(app, source, revisions[index] ?? '', context),
  )
}
