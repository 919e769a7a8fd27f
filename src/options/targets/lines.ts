import { InputError, locating } from '../../model/errors.js'
import { checkImage } from '../../model/image.js'
import type { Expectation, Target } from '../../model/target.js'
import { checkConsistency, parseCondition } from '../conditions/parse.js'
import { timeLimit } from '../values.js'
import { checkLength, physicalLines, refuseCurlyQuotes, refuseVariable, splitLines, type SplitLine } from '../words.js'
import { checkApplicability } from './applicability.js'
import { assignmentIn, withoutCommand, withoutLaunchers } from './command.js'
import { checkExportNames, parseExport } from './exports.js'
import { FLAGS, type Flag } from './flag-table.js'
import { isOn, readFlags, refusalOf, valueOf, type Flags } from './flags.js'
import { checkNamespace, listed, parseSkip } from './names.js'
import { parseProbe } from './probe.js'
import { parseSubjects } from './subjects.js'

const MAX_SUBJECTS = 50_000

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
  checkLength(words.join(' ').length, 'Target')
  const target = locating('Target', () => parseLine({ number: 1, words }))
  checkExportNames([target], () => 'Target')
  return target
}

function parseLine(line: SplitLine): Target {
  const words = wordsOf(line)
  const [only, ...others] = words
  if (only === undefined || others.length > 0 || !/^\S+\s+\S/.test(only)) return parseWords(words, line.number)
  // The whole line was in quotes, as an item of a YAML list can be.
  const [inner, second] = splitLines(physicalLines(only, 'The argument'))
  if (second) throw new InputError('One argument holds several lines. Give them with --resources FILE.')
  return parseWords(inner ? wordsOf(inner) : [], line.number)
}

function wordsOf({ words: listItem, fault }: SplitLine): readonly string[] {
  const words = listItem[0] === '-' ? listItem.slice(1) : listItem
  if (!fault) return words
  // What typographic quotes fail to protect looks like a fault of its own.
  words.forEach(refuseCurlyQuotes)
  // A fault quotes a bit of its word, which after --token would be a bit of the token.
  throw assignmentIn(words) ?? words.map(refusalOf).find(Boolean) ?? fault
}

function parseWords(words: readonly string[], line: number): Target {
  const read = readFlags(withoutLaunchers(words))
  const { operands, flags } = withoutCommand(read.operands, read.flags)
  // Single quotes, and programs that run a command without a shell, let a variable through to here.
  operands
    .concat([...flags].flatMap(([flag, values]) => (FLAGS[flag].isFreeText ? [] : values)))
    .forEach(refuseVariable)
  const namespace = valueOf(flags, '--namespace')
  const target: Target = {
    line,
    subjects: parseSubjects(operands, flags),
    expectation: parseExpectation(flags),
    // As in kubectl, -A wins over -n.
    namespace: namespace === undefined || isOn(flags, '--all-namespaces') ? undefined : checkNamespace(namespace),
    context: valueOf(flags, '--context'),
    timeoutMs: timeLimit(valueOf(flags, '--timeout'), '--timeout'),
    revision: valueOf(flags, '--revision'),
    skips: listed(flags.get('--skip') ?? [], '--skip').map((word) => locating('--skip', () => parseSkip(word))),
    shallow: isOn(flags, '--shallow'),
    drain: flags.has('--drain') ? isOn(flags, '--drain') : undefined,
    ignoresGeneration: isOn(flags, '--ignore-generation') || undefined,
    showsLogs: isOn(flags, '--logs') || undefined,
    probe: parseProbe({
      mode: flags.get('--probe') ?? [],
      hosts: flags.get('--probe-host') ?? [],
      path: flags.get('--probe-path') ?? [],
      statuses: flags.get('--expect-status') ?? [],
      texts: flags.get('--expect-text') ?? [],
    }),
  }
  checkApplicability(target, flags)
  return target
}

function parseExpectation(flags: Flags): Expectation {
  const each = <T>(flag: Flag, parse: (value: string) => T): T[] =>
    (flags.get(flag) ?? []).map((value) => locating(flag, () => parse(value.trim())))
  const conditions = each('--for', (text) => parseCondition(text))
  const failWhen = each('--fail-when', (text) => parseCondition(text))
  if (conditions.length + failWhen.length > 0) checkConsistency(conditions, failWhen)
  return { conditions, failWhen, images: each('--image', checkImage), exports: each('--export', parseExport) }
}
