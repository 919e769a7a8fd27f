import { managersOf } from '../../model/managed-fields.js'
import { annotationOf, controllerOf, labelOf, namespaceOf, type KubeObject } from '../../model/object.js'
import type { Change } from '../../model/result.js'
import { quoted } from '../../model/text.js'

// An undo behind the back of what manages a workload is reverted, or leaves that tool's record and the rest of the
// deploy as they were. The outermost tool decides, as Flux and Pulumi also install Helm releases.

export type WayBack = Pick<Change, 'advice' | 'command'>

function gitOpsToolOf(workload: KubeObject): string | undefined {
  if (['kustomize', 'helm'].some((part) => labelOf(workload, `${part}.toolkit.fluxcd.io/name`))) return 'Flux'
  const isTracked =
    annotationOf(workload, 'argocd.argoproj.io/tracking-id') || labelOf(workload, 'argocd.argoproj.io/instance')
  return isTracked || managersOf(workload).some((name) => name.startsWith('argocd')) ? 'Argo CD' : undefined
}

const isPulumis = (workload: KubeObject): boolean =>
  labelOf(workload, 'app.kubernetes.io/managed-by') === 'pulumi' ||
  managersOf(workload).some((name) => name.startsWith('pulumi-'))

/** How to roll the workload back, if that is not for `kubectl` to do. */
export function managedWayBack(workload: KubeObject): WayBack | undefined {
  const owner = controllerOf(workload)
  if (owner) return { advice: `Revert the change in ${owner.kind} ${owner.name}, which would overwrite an undo here.` }
  const tool = gitOpsToolOf(workload)
  if (tool) return { advice: `Revert the change in Git. ${tool} manages this, and would overwrite an undo.` }
  if (isPulumis(workload)) {
    return { advice: "Revert the change and run pulumi up again. An undo would not be in the stack's state." }
  }
  const release = annotationOf(workload, 'meta.helm.sh/release-name')
  if (!release) return undefined
  const namespace = annotationOf(workload, 'meta.helm.sh/release-namespace') || namespaceOf(workload)
  return {
    // Without a number, `helm rollback` takes the revision before, which may be another that failed.
    advice:
      'Helm manages this, and has its own revision numbers. Find the last good one, and give it to helm rollback with the same flags',
    command: `helm history ${quoted(release)} -n ${quoted(namespace)}`,
  }
}
