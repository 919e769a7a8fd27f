// The source hydrator renders the user's "dry" commit onto another branch, which the Application then syncs:
// argo-cd/controller/hydrator/hydrator.go.
import { at, textAt } from '../../model/json.js'
import { annotationOf, type KubeObject } from '../../model/object.js'
import { chained } from '../../model/text.js'
import { pending, type Verdict } from '../../model/verdict.js'
import type { RuleContext } from '../definition.js'
import { withoutValues } from '../gitops.js'
import { isBefore, shortRevision, type Checkout } from '../revisions.js'
import { checkoutOf, deployTimeOf, isCopyOf, REVISION_CACHE_MS, sourced } from './sources.js'

// A commit is noted as compared just before its hydration begins, and nothing says whether one will.
const HYDRATION_START_MS = 10_000
// A failed hydration is not retried for two minutes, unless a new commit is about to be hydrated.
const NEW_HYDRATION_GRACE_MS = 15_000

const hydratorOf = (app: KubeObject): unknown => at(app, 'spec', 'sourceHydrator')
const statusOf = (app: KubeObject, ...path: string[]): string => textAt(app, 'status', 'sourceHydrator', ...path)
const operationOf = (app: KubeObject, field: string): string => statusOf(app, 'currentOperation', field)
const hasFailed = (app: KubeObject): boolean => operationOf(app, 'phase') === 'Failed'

/** A field of the last hydration that has succeeded. */
const resultOf = (app: KubeObject, field: string): string =>
  statusOf(app, 'lastSuccessfulOperation', field) || operationOf(app, field)

/** The user's commit that the hydrator's status is about. */
export function dryCommitOf(app: KubeObject): string {
  if (!hydratorOf(app)) return ''
  const compared = statusOf(app, 'lastComparedDryRevision')
  if (hasFailed(app)) return operationOf(app, 'drySHA') || compared
  // Only with this annotation can a commit be found to change nothing, and so never be hydrated.
  return (annotationOf(app, 'argocd.argoproj.io/manifest-generate-paths') && compared) || resultOf(app, 'drySHA')
}

export const dryRevisions = (app: KubeObject): string[] =>
  dryCommitOf(app) ? [sourced(at(hydratorOf(app), 'drySource'), dryCommitOf(app))] : []

const failureOf = (app: KubeObject): string => (hasFailed(app) ? withoutValues(operationOf(app, 'message')) : '')

export function dryCheckouts(app: KubeObject, context: RuleContext): Checkout[] {
  const source = at(hydratorOf(app), 'drySource')
  return source ? [{ ...checkoutOf(app, source, dryCommitOf(app), context), trouble: failureOf(app) }] : []
}

/** Why the hydrator's status is not yet about the present spec and its latest commit, if it is not. */
export function unfinishedHydration(app: KubeObject): string | undefined {
  if (!hydratorOf(app)) return undefined
  if (!operationOf(app, 'phase') && !resultOf(app, 'drySHA')) return 'Argo CD has not hydrated it yet'
  if (operationOf(app, 'phase') === 'Hydrating') return 'its manifests are being hydrated'
  if (annotationOf(app, 'argocd.argoproj.io/hydrate')) return 'a hydration has been requested'
  const used = at(app, 'status', 'sourceHydrator', 'currentOperation', 'sourceHydrator')
  return isCopyOf(hydratorOf(app), used) ? undefined : 'Argo CD has not hydrated its current spec yet'
}

export function failedHydration(app: KubeObject): Verdict | undefined {
  if (!hydratorOf(app) || !hasFailed(app)) return undefined
  const commit = shortRevision(operationOf(app, 'drySHA'))
  const reason = chained(`the hydration failed${commit && ` at ${commit}`}`, failureOf(app))
  return { ...pending(reason), failsAfterMs: NEW_HYDRATION_GRACE_MS }
}

/** A failure can come before the commit is noted. It has the push if it began when no cache could lack that. */
export function hasFailedSincePush(app: KubeObject, { push }: RuleContext): boolean {
  if (!push || !hasFailed(app) || operationOf(app, 'drySHA')) return false
  return isBefore(push, operationOf(app, 'startedAt'), REVISION_CACHE_MS) === false
}

/** Why the branch that is synced may lack what was hydrated last. `isAwaited` says that the run is about that commit. */
export function unsyncedHydration(app: KubeObject, isAwaited: boolean, context: RuleContext): string | undefined {
  if (!hydratorOf(app)) return undefined
  const commit = shortRevision(dryCommitOf(app))
  const firstSeen = context.seen?.get(dryRevisions(app)[0] ?? '')
  const isOnlyCompared = dryCommitOf(app) !== resultOf(app, 'drySHA')
  if (isOnlyCompared && firstSeen !== undefined && !context.view.hasPassed(firstSeen + HYDRATION_START_MS)) {
    return `Argo CD has noticed ${commit}, and may be about to hydrate it`
  }

  const [hydrated, synced] = [resultOf(app, 'hydratedSHA'), textAt(app, 'status', 'sync', 'revision')]
  if (!hydrated || hydrated === synced) return undefined
  // Other Applications' hydrations move the branch too, and a merge gives the commit another hash.
  const finishedAt = Date.parse(operationOf(app, 'finishedAt'))
  if (Date.parse(deployTimeOf(app, synced)) > finishedAt) return undefined
  const position = `${commit} is hydrated as ${shortRevision(hydrated)}`
  const staging = textAt(hydratorOf(app), 'hydrateTo', 'targetBranch')
  if (staging) {
    const target = textAt(hydratorOf(app), 'syncSource', 'targetBranch')
    return isAwaited ? `${position} on ${staging}, waiting for that to be merged into ${target}` : undefined
  }
  const isFresh = Date.parse(textAt(app, 'status', 'reconciledAt')) >= finishedAt + REVISION_CACHE_MS
  return isFresh ? undefined : `${position}, but it is still at ${shortRevision(synced)}`
}
