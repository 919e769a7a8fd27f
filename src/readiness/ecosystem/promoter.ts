import { listAt, textAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import { oneLine } from '../../model/text.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import { lacking } from './kind-rule.js'

/** GitOps Promoter's `Ready` only says that it could reconcile, also while a change waits to be promoted. */
export function judgePromotions(object: KubeObject): Verdict {
  const environments = object.kind === 'PromotionStrategy' ? listAt(object, 'status', 'environments') : [object.status]
  if (environments.length === 0) return lacking(object, 'environments')
  for (const environment of environments) {
    const [active, proposed] = ['active', 'proposed'].map((side) => textAt(environment, side, 'dry', 'sha'))
    const branch = oneLine(textAt(environment, 'branch')) || 'its environment'
    if (!active || active !== proposed) return pending(`the proposed commit is not active in ${branch} yet`)
  }
  return ready('the proposed commit is active')
}
