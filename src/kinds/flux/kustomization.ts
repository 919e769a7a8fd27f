import { at, listAt, textAt } from '../../model/json.js'
import type { Member } from '../../model/member.js'
import { namespaceOf, type KubeObject } from '../../model/object.js'
import { chained } from '../../model/text.js'
import { pending, type Verdict } from '../../model/verdict.js'
import { defineKind, type RuleContext } from '../definition.js'
import { appliedMember, GITOPS, isRevision, shortRevision, withoutValues } from '../gitops.js'
import { staleGeneration } from '../status.js'
import { artifactRevision, behindPush, sourceAt } from './source.js'
import { appliesLocally, currentCondition, fluxVerdict } from './status.js'

export const KUSTOMIZATION = { group: 'kustomize.toolkit.fluxcd.io', kind: 'Kustomization' }

const appliedRevision = (kustomization: KubeObject): string => textAt(kustomization, 'status', 'lastAppliedRevision')

const attemptedRevision = (kustomization: KubeObject): string =>
  textAt(kustomization, 'status', 'lastAttemptedRevision') || appliedRevision(kustomization)

/** Why the status is not yet about the wanted revision, if it is not. */
export function outdatedKustomization(kustomization: KubeObject, context: RuleContext): string | undefined {
  const attempted = attemptedRevision(kustomization)
  const position = `at ${shortRevision(attempted) || 'no revision'}`
  const { revision } = context
  if (revision) {
    // An OCI artifact also records the commit that it was built from.
    const origin =
      attempted === appliedRevision(kustomization) && textAt(kustomization, 'status', 'lastAppliedOriginRevision')
    const isThere = isRevision(attempted, revision) || (origin && isRevision(origin, revision))
    return isThere ? undefined : `${position}, waiting for ${shortRevision(revision)}`
  }
  const reference = at(kustomization, 'spec', 'sourceRef')
  const behind = behindPush(attempted, reference, namespaceOf(kustomization), context)
  if (behind || !attempted || at(kustomization, 'spec', 'suspend')) return behind
  const fetched = artifactRevision(sourceAt(reference, namespaceOf(kustomization), context))
  return fetched && fetched !== attempted ? `${position}, but its source has ${shortRevision(fetched)}` : undefined
}

/** Whether the objects of the attempted revision and the current spec are in the cluster, healthy or not. */
export function hasApplied(kustomization: KubeObject): boolean {
  const attempted = attemptedRevision(kustomization)
  const readiness = currentCondition(kustomization, 'Ready')
  if (!readiness) return false
  if (attempted === appliedRevision(kustomization) && !staleGeneration(kustomization)) return true
  // Health checks start once all is applied, and lastAppliedRevision moves only when they pass.
  const health = currentCondition(kustomization, 'Healthy')
  return (
    readiness.reason === 'HealthCheckFailed' || (health?.status === 'Unknown' && health.message.includes(attempted))
  )
}

function judgeKustomization(kustomization: KubeObject, context: RuleContext): Verdict {
  const revision = shortRevision(attemptedRevision(kustomization))
  const verdict = fluxVerdict(kustomization, {
    revision,
    outdated: outdatedKustomization(kustomization, context),
    explain: ({ reason, message }) => chained(reason, shortRevision(withoutValues(message))),
  })
  return verdict.state === 'ready' && !hasApplied(kustomization) ? pending(`applying ${revision}`) : verdict
}

/** An id is `NAMESPACE_NAME_GROUP_KIND`. Only the name can hold underscores, and two of them stand for a colon. */
function inventoryMember(id: string): Member[] {
  const [namespace = '', ...rest] = id.split('_')
  const [group = '', kind = ''] = rest.splice(-2)
  return appliedMember({ group, kind }, namespace, rest.join('_').replaceAll('__', ':'))
}

function membersOfKustomization(kustomization: KubeObject, context: RuleContext): Member[] {
  const isCurrent = hasApplied(kustomization) && !outdatedKustomization(kustomization, context)
  if (!isCurrent || !appliesLocally(kustomization)) return []
  return listAt(kustomization, 'status', 'inventory', 'entries').flatMap((entry) =>
    inventoryMember(textAt(entry, 'id')),
  )
}

export const kustomization = defineKind(KUSTOMIZATION, {
  ...GITOPS,
  judge: judgeKustomization,
  members: membersOfKustomization,
})
