import { at, listAt, textAt } from '../model/json.js'
import type { Judging } from '../model/judging.js'
import type { Member, ObjectMember } from '../model/member.js'
import type { KubeObject } from '../model/object.js'
import { deploysLocally, isSynced, isSyncing } from '../readiness/gitops/argo-application.js'
import { outdatedApplication } from '../readiness/gitops/argo-progress.js'
import { appliedMember } from './applied.js'

function memberOf(app: KubeObject, resource: unknown): ObjectMember[] {
  return appliedMember(
    { group: textAt(resource, 'group'), kind: textAt(resource, 'kind') },
    textAt(resource, 'namespace') || textAt(app, 'spec', 'destination', 'namespace'),
    textAt(resource, 'name'),
  )
}

export function membersOfApplication(app: KubeObject, judging: Judging): Member[] {
  if (!deploysLocally(app) || outdatedApplication(app, judging)) return []
  const isSettled = isSynced(app) && !isSyncing(app)
  // Until the sync is over, what is out of sync is the last deploy's, and a Job may be about to be replaced.
  const isCurrent = (resource: unknown): boolean =>
    isSettled || (textAt(resource, 'status') === 'Synced' && textAt(resource, 'kind') !== 'Job')
  return listAt(app, 'status', 'resources')
    .filter((resource) => !at(resource, 'hook') && !at(resource, 'requiresPruning') && isCurrent(resource))
    .flatMap((resource) => memberOf(app, resource))
}

/** The hooks and resources that the last sync is waiting for, or that made it fail. */
export function unfinishedOfSync(app: KubeObject): ObjectMember[] {
  if (!deploysLocally(app)) return []
  return listAt(app, 'status', 'operationState', 'syncResult', 'resources')
    .filter((resource) => ['Running', 'Failed'].includes(textAt(resource, 'hookPhase')))
    .flatMap((resource) => memberOf(app, resource))
}
