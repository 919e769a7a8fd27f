import type { RuleTable } from '../../model/judging.js'
import { ARGO_APPLICATION, FLUX_HELM_RELEASE, FLUX_KUSTOMIZATION } from '../../model/kinds.js'
import { isKind, kindKey, kindOf, type KubeObject } from '../../model/object.js'
import type { StatusCondition } from '../status.js'
import { judgeApplication } from './argo-application.js'
import { helmMessageOf, judgeHelmRelease } from './flux-helm-release.js'
import { judgeKustomization } from './flux-kustomization.js'
import { withoutValues } from './quoting.js'

export const gitopsRules: RuleTable = {
  [kindKey(ARGO_APPLICATION)]: judgeApplication,
  [kindKey(FLUX_KUSTOMIZATION)]: judgeKustomization,
  [kindKey(FLUX_HELM_RELEASE)]: judgeHelmRelease,
}

export const isGitops = (object: KubeObject): boolean => Object.hasOwn(gitopsRules, kindKey(kindOf(object)))

/** The object's condition, without the values that a GitOps controller's message can quote. */
export function showable(condition: StatusCondition, object: KubeObject): StatusCondition {
  if (isKind(object, FLUX_HELM_RELEASE)) return { ...condition, message: helmMessageOf(condition) }
  return isGitops(object) ? { ...condition, message: withoutValues(condition.message) } : condition
}
