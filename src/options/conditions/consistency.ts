import { InputError } from '../../model/errors.js'
import type { Condition } from '../../model/target.js'
import { quote } from '../../model/text.js'
import { splitPathTest } from './quoting.js'

const ALL_HOLD = 'All conditions must hold together'

/** Refuses conditions that can never hold together, which is how an attempt at "or" looks. */
export function checkConsistency(conditions: readonly Condition[], failWhen: readonly Condition[]): void {
  if (conditions.some(({ form }) => form === 'delete') && conditions.some(({ form }) => form !== 'delete')) {
    throw new InputError(`${ALL_HOLD}, and nothing else can hold with delete.`)
  }
  const demands = new Map<string, string>()
  for (const { subject, value } of conditions.flatMap(demandOf)) {
    if ((demands.get(subject) ?? value) !== value) {
      throw new InputError(`${ALL_HOLD}, but ${quote(subject)} is given two values. For "or", use cel=.`)
    }
    demands.set(subject, value)
  }
  if (demands.get('condition=complete') === 'true' && demands.get('condition=failed') === 'true') {
    throw new InputError(
      `${ALL_HOLD}, and condition=complete and condition=failed never do. ` +
        'Plain job/NAME waits until the Job is complete, and fails as soon as it has failed.',
    )
  }
  for (const condition of failWhen) {
    if (KEYWORD_FORMS.includes(condition.form)) {
      throw new InputError(`--fail-when takes condition=, jsonpath= or cel=, not ${condition.form}.`)
    }
    const same = demandOf(condition).find(({ subject, value }) => demands.get(subject) === value)
    if (same) throw new InputError(`--for and --fail-when ask the same of ${quote(same.subject)}.`)
  }
}

const KEYWORD_FORMS: readonly Condition['form'][] = ['ready', 'create', 'delete', 'address']

function demandOf(condition: Condition): { subject: string; value: string }[] {
  if (condition.form === 'condition') {
    return [{ subject: `condition=${condition.type.toLowerCase()}`, value: condition.status.toLowerCase() }]
  }
  if (condition.form !== 'jsonpath') return []
  const { path, rest } = splitPathTest(condition.text.slice('jsonpath='.length))
  return rest ? [{ subject: path, value: rest }] : []
}
