// A rule sees what a status says. These definitions add what the cluster shows: parts, edits and owned workloads.
import { fieldsAt } from '../../model/json.js'
import { kindOf } from '../../model/object.js'
import { pending, ready } from '../../model/verdict.js'
import { project, type KindBehavior, type KindDefinition, type Rule } from '../definition.js'
import { anyKind, hasFacts } from './conventions.js'
import { freshEdit } from './edits.js'
import { OWNS_WORKLOADS, workloadsOf } from './owned.js'
import { OWNS_PODS } from './owned-pods.js'
import { rejectionIn } from './part-signals.js'
import { runsOnce } from './vocabulary.js'

export interface Row extends KindBehavior {
  readonly meaning: string
  readonly source: string
  /** No status from before an edit can mislead: the rule tells by itself, or needs no status. */
  readonly skipsEditHold?: true
}

function withEvidence(row: Row): Rule {
  return (object, context) => {
    const verdict = row.judge(object, context)
    if (verdict.state !== 'ready') return verdict
    const rejection = rejectionIn(fieldsAt(object, 'status'))
    if (rejection) return pending(rejection)
    return row.skipsEditHold ? verdict : (freshEdit(object, context.view) ?? verdict)
  }
}

/** As `project`, for rules that read only a few fields of a status. */
export function operator(
  name: string,
  groups: readonly string[],
  rows: Readonly<Record<string, Row>>,
): KindDefinition[] {
  const judged = Object.entries(rows).map(
    ([key, row]) => [key, { ...(row.makes ? {} : OWNS_PODS), ...row, judge: withEvidence(row) }] as const,
  )
  return project(name, groups, Object.fromEntries(judged))
}

/** The definition of every kind that has none of its own. */
export const unknownKind: KindDefinition = {
  ...anyKind,
  ...OWNS_WORKLOADS,
  ...OWNS_PODS,
  prefetch(ref, view) {
    OWNS_WORKLOADS.prefetch?.(ref, view)
    view.prefetchSchema(ref)
  },
  judge(object, context) {
    const verdict = anyKind.judge(object, context)
    const { workloads, isComplete } = workloadsOf(object, context)
    const isWritten = hasFacts(object)
    const mayProve = verdict.lack !== undefined && isWritten && isComplete && !runsOnce(kindOf(object).kind)
    const proved =
      mayProve && workloads.length > 0 ? ready('its status gives no verdict, so what it owns decides') : verdict
    // With neither a status nor a workload, nothing can be left from before an edit.
    const mayBeLeftOver = proved.state === 'ready' && (isWritten || workloads.length > 0)
    return (mayBeLeftOver ? freshEdit(object, context.view) : undefined) ?? proved
  },
}
