import { InputError, locating } from '../../model/errors.js'
import type { Condition } from '../../model/target.js'
import { didYouMean, nearest, quote, shorten } from '../../model/text.js'
import { endOfBraces, physicalLines, refuseCurlyQuotes, refuseVariable, unquote, VARIABLE } from '../words.js'
import { celTest } from './cel.js'
import { compilePath, type Select } from './jsonpath.js'
import { observeMatches } from './matches.js'

const KEYWORDS = ['ready', 'create', 'delete', 'address'] as const
const PREFIXES = ['condition=', 'jsonpath=', 'cel=']
const STATUSES = ['True', 'False', 'Unknown']
const WORD = /^[A-Za-z0-9][\w./:-]{0,315}$/
const LINE_FLAG = /\s(?:-[nlA]|--(?:all|all-namespaces|namespace|selector|field-selector|timeout|for))(?:[\s=]|$)/

/** One condition, as it follows `--for`. `compile` reads the path, for callers with another JSONPath dialect. */
export function parseCondition(given: string, compile: (path: string) => Select = compilePath): Condition {
  const text = unquote(given)
  const keyword = KEYWORDS.find((word) => word === text.toLowerCase())
  if (keyword) return { form: keyword, text: keyword }
  const equals = text.indexOf('=')
  const [head, rest] = equals < 0 ? [text, ''] : [text.slice(0, equals).trim(), text.slice(equals + 1).trim()]
  for (const part of [head, unquote(rest)]) refuseCurlyQuotes(part)
  const form = head.toLowerCase()
  if (PREFIXES.includes(`${form}=`) && !rest) throw new InputError(`Something must follow ${form}=.`)
  if (form === 'condition') return statusCondition(rest)
  if (form === 'jsonpath') return pathCondition(rest, compile)
  if (form === 'cel') return { form, text: `cel=${unquote(rest)}`, test: celTest(unquote(rest)) }
  refuseMisspelling(head, equals < 0 ? undefined : rest)
  return statusCondition(text)
}

/** The `conditions` input: one a line. */
export function parseConditions(text: string): Condition[] {
  const conditions: Condition[] = []
  let begun = ''
  // The blank line ends a continuation that nothing follows.
  for (const [index, physical] of [...physicalLines(text, 'conditions'), ''].entries()) {
    const code = withoutComment(physical)
    if (code.endsWith('\\')) {
      begun += code.slice(0, -1)
      continue
    }
    const line = `${begun}${code}`.trim().replace(/^-\s+/, '')
    begun = ''
    if (!line) continue
    const condition = unquote(line).replace(/^--for(?:=|\s+)/, '')
    conditions.push(locating(`conditions, line ${index + 1}`, () => parseLoneCondition(condition)))
  }
  locating('conditions', () => {
    checkConsistency(conditions, [])
  })
  return conditions
}

function withoutComment(line: string): string {
  for (const { 0: piece, index } of line.matchAll(/\\.|"(?:\\.|[^\\"])*"?|'[^']*'?|(?<!\S)#/g)) {
    if (piece === '#') return line.slice(0, index)
  }
  return line
}

/** A condition that no shell has cut out of a line, so the rest of a command may still cling to it. */
export function parseLoneCondition(text: string, compile?: (path: string) => Select): Condition {
  const outsideQuotes = text.replace(/"[^"]*"|'[^']*'/g, '')
  if (/^jsonpath=/i.test(text) && LINE_FLAG.test(outsideQuotes)) {
    throw new InputError(
      'The condition is followed by flags. Move them to a target line, with the condition after --for.',
    )
  }
  return parseCondition(text, compile)
}

function pathCondition(given: string, compile: (path: string) => Select): Condition {
  const { path, rest } = splitPathTest(unquote(given))
  const select = compile(path)
  // The value is never quoted back, since it may be one of a Secret's.
  if (/^(?:[!<>]|==)/.test(rest)) {
    throw new InputError(`${quote(path)} can only be followed by one "=". To compare in other ways, use cel=.`)
  }
  if (rest && !rest.startsWith('=')) throw new InputError(`Only "=VALUE" can follow the path ${quote(path)}.`)
  const expected = rest ? unquote(rest.slice(1)) : undefined
  if (expected === '') {
    throw new InputError(`No value follows ${quote(`${path}=`)}. Leave out the "=" to wait for any value.`)
  }
  if (expected !== undefined && VARIABLE.exec(expected)?.[0] === expected) refuseVariable(expected)
  return {
    form: 'jsonpath',
    text: `jsonpath=${path}${expected === undefined ? '' : `=${expected}`}`,
    test: (object) => observeMatches(object, path, select(object), expected),
  }
}

