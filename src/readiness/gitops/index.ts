import type { RuleTable } from '../../model/judging.js'
import { ARGO_APPLICATION, FLUX_HELM_RELEASE, FLUX_KUSTOMIZATION } from '../../model/kinds.js'
import { kindKey } from '../../model/object.js'
import { judgeApplication } from './argo-application.js'
import { judgeHelmRelease } from './flux-helm-release.js'
import { judgeKustomization } from './flux-kustomization.js'

export const gitopsRules: RuleTable = {
  [kindKey(ARGO_APPLICATION)]: judgeApplication,
  [kindKey(FLUX_KUSTOMIZATION)]: judgeKustomization,
  [kindKey(FLUX_HELM_RELEASE)]: judgeHelmRelease,
}
