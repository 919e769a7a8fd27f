import { listAt, textAt } from '../../model/json.js'
import type { Judging } from '../../model/judging.js'
import { DEPLOYMENT } from '../../model/kinds.js'
import { namespaceOf, type KubeObject } from '../../model/object.js'
import { chained, oneLine } from '../../model/text.js'
import { pending, type Verdict } from '../../model/verdict.js'
import { conditionOf } from '../status.js'
import { byPhase } from './kind-rule.js'

const judgeLastAnalysis = byPhase({ ready: ['Initialized', 'Succeeded'], failed: ['Failed'] })

/** Flagger looks at its target once an interval. Until then, the phase is that of the previous release. */
export function judgeCanary(canary: KubeObject, { view, shallow }: Judging): Verdict {
  const verdict = judgeLastAnalysis(canary)
  const name = textAt(canary, 'spec', 'targetRef', 'name')
  const isSettled = verdict.state !== 'pending' || verdict.failsAfterMs !== undefined
  if (isSettled && !shallow && name && textAt(canary, 'spec', 'targetRef', 'kind') === DEPLOYMENT.kind) {
    const [target] = view.peek(DEPLOYMENT, namespaceOf(canary), { name }) ?? []
    const progress = listAt(target, 'status', 'conditions').find((entry) => textAt(entry, 'type') === 'Progressing')
    if (Date.parse(textAt(progress, 'lastUpdateTime')) > Date.parse(textAt(canary, 'status', 'lastTransitionTime'))) {
      return pending(`Deployment ${oneLine(name)} has changed since the last analysis, and the next has not begun`)
    }
  }
  return { ...verdict, reason: chained(verdict.reason, oneLine(conditionOf(canary, 'Promoted')?.message ?? '')) }
}