/** The path and the value of what follows `jsonpath=`. */
function splitPathTest(text: string): { path: string; rest: string } {
  const mark = /^['"]/.exec(text)?.[0] ?? ''
  let end = text[mark.length] === '{' ? endOfBraces(text, mark.length) : endOfBarePath(text)
  if (end < 0) end = endOfBarePath(text)
  else if (mark && text[end] === mark) end++
  const path = text.slice(0, end).trim()
  const inner = mark && path.endsWith(mark) ? path.slice(1, -1) : path
  return { path: mark === '"' ? inner.replaceAll('\\"', '"') : inner, rest: text.slice(end).trim() }
}

function endOfBarePath(text: string): number {
  let depth = 0
  for (let index = 0; index < text.length; index++) {
    const char = text.charAt(index)
    if (char === '[') depth++
    else if (char === ']') depth--
    else if (depth <= 0 && '=!<>'.includes(char)) return index
  }
  return text.length
}

function statusCondition(given: string): Condition {
  refuseVariable(given)
  const text = unquote(given)
  const [, first = '', line] = /^(\S+)\s+(\S.*)$/s.exec(text) ?? []
  if (line !== undefined && !first.endsWith('=') && !/^[=|&,]|^(?:or|and)\s/i.test(line)) {
    const remedy = line.includes('--for')
      ? 'Give each condition a line of its own.'
      : `As a target line, that is: ${shorten(line.replace(/(--(?:token|password))[=\s]\s*\S*/g, '$1'))} --for=condition=${shorten(first)}`
    throw new InputError(`A condition's type is one word, but more follows ${quote(first)}. ${remedy}`)
  }
  const [type = '', status = 'True', ...more] = text.split('=').map(unquote)
  if (!WORD.test(type) || !WORD.test(status) || more.length > 0) {
    throw new InputError(
      `${quote(text)} is not TYPE or TYPE=STATUS, as in condition=Ready. Repeat --for for "and"; use cel= for "or" and "not".`,
    )
  }
  const standard = nearest(status, STATUSES)
  if (standard && standard.toLowerCase() !== status.toLowerCase()) {
    throw new InputError(`${quote(status)} is not a condition's status. Did you mean ${standard}?`)
  }
  const wanted = standard ?? status
  return { form: 'condition', text: `condition=${type}${wanted === 'True' ? '' : `=${wanted}`}`, type, status: wanted }
}

/** Any word can be a condition's type, so a slip in a keyword would otherwise wait for the whole timeout. */
function refuseMisspelling(head: string, value: string | undefined): void {
  if (/^[{.]/.test(head)) throw new InputError(`A path needs its prefix. Did you mean jsonpath=${shorten(head)}…?`)
  if (value === undefined) {
    const synonym = /^(?:deleted|deletion|removed|gone)$/.test(head)
      ? 'delete'
      : /^(?:exists?|creation)$/.test(head)
        ? 'create'
        : head
    const hint = /^[a-z]/.test(head) ? didYouMean(synonym, KEYWORDS) : ''
    if (hint)
      throw new InputError(
        `Unknown condition ${quote(head)}.${hint} For a type of that name, write condition=${shorten(head)}.`,
      )
  } else if (
    !STATUSES.some((status) => status.toLowerCase() === unquote(value.split(/\s/, 1)[0] ?? '').toLowerCase())
  ) {
    const hint = didYouMean(`${head}=`, PREFIXES) || ` It is one of ${[...KEYWORDS, ...PREFIXES].join(', ')}.`
    throw new InputError(`Unknown condition ${quote(`${head}=…`)}.${hint}`)
  }
}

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
    if (KEYWORDS.some((keyword) => keyword === condition.form)) {
      throw new InputError(`--fail-when takes condition=, jsonpath= or cel=, not ${condition.form}.`)
    }
    const same = demandOf(condition).find(({ subject, value }) => demands.get(subject) === value)
    if (same) throw new InputError(`--for and --fail-when ask the same of ${quote(same.subject)}.`)
  }
}

function demandOf(condition: Condition): { subject: string; value: string }[] {
  if (condition.form === 'condition') {
    return [{ subject: `condition=${condition.type.toLowerCase()}`, value: condition.status.toLowerCase() }]
  }
  if (condition.form !== 'jsonpath') return []
  const { path, rest } = splitPathTest(condition.text.slice('jsonpath='.length))
  return rest ? [{ subject: path, value: rest }] : []
}
