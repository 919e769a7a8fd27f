import { at, listAt, textAt, textsAt } from '../../model/json.js'
import type { Member } from '../../model/member.js'
import type { KubeObject } from '../../model/object.js'
import { chained } from '../../model/text.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import { CRON_JOB } from '../builtin.js'
import { defineKind, NO_READY_CONDITION, type RuleContext } from '../definition.js'
import { diagnoseAwaited, stuckAwaited } from '../awaited.js'
import { GITOPS, offRevision, withoutValues } from '../gitops.js'
import { shortRevision } from '../revisions.js'
import { conditionOf, conditionsOf } from '../status.js'
import { dryCommitOf, dryRevisions } from './hydration.js'
import { hasTriedCurrent, skipsReconcile, standingOf } from './progress.js'
import { deploysLocally, hasLocalDestination, lacksOnlyJobs, resourcesOf, unfinishedOfSync } from './resources.js'
import { APPLICATION, shownRevisions, syncedRevisions } from './sources.js'

const FAILED_PHASES = ['Failed', 'Error']
/** One suspended CronJob makes a whole app Suspended, and so does a paused Rollout that the line skips. */
const SUSPENDABLE = [CRON_JOB.kind, 'Rollout']
const NAMED_RESOURCES = 3
// Argo CD does not retry a sync that has failed, but another one may be about to start.
const NEW_SYNC_GRACE_MS = 15_000

function isSyncing(app: KubeObject): boolean {
  const phase = textAt(app, 'status', 'operationState', 'phase')
  return Boolean(at(app, 'operation')) || phase === 'Running' || phase === 'Terminating'
}

const isSynced = (app: KubeObject): boolean => textAt(app, 'status', 'sync', 'status') === 'Synced'
const healthOf = (app: KubeObject): string => textAt(app, 'status', 'health', 'status')

/** Argo CD calls a finished deploy OutOfSync once a Job of it has gone. Then the rule for a gone Job decides. */
function hasOnlyLostJobs(app: KubeObject, { view, shallow }: RuleContext): boolean {
  const isOutOfSync = textAt(app, 'status', 'sync', 'status') === 'OutOfSync'
  return isOutOfSync && !shallow && hasTriedCurrent(app) && deploysLocally(app, view) && lacksOnlyJobs(app, view)
}

function errorOf(app: KubeObject): string {
  // A SyncError matters only while the app is out of sync.
  const error = conditionsOf(app).find(({ type }) => type.endsWith('Error') && type !== 'SyncError')
  return error ? chained(error.type, withoutValues(error.message)) : ''
}

/** Whether the last sync failed, was of this very commit and spec, and left something undone. */
function hasFailedSync(app: KubeObject): boolean {
  const operation = at(app, 'status', 'operationState')
  const hasFailedHook = listAt(operation, 'syncResult', 'resources').some(
    (resource) => textAt(resource, 'hookType') && FAILED_PHASES.includes(textAt(resource, 'hookPhase')),
  )
  return FAILED_PHASES.includes(textAt(operation, 'phase')) && hasTriedCurrent(app) && (!isSynced(app) || hasFailedHook)
}

function named(app: KubeObject, isWanted: (resource: unknown) => boolean): string {
  const resources = listAt(app, 'status', 'resources').filter(isWanted)
  const names = resources.slice(0, NAMED_RESOURCES).map((entry) => {
    return `${textAt(entry, 'kind')}/${textAt(entry, 'name')}${at(entry, 'requiresPruning') ? ' (to be pruned)' : ''}`
  })
  return names.join(', ') + (resources.length > names.length ? ` and ${resources.length - names.length} more` : '')
}

/** Why Argo CD will not sync it unasked, if it will not: `autoSync` in argo-cd/controller/appcontroller.go. */
function whyNoSync(app: KubeObject): string {
  const automated = at(app, 'spec', 'syncPolicy', 'automated')
  if (!automated) return 'automated sync is off'
  if (at(automated, 'enabled') === false) return 'automated sync is off, as syncPolicy.automated.enabled is false'
  const error = conditionOf(app, 'SyncError')
  return error ? chained(error.type, shortRevision(withoutValues(error.message))) : ''
}

