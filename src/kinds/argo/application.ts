import { isDeepStrictEqual } from 'node:util'
import { at, listAt, textAt, textsAt } from '../../model/json.js'
import type { Member, ObjectMember } from '../../model/member.js'
import type { KubeObject } from '../../model/object.js'
import { chained } from '../../model/text.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import { CRON_JOB, JOB } from '../builtin.js'
import { defineKind, NO_READY_CONDITION, project, type RuleContext } from '../definition.js'
import { diagnoseAwaited } from '../findings.js'
import { byConditions } from '../generic/rules.js'
import { appliedMember, GITOPS, offRevision, withoutValues } from '../gitops.js'
import { conditionsOf } from '../status.js'
import { hasCurrentSources, outdatedApplication, revisionsIn, shownRevisions } from './progress.js'

const LOCAL_SERVER = /^https:\/\/kubernetes\.default\.svc(\.cluster\.local)?(:443)?\/?$/
const FAILED_PHASES = ['Failed', 'Error']
const NAMED_RESOURCES = 3
// Argo CD does not retry a sync that has failed, but another one may be about to start.
const NEW_SYNC_GRACE_MS = 15_000

function deploysLocally(app: KubeObject): boolean {
  const destination = at(app, 'spec', 'destination')
  return textAt(destination, 'name') === 'in-cluster' || LOCAL_SERVER.test(textAt(destination, 'server'))
}

function isSyncing(app: KubeObject): boolean {
  const phase = textAt(app, 'status', 'operationState', 'phase')
  return Boolean(at(app, 'operation')) || phase === 'Running' || phase === 'Terminating'
}

const isSynced = (app: KubeObject): boolean => textAt(app, 'status', 'sync', 'status') === 'Synced'

function errorOf(app: KubeObject): string {
  // A SyncError repeats the last operation, which is judged by itself.
  const error = conditionsOf(app).find(({ type }) => type.endsWith('Error') && type !== 'SyncError')
  return error ? chained(error.type, withoutValues(error.message)) : ''
}

/** Whether the last sync failed, was of this very commit and spec, and left something undone. */
function hasFailedSync(app: KubeObject): boolean {
  const operation = at(app, 'status', 'operationState')
  const result = at(operation, 'syncResult')
  const hasFailedHook = listAt(result, 'resources').some(
    (resource) => textAt(resource, 'hookType') && FAILED_PHASES.includes(textAt(resource, 'hookPhase')),
  )
  return (
    FAILED_PHASES.includes(textAt(operation, 'phase')) &&
    isDeepStrictEqual(revisionsIn(result), revisionsIn(at(app, 'status', 'sync'))) &&
    hasCurrentSources(app, result) &&
    (!isSynced(app) || hasFailedHook)
  )
}

function named(app: KubeObject, isWanted: (resource: unknown) => boolean): string {
  const resources = listAt(app, 'status', 'resources').filter(isWanted)
  const names = resources.slice(0, NAMED_RESOURCES).map((entry) => {
    return `${textAt(entry, 'kind')}/${textAt(entry, 'name')}${at(entry, 'requiresPruning') ? ' (to be pruned)' : ''}`
  })
  return names.join(', ') + (resources.length > names.length ? ` and ${resources.length - names.length} more` : '')
}

function judgeApplication(app: KubeObject, context: RuleContext): Verdict {
  const error = errorOf(app)
  const outdated = outdatedApplication(app, context)
  if (outdated) return offRevision(pending(chained(outdated, error)))

  const revisions = shownRevisions(app)
  const where = revisions && ` at ${revisions}`
  const message = withoutValues(textAt(app, 'status', 'operationState', 'message'))
  if (isSyncing(app)) {
    const hasBegun = textAt(app, 'status', 'operationState', 'phase') === 'Running'
    return pending(chained(`a sync is under way${where}`, hasBegun ? message : ''))
  }
  if (hasFailedSync(app)) {
    return { ...pending(chained(`the sync failed${where}`, message)), failsAfterMs: NEW_SYNC_GRACE_MS }
  }

  const health = textAt(app, 'status', 'health', 'status')
  const summary = `${textAt(app, 'status', 'sync', 'status')} and ${health || 'of unknown health'}${where}`
  if (error) return pending(chained(summary, error))
  if (!isSynced(app)) {
    const manual = at(app, 'spec', 'syncPolicy', 'automated') ? '' : '; automated sync is off'
    return pending(
      chained(
        summary,
        named(app, (entry) => textAt(entry, 'status') === 'OutOfSync'),
      ) + manual,
    )
  }

  const isLocal = deploysLocally(app)
  // One suspended CronJob makes a whole app Suspended. The members' own rules tell it from a paused rollout.
  const leftToMembers =
    health === 'Suspended' &&
    isLocal &&
    !context.shallow &&
    named(app, (entry) => textAt(entry, 'kind') === CRON_JOB.kind)
  if (health === 'Healthy' || leftToMembers) {
    return ready(isLocal ? summary : `${summary}; it deploys to another cluster, so its members were not checked`)
  }
  return pending(
    chained(
      summary,
      named(app, (entry) => textAt(entry, 'health', 'status') === health && health !== ''),
    ),
  )
}

function memberOf(app: KubeObject, resource: unknown): ObjectMember[] {
  return appliedMember(
    { group: textAt(resource, 'group'), kind: textAt(resource, 'kind') },
    textAt(resource, 'namespace') || textAt(app, 'spec', 'destination', 'namespace'),
    textAt(resource, 'name'),
  )
}

function membersOfApplication(app: KubeObject, context: RuleContext): Member[] {
  if (!deploysLocally(app) || outdatedApplication(app, context)) return []
  const isSettled = isSynced(app) && !isSyncing(app)
  // Until the sync is over, what is out of sync is the last deploy's, and a Job may be about to be replaced.
  const isCurrent = (resource: unknown): boolean =>
    isSettled || (textAt(resource, 'status') === 'Synced' && textAt(resource, 'kind') !== JOB.kind)
  return listAt(app, 'status', 'resources')
    .filter((resource) => !at(resource, 'hook') && !at(resource, 'requiresPruning') && isCurrent(resource))
    .flatMap((resource) => memberOf(app, resource))
}

/** The hooks and resources that the last sync is waiting for, or that made it fail. */
function unfinishedOfSync(app: KubeObject): ObjectMember[] {
  if (!deploysLocally(app)) return []
  return listAt(app, 'status', 'operationState', 'syncResult', 'resources')
    .filter((resource) => ['Running', 'Failed'].includes(textAt(resource, 'hookPhase')))
    .flatMap((resource) => memberOf(app, resource))
}

export const argoKinds = [
  defineKind(
    { group: 'argoproj.io', kind: 'Application' },
    {
      ...GITOPS,
      ...NO_READY_CONDITION,
      judge: judgeApplication,
      members: membersOfApplication,
      diagnose: (app, view) => diagnoseAwaited(unfinishedOfSync(app), view),
      images: (app) => textsAt(app, 'status', 'summary', 'images'),
    },
  ),
  ...project('Argo CD', ['argoproj.io'], {
    ApplicationSet: {
      meaning:
        'Its Applications are generated and up to date, with no error or rollout under way. Their health is not checked.',
      ...NO_READY_CONDITION,
      judge: byConditions({
        all: ['ResourcesUpToDate'],
        ifPresent: ['ParametersGenerated'],
        none: ['ErrorOccurred', 'RolloutProgressing'],
      }),
    },
  }),
]
