import type { Judging } from '../model/judging.js'
import { ARGO_APPLICATION, FLUX_HELM_RELEASE, FLUX_KUSTOMIZATION, INGRESS } from '../model/kinds.js'
import type { Member } from '../model/member.js'
import { kindKey, kindOf, type KubeObject } from '../model/object.js'
import { certificatesFor } from '../readiness/ecosystem/certificates.js'
import { membersOfApplication } from './argo.js'
import { membersOfHelmRelease, membersOfKustomization } from './flux.js'

const READERS = new Map<string, (object: KubeObject, judging: Judging) => readonly Member[]>([
  [kindKey(ARGO_APPLICATION), membersOfApplication],
  [kindKey(FLUX_KUSTOMIZATION), membersOfKustomization],
  [kindKey(FLUX_HELM_RELEASE), membersOfHelmRelease],
  [kindKey(INGRESS), certificatesFor],
])

/**
 * What has to be ready with an object. A member's failure ends the wait, so there are none while the object still
 * describes an earlier commit or spec.
 */
export function membersOf(object: KubeObject, judging: Judging): readonly Member[] {
  return judging.shallow ? [] : (READERS.get(kindKey(kindOf(object)))?.(object, judging) ?? [])
}