function judgeStatus(app: KubeObject, context: RuleContext): Verdict {
  const { view, shallow } = context
  const [revisions, dry] = [shownRevisions(app), shortRevision(dryCommitOf(app))]
  const where = revisions && (dry ? ` at ${dry} (hydrated as ${revisions})` : ` at ${revisions}`)
  const message = withoutValues(textAt(app, 'status', 'operationState', 'message'))
  if (isSyncing(app)) {
    const hasBegun = textAt(app, 'status', 'operationState', 'phase') === 'Running'
    return pending(chained(`a sync is under way${where}`, hasBegun ? message : ''))
  }
  if (hasFailedSync(app)) {
    return { ...pending(chained(`the sync failed${where}`, message)), failsAfterMs: NEW_SYNC_GRACE_MS }
  }

  const [health, error] = [healthOf(app), errorOf(app)]
  const summary = `${textAt(app, 'status', 'sync', 'status')} and ${health || 'of unknown health'}${where}`
  if (error) return pending(chained(summary, error))
  const outOfSync = named(app, (entry) => textAt(entry, 'status') === 'OutOfSync')
  const hasLostJobs = hasOnlyLostJobs(app, context)
  if (!isSynced(app) && !hasLostJobs) {
    return pending([chained(summary, outOfSync), whyNoSync(app)].filter(Boolean).join('; '))
  }

  const isLocal = shallow ? hasLocalDestination(app) : deploysLocally(app, view)
  const leftToMembers =
    health === 'Missing'
      ? hasLostJobs
      : health === 'Suspended' && isLocal && !shallow && named(app, (one) => SUSPENDABLE.includes(textAt(one, 'kind')))
  if (health === 'Healthy' || leftToMembers) {
    if (hasLostJobs) return ready(`${summary}, only because of what has gone since the sync: ${outOfSync}`)
    return ready(isLocal ? summary : `${summary}; it deploys to another cluster, so its members were not checked`)
  }
  const unhealthy = named(app, (entry) => textAt(entry, 'health', 'status') === health && health !== '')
  return pending(chained(summary, withoutValues(textAt(app, 'status', 'health', 'message')) || unhealthy))
}

function judgeApplication(app: KubeObject, context: RuleContext): Verdict {
  const { obstacle, notes } = standingOf(app, context)
  const verdict = obstacle
    ? offRevision({ ...obstacle, reason: chained(obstacle.reason, errorOf(app)) })
    : { ...judgeStatus(app, context), ...notes }
  if (!skipsReconcile(app)) return verdict
  return { ...verdict, reason: `${verdict.reason}; its skip-reconcile annotation tells Argo CD to leave it as it is` }
}

function membersOfApplication(app: KubeObject, context: RuleContext): Member[] {
  const { obstacle, pins } = standingOf(app, context)
  if (obstacle || !deploysLocally(app, context.view)) return []
  const hasLostJobs = hasOnlyLostJobs(app, context)
  // Under another name of this cluster, Synced and Healthy is evidence enough where the Role allows no more.
  const mayBeUnreadable = !hasLocalDestination(app) && healthOf(app) !== 'Suspended' && !hasLostJobs
  const isSettled = (isSynced(app) || hasLostJobs) && !isSyncing(app)
  return resourcesOf(app, isSettled).map((member) => ({ ...member, pins, mayBeUnreadable }))
}

export const application = defineKind(APPLICATION, {
  ...GITOPS,
  ...NO_READY_CONDITION,
  source: 'argoproj/argo-cd/controller/appcontroller.go',
  judge: judgeApplication,
  members: membersOfApplication,
  diagnose: (app, view) => (deploysLocally(app, view) ? diagnoseAwaited(unfinishedOfSync(app), view) : []),
  stuck: (app, view) =>
    deploysLocally(app, view) && isSyncing(app) ? stuckAwaited(unfinishedOfSync(app), view) : undefined,
  images: (app) => textsAt(app, 'status', 'summary', 'images'),
  revisions: (app) => [...syncedRevisions(app), ...dryRevisions(app)],
})
