import { InputError, locating } from '../../model/errors.js'
import { checkImage } from '../../model/image.js'
import type { Expectation, Target } from '../../model/target.js'
import { checkConsistency } from '../conditions/consistency.js'
import { MAX_LINE_LENGTH, physicalLines, TOO_LONG } from '../conditions/input-lines.js'
import { parseCondition } from '../conditions/parse.js'
import { unexpanded, VARIABLE } from '../conditions/quoting.js'
import { checkApplicability } from './applicability.js'
import { withoutCommand } from './command.js'
import { parseTimeout } from './duration.js'
import { checkExportNames, parseExport } from './exports.js'
import { readFlags, refusalOf, type Flag, type Flags } from './flags.js'
import { checkNamespace, listed, parseSkip } from './names.js'
import { isOn, parseSubjects, valueOf } from './subjects.js'
import { splitLines, type Line } from './words.js'

const MAX_SUBJECTS = 50_000

/** In their values, a quoted `$` can be meant as it stands. */
const FREE_TEXT: readonly Flag[] = ['--for', '--fail-when', '--export', '--filename', '--component']

/** The `resources` input: a target for each line that is not blank or a comment. */
export function parseTargets(text: string): Target[] {
  const placeOf = (line: number): string => `resources, line ${line}`
  const lines = splitLines(physicalLines(text, 'resources'))
  let subjects = 0
  const targets = lines.map((line) => {
    const target = locating(placeOf(line.number), () => parseLine(line))
    // Kinds times names grow fast, so this cannot wait for the gate's own count.
    subjects += target.subjects.length
    if (subjects > MAX_SUBJECTS) throw new InputError(`resources names more than the limit of ${MAX_SUBJECTS} objects.`)
    return target
  })
  checkExportNames(targets, placeOf)
  return targets
}

/** One target, from words that a shell has already split. */
export function parseTargetWords(words: readonly string[]): Target {
  const place = 'Target'
  const target = locating(place, () => {
    if (words.join(' ').length > MAX_LINE_LENGTH) throw new InputError(TOO_LONG)
    return parseLine({ number: 1, words })
  })
  checkExportNames([target], () => place)
  return target
}

function parseLine(line: Line): Target {
  const listItem = wordsOf(line)
  const words = listItem[0] === '-' ? listItem.slice(1) : listItem
  const [only, ...others] = words
  if (only === undefined || others.length > 0 || !/^\S+\s+\S/.test(only)) return parseWords(words, line.number)
  // The whole line was in quotes, as an item of a YAML list can be.
  const [inner, second] = splitLines(physicalLines(only, 'The argument'))
  if (second) throw new InputError('One argument holds several lines. Give them with --resources FILE.')
  return parseWords(inner ? wordsOf(inner) : [], line.number)
}

function wordsOf({ words, fault }: Line): readonly string[] {
  // A fault quotes a bit of its word, which after --token would be a bit of the token.
  if (fault) throw words.map(refusalOf).find(Boolean) ?? fault
  return words
}

function parseWords(words: readonly string[], line: number): Target {
  const read = readFlags(words)
  const { operands, flags } = withoutCommand(read.operands, read.flags)
  refuseVariables(operands, flags)
  const namespace = valueOf(flags, '--namespace')
  const context = valueOf(flags, '--context')
  const timeout = valueOf(flags, '--timeout')
  const revision = valueOf(flags, '--revision')
  const target: Target = {
    line,
    subjects: parseSubjects(operands, flags),
    expectation: parseExpectation(flags),
    // As in kubectl, -A wins over -n.
    ...(namespace === undefined || isOn(flags, '--all-namespaces') ? {} : { namespace: checkNamespace(namespace) }),
    ...(context === undefined ? {} : { context }),
    ...(timeout === undefined ? {} : { timeoutMs: parseTimeout(timeout, '--timeout') }),
    ...(revision === undefined ? {} : { revision }),
    skips: listed(flags.get('--skip') ?? [], '--skip').map((word) => locating('--skip', () => parseSkip(word))),
    shallow: isOn(flags, '--shallow'),
  }
  checkApplicability(target, flags)
  return target
}

function parseExpectation(flags: Flags): Expectation {
  const each = <T>(flag: Flag, parse: (value: string) => T): T[] =>
    (flags.get(flag) ?? []).map((value) => locating(flag, () => parse(value.trim())))
  const conditions = each('--for', parseCondition)
  const failWhen = each('--fail-when', parseCondition)
  checkConsistency(conditions, failWhen)
  return { conditions, failWhen, images: each('--image', checkImage), exports: each('--export', parseExport) }
}

/** Single quotes, and programs that run a command without a shell, let a variable through to here. */
function refuseVariables(operands: readonly string[], flags: Flags): void {
  const values = [...flags].flatMap(([flag, given]) => (FREE_TEXT.includes(flag) ? [] : given))
  for (const word of [...operands, ...values]) {
    const variable = VARIABLE.exec(word)
    if (variable) throw unexpanded(variable[0])
  }
}
