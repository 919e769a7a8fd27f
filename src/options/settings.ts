import { InputError } from '../model/errors.js'
import type { Options } from '../model/options.js'
import { isDeploy, type Condition, type Subject, type Target, type UserRule } from '../model/target.js'
import { Budget } from './budget.js'
import { prepareCel } from './conditions/cel.js'
import { parseConditions } from './conditions/parse.js'
import { parseRules } from './rules.js'
import { readOptions, type OptionValues } from './table.js'
import { parseTargets, parseTargetWords } from './targets/lines.js'
import { mayNameObject } from './targets/subjects.js'

/** The options, checked and typed. */
export interface Settings extends Omit<OptionValues, 'resources' | 'conditions' | 'pulumiStack' | 'rules' | 'drain'> {
  readonly targets: readonly Target[]
  readonly rules: readonly UserRule[]
  /** What the run's expressions may cost. Judge each object inside its `meter`. */
  readonly budget: Budget
}

/** `words` are the command line's one target line. */
export async function readSettings(options: Options, words: readonly string[] = []): Promise<Settings> {
  const { resources, conditions, pulumiStack, rules, drain, ...values } = readOptions(options)
  if (rules.trim() || /cel/i.test([conditions, resources, ...words].join())) await prepareCel()

  const targets = [
    ...(words.length > 0 ? [parseTargetWords(words)] : []),
    ...parseTargets(resources),
    ...(pulumiStack ? [parseTargetWords([`--pulumi-stack=${pulumiStack}`])] : []),
  ]
  if (targets.length === 0) {
    throw new InputError('Nothing to wait for. Give resources, such as "deployment/web -n shop", or pulumi-stack.')
  }
  return {
    ...values,
    targets: withConditions(targets, conditions ? parseConditions(conditions) : []).map((target) =>
      drain ? { ...target, drain: target.drain ?? 'input' } : target,
    ),
    rules: rules.trim() ? parseRules(rules) : [],
    budget: new Budget(),
  }
}

function takesConditions(subject: Subject): boolean {
  return subject.type === 'path' ? mayNameObject(subject.path) : subject.type !== 'site' && !isDeploy(subject)
}

function withConditions(targets: readonly Target[], conditions: readonly Condition[]): readonly Target[] {
  if (conditions.length === 0) return targets
  const isOpen = (target: Target): boolean =>
    target.expectation.conditions.length === 0 && target.subjects.some(takesConditions)
  if (!targets.some(isOpen)) {
    throw new InputError(
      'conditions has nothing to apply to: it is for objects and sets on lines without --for, and not for the members ' +
        'of a file, release or stack. Remove it, or name the objects.',
    )
  }
  const asksForMore = ({ expectation }: Target): boolean => expectation.exports.length + expectation.images.length > 0
  const contradicted = conditions.some(({ form }) => form === 'delete') && targets.filter(isOpen).find(asksForMore)
  if (contradicted) {
    throw new InputError(
      `resources, line ${contradicted.line}: --export and --image cannot go with the condition "delete".`,
    )
  }
  return targets.map((target) =>
    isOpen(target) ? { ...target, expectation: { ...target.expectation, conditions } } : target,
  )
}
