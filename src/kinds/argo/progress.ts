// Whether an Application's status is about this deploy: argo-cd/controller/appcontroller.go.
import { isDeepStrictEqual } from 'node:util'
import { at, listAt, textAt } from '../../model/json.js'
import { annotationOf, nameOf, namespaceOf, type KubeObject } from '../../model/object.js'
import { pending, type Verdict } from '../../model/verdict.js'
import type { RuleContext } from '../definition.js'
import { follow, isRevision, type Checkout, type RevisionProgress } from '../revisions.js'
import {
  dryCheckouts,
  failedHydration,
  hasFailedSincePush,
  unfinishedHydration,
  unsyncedHydration,
} from './hydration.js'
import { managerOf } from './resources.js'
import { APPLICATION, hasCurrentSources, revisionsIn, shownRevisions, syncedCheckouts } from './sources.js'

export interface ArgoProgress extends Pick<RevisionProgress, 'pins' | 'notes'> {
  /** Present while the status is about another commit or spec. */
  readonly obstacle?: Verdict
}

/** Go's `strconv.ParseBool` decides. */
export const skipsReconcile = (app: KubeObject): boolean =>
  /^(1|t|true)$/i.test(annotationOf(app, 'argocd.argoproj.io/skip-reconcile'))

export function isComparedToSpec(app: KubeObject): boolean {
  const compared = at(app, 'status', 'sync', 'comparedTo')
  if (!compared) return true
  // Argo CD may add the server's address to a destination that is given by name.
  const hasSameDestination = ['server', 'name', 'namespace'].every((field) => {
    const wanted = textAt(app, 'spec', 'destination', field)
    return !wanted || !at(compared, 'destination') || wanted === textAt(compared, 'destination', field)
  })
  return hasSameDestination && hasCurrentSources(app, compared)
}

/** Whether the last sync was of the commits and the spec that the app has now. */
export function hasTriedCurrent(app: KubeObject): boolean {
  const result = at(app, 'status', 'operationState', 'syncResult')
  return (
    isDeepStrictEqual(revisionsIn(result), revisionsIn(at(app, 'status', 'sync'))) && hasCurrentSources(app, result)
  )
}

export const checkoutsOf = (app: KubeObject, context: RuleContext): Checkout[] => [
  ...dryCheckouts(app, context),
  ...syncedCheckouts(app, context),
]

/** Whether a source is at `revision`, which for a chart is its version. */
export const isAtRevision = (app: KubeObject, revision: string | undefined): boolean =>
  revision !== undefined && revisionsIn(at(app, 'status', 'sync')).some((actual) => isRevision(actual, revision))

function uncompared(app: KubeObject): string | undefined {
  if (!textAt(app, 'status', 'sync', 'status')) return 'Argo CD has not compared it with its source yet'
  const position = `at ${shownRevisions(app) || 'no revision'}`
  if (!isComparedToSpec(app)) return `${position}, but Argo CD has not compared it with its current spec yet`
  // The controller removes the annotation once it has written the new status.
  const isRefreshing = annotationOf(app, 'argocd.argoproj.io/refresh') && !skipsReconcile(app)
  return isRefreshing ? `${position}, but the refresh that was requested has not finished` : undefined
}

/** A push that changes the Application itself, as to a chart's next version, reaches it through the app that syncs it. */
function throughParent(app: KubeObject, context: RuleContext): RevisionProgress | undefined {
  const manager = managerOf(app)
  const namespace = manager.namespace || textAt(app, 'status', 'controllerNamespace') || namespaceOf(app)
  const parent = manager.name ? context.view.peek(APPLICATION, namespace, { name: manager.name })?.[0] : undefined
  const entry = listAt(parent, 'status', 'resources').find(
    (one) => textAt(one, 'kind') === APPLICATION.kind && textAt(one, 'name') === nameOf(app),
  )
  if (!parent || !entry || skipsReconcile(parent)) return undefined
  const owner = `its parent ${nameOf(parent)}`
  const checkouts = checkoutsOf(parent, { ...context, seen: undefined }).map((one) => ({ ...one, owner }))
  const progress = follow(checkouts, context, { position: '' })
  const hasSynced = hasTriedCurrent(parent) && textAt(parent, 'status', 'operationState', 'phase') === 'Succeeded'
  const isUnsynced = progress.notes.isTied && textAt(entry, 'status') === 'OutOfSync' && !hasSynced
  return { ...progress, lag: progress.lag ?? (isUnsynced ? `${owner} has yet to sync it` : undefined) }
}

export function standingOf(app: KubeObject, context: RuleContext): ArgoProgress {
  const { revision, push, member } = context
  const waiting = (reason: string): ArgoProgress => ({ obstacle: pending(reason), pins: [], notes: {} })
  const [dry, synced] = [dryCheckouts(app, context), syncedCheckouts(app, context)]
  const position = dry[0]?.revision.slice(0, 7) ?? shownRevisions(app)
  const own = follow([...dry, ...synced], context, { position, isAtRevision: isAtRevision(app, revision) })

  // Where the run is about a commit on the hydrated branch, what the hydrator does next is another deploy.
  const followsDry = !synced.some((one) => own.confirmed.includes(one))
  const hydrating = followsDry ? unfinishedHydration(app) : undefined
  if (hydrating) return waiting(hydrating)
  const failure = followsDry ? failedHydration(app) : undefined
  const isPushed = own.notes.isTied === true && !revision
  if (failure && (!own.lag || (isPushed && hasFailedSincePush(app, context)))) return { ...own, obstacle: failure }

  const parent = push && !member && !own.notes.isTied ? throughParent(app, context) : undefined
  const lag =
    uncompared(app) ??
    own.lag ??
    parent?.lag ??
    (followsDry ? unsyncedHydration(app, own.confirmed.length > 0, context) : undefined)
  return lag ? waiting(lag) : { pins: own.pins, notes: { ...own.notes, ...parent?.notes } }
}
