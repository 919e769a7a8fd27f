import { at, textAt } from '../../model/json.js'
import type { Judging } from '../../model/judging.js'
import { namespaceOf, type KubeObject } from '../../model/object.js'
import { chained } from '../../model/text.js'
import { pending, type Verdict } from '../../model/verdict.js'
import { staleGeneration } from '../status.js'
import { artifactRevision, behindPush, sourceAt } from './flux-source.js'
import { currentCondition, fluxVerdict } from './flux-status.js'
import { withoutValues } from './quoting.js'
import { isRevision, shortRevision } from './revision.js'

const appliedRevision = (kustomization: KubeObject): string => textAt(kustomization, 'status', 'lastAppliedRevision')

const attemptedRevision = (kustomization: KubeObject): string =>
  textAt(kustomization, 'status', 'lastAttemptedRevision') || appliedRevision(kustomization)

/** Why the status is not yet about the wanted revision, if it is not. */
export function outdatedKustomization(kustomization: KubeObject, judging: Judging): string | undefined {
  const attempted = attemptedRevision(kustomization)
  const position = `at ${shortRevision(attempted) || 'no revision'}`
  const { revision } = judging
  if (revision) {
    // An OCI artifact also records the commit that it was built from.
    const origin =
      attempted === appliedRevision(kustomization) && textAt(kustomization, 'status', 'lastAppliedOriginRevision')
    const isThere = isRevision(attempted, revision) || (origin && isRevision(origin, revision))
    return isThere ? undefined : `${position}, waiting for ${shortRevision(revision)}`
  }
  const reference = at(kustomization, 'spec', 'sourceRef')
  const behind = behindPush(attempted, reference, namespaceOf(kustomization), judging)
  if (behind || !attempted || at(kustomization, 'spec', 'suspend')) return behind
  const fetched = artifactRevision(sourceAt(reference, namespaceOf(kustomization), judging))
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

export function judgeKustomization(kustomization: KubeObject, judging: Judging): Verdict {
  const revision = shortRevision(attemptedRevision(kustomization))
  const verdict = fluxVerdict(kustomization, {
    revision,
    outdated: outdatedKustomization(kustomization, judging),
    explain: ({ reason, message }) => chained(reason, shortRevision(withoutValues(message))),
  })
  return verdict.state === 'ready' && !hasApplied(kustomization) ? pending(`applying ${revision}`) : verdict
}
