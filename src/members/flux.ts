import { listAt, textAt } from '../model/json.js'
import type { Judging } from '../model/judging.js'
import type { Member, ReleaseMember } from '../model/member.js'
import { nameOf, namespaceOf, type KubeObject } from '../model/object.js'
import { latestSnapshot, outdatedHelmRelease } from '../readiness/gitops/flux-helm-release.js'
import { hasApplied, outdatedKustomization } from '../readiness/gitops/flux-kustomization.js'
import { appliesLocally, holds } from '../readiness/gitops/flux-status.js'
import { appliedMember } from './applied.js'

const LONGEST_RELEASE_NAME = 53

/** An id is `NAMESPACE_NAME_GROUP_KIND`. Only the name can hold underscores, and two of them stand for a colon. */
function inventoryMember(id: string): Member[] {
  const [namespace = '', ...rest] = id.split('_')
  const [group = '', kind = ''] = rest.splice(-2)
  return appliedMember({ group, kind }, namespace, rest.join('_').replaceAll('__', ':'))
}

export function membersOfKustomization(kustomization: KubeObject, judging: Judging): Member[] {
  const isCurrent = hasApplied(kustomization) && !outdatedKustomization(kustomization, judging)
  if (!isCurrent || !appliesLocally(kustomization)) return []
  return listAt(kustomization, 'status', 'inventory', 'entries').flatMap((entry) =>
    inventoryMember(textAt(entry, 'id')),
  )
}

function releaseNameOf(release: KubeObject): string {
  const name =
    textAt(latestSnapshot(release), 'name') ||
    textAt(release, 'spec', 'releaseName') ||
    [textAt(release, 'spec', 'targetNamespace'), nameOf(release)].filter(Boolean).join('-')
  if (name.length <= LONGEST_RELEASE_NAME) return name
  // Loaded here, since few runs need it and every run would pay for an import.
  const { createHash } = process.getBuiltinModule('node:crypto')
  return `${name.slice(0, 40)}-${createHash('sha256').update(name).digest('hex').slice(0, 12)}`
}

/** The Helm release that Flux keeps for a HelmRelease. */
export function releaseOf(release: KubeObject): ReleaseMember {
  const namespace =
    textAt(release, 'status', 'storageNamespace') || textAt(release, 'spec', 'storageNamespace') || namespaceOf(release)
  return { type: 'release', name: releaseNameOf(release), namespace }
}

export function membersOfHelmRelease(release: KubeObject, judging: Judging): Member[] {
  // A failed revision is final for Helm, but not while Flux still retries it.
  const isSettled =
    holds(release, 'Ready') || (holds(release, 'Stalled') && textAt(latestSnapshot(release), 'status') === 'failed')
  return isSettled && appliesLocally(release) && !outdatedHelmRelease(release, judging) ? [releaseOf(release)] : []
}
