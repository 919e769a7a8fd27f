import { parseYaml } from '../files/yaml.js'
import { InputError } from '../model/errors.js'
import { at, isFields, type Fields } from '../model/json.js'
import { groupOf, kindKey, type GroupKind, type KubeObject } from '../model/object.js'
import type { UserRule } from '../model/target.js'
import { nearest } from '../model/text.js'
import { failed, pending, ready, type Verdict } from '../model/verdict.js'
import { compileCel, type CelProgram } from './conditions/cel.js'

const KEYS = ['apiVersion', 'kind', 'current', 'failed', 'inProgress']
const FORM = 'A rule has apiVersion, kind and current, and may have failed and inProgress.'
const API_VERSION = /^(?:[a-z\d.-]+\/[a-z\d]+|v\d+)$/i

type Expression = Readonly<{ key: string; text: string; evaluate: CelProgram }>

/** The `rules` input: a YAML list in the form of Flux's `healthCheckExprs`. */
export function parseRules(text: string): UserRule[] {
  const entries = parseYaml(text, 'rules').flatMap((document) => at(document, 'healthCheckExprs') ?? document)
  const numbers = new Map<string, number>()
  return entries.map((entry, index) => {
    const label = `rules, rule ${index + 1}`
    const rule = parseRule(entry, label)
    const key = kindKey(rule.kind)
    const earlier = numbers.get(key.toLowerCase())
    if (earlier) throw new InputError(`${label}: rule ${earlier} is for ${key} too. Keep one; it covers every version.`)
    numbers.set(key.toLowerCase(), index + 1)
    return rule
  })
}

function parseRule(entry: unknown, label: string): UserRule {
  if (!isFields(entry)) throw new InputError(`${label}: expected a YAML list of rules. ${FORM}`)
  const unknownKey = Object.keys(entry).find((key) => !KEYS.includes(key))
  if (unknownKey !== undefined) {
    const meant = nearest(unknownKey, KEYS)
    throw new InputError(`${label}: unknown key "${unknownKey}". ${meant ? `Did you mean "${meant}"?` : FORM}`)
  }
  const kind = kindIn(entry, label)
  const compile = (key: string): Expression => {
    const text = textIn(entry, key, `${label} (${kind.kind})`)
    const evaluate = compileCel(text, `${label} (${kind.kind}), ${key}`)
    return { key, text: text.replace(/\s+/g, ' '), evaluate }
  }
  const optional = ['inProgress', 'failed'].filter((key) => (entry[key] ?? '') !== '')
  const expressions = [...optional, 'current'].map(compile)
  return { kind, judge: (object) => judge(object, expressions) }
}

function kindIn(entry: Fields, label: string): GroupKind {
  const apiVersion = textIn(entry, 'apiVersion', label)
  if (!API_VERSION.test(apiVersion)) {
    throw new InputError(`${label}: apiVersion "${apiVersion}" is not GROUP/VERSION, such as example.com/v1.`)
  }
  const kind = textIn(entry, 'kind', label)
  if (!/^[A-Z][A-Za-z\d-]*$/.test(kind)) {
    throw new InputError(`${label}: kind "${kind}" is not a kind as a manifest spells it, such as Database.`)
  }
  return { group: groupOf(apiVersion).toLowerCase(), kind }
}

function textIn(entry: Fields, key: string, label: string): string {
  const value = entry[key] ?? ''
  if (typeof value !== 'string' && typeof value !== 'boolean') {
    throw new InputError(`${label}: ${key} must be text. Put it in quotes.`)
  }
  const text = String(value).trim()
  if (!text) throw new InputError(`${label}: ${key} is missing. ${FORM}`)
  return text
}

/** In Flux's order. An expression that cannot be evaluated does not hide a failure, but it keeps the object pending. */
function judge(object: KubeObject, expressions: readonly Expression[]): Verdict {
  let problem: string | undefined
  let reason = ''
  for (const { key, text, evaluate } of expressions) {
    const result = evaluate(object)
    if ('problem' in result) {
      problem ??= `your rule's ${key} cannot be evaluated yet: ${result.problem}`
      continue
    }
    reason = `your rule's ${key} is ${String(result.value)}: ${text}`
    if (!result.value) continue
    if (key === 'failed') return failed(reason)
    if (key === 'inProgress') return pending(reason)
    if (!problem) return ready(reason)
  }
  return pending(problem ?? reason)
}
