import { fieldsAt, isFields } from '../model/json.js'
import type { Judging, Rule } from '../model/judging.js'
import { kindKey, kindOf, type GroupKind, type KubeObject } from '../model/object.js'
import { pending, ready, type State, type Verdict } from '../model/verdict.js'
import { builtinRules } from './builtin/index.js'
import { isBuiltinStatusless } from './builtin/statusless.js'
import { judgeByConventions } from './ecosystem/conventions.js'
import { ecosystemRuleFor } from './ecosystem/index.js'
import { gitopsRules, isGitops } from './gitops/index.js'
import { isOffRevision } from './gitops/revision.js'
import { staleGeneration, terminating } from './status.js'

function ruleFor(kind: GroupKind): Rule | undefined {
  const key = kindKey(kind)
  return [builtinRules, gitopsRules].find((table) => Object.hasOwn(table, key))?.[key] ?? ecosystemRuleFor(kind)
}

/** What `ready` means for any object. Each kind's rule checks the generation itself, as kinds differ in that. */
export function judgeReadiness(object: KubeObject, judging: Judging): Verdict {
  const leaving = terminating(object)
  if (leaving) return leaving

  const kind = kindOf(object)
  const key = kindKey(kind)
  const userRule = judging.rules.find((rule) => kindKey(rule.kind) === key)
  if (userRule) {
    const own = isGitops(object) ? gitopsRules[key]?.(object, judging) : undefined
    return own && isOffRevision(own) ? own : (staleGeneration(object) ?? userRule.judge(object))
  }

  const rule = ruleFor(kind)
  if (rule) return rule(object, judging)

  if (isBuiltinStatusless(kind)) return ready('exists')
  const isBlank = Object.keys(fieldsAt(object, 'status')).length === 0
  if (isBlank && judging.view.hasStatus(kind) === false) return ready('exists; its kind has no status')
  return judgeByConventions(object)
}

const ALONE: Judging = {
  view: { get: () => undefined, list: () => [], peek: () => undefined, hasStatus: () => undefined },
  shallow: true,
  member: false,
  rules: [],
  isAwaited: () => false,
}

/** Judges one object by itself, without reading anything else. */
export function assess(object: unknown): { state: State; reason: string } {
  const { state, reason } =
    isFields(object) && kindOf(object).kind
      ? judgeReadiness(object, ALONE)
      : pending('not a Kubernetes object: it needs an apiVersion and a kind')
  return { state, reason }
}
