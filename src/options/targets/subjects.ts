import { InputError } from '../../model/errors.js'
import type { Subject } from '../../model/target.js'
import { quote } from '../../model/text.js'
import { isPath, parsePath } from './api-path.js'
import type { Flag, Flags } from './flags.js'
import { checkKind, checkName, listed, parseReference } from './names.js'
import { checkFieldSelector, checkLabelSelector } from './selectors.js'

const MAX_OBJECTS = 10_000
const SOURCES: readonly Flag[] = ['--filename', '--helm-release', '--pulumi-stack']

export const valueOf = (flags: Flags, flag: Flag): string | undefined => flags.get(flag)?.[0]?.trim()
export const isOn = (flags: Flags, flag: Flag): boolean => valueOf(flags, flag) === 'true'

/** What a line waits for. */
export function parseSubjects(operands: readonly string[], flags: Flags): Subject[] {
  const [source, other] = SOURCES.filter((flag) => flags.has(flag))
  if (!source) return fromOperands(operands, flags)
  if (other) throw new InputError(`${source} and ${other} need a line each.`)
  if (operands[0] !== undefined) {
    const remedy =
      source === '--filename' ? 'Repeat -f for each file, and put quotes around a glob' : `Repeat ${source}`
    throw new InputError(
      `${quote(operands[0].replace(/=.*/s, '=…'))} cannot stand beside ${source}. ${remedy}, or use another line.`,
    )
  }
  const values = flags.get(source) ?? []
  const component = valueOf(flags, '--component')
  const narrowed = component === undefined ? {} : { component }
  if (source === '--filename') {
    return [{ type: 'files', paths: values.flatMap(filePaths), recursive: isOn(flags, '--recursive'), ...narrowed }]
  }
  if (source === '--helm-release')
    return listed(values, source).map((name) => ({ type: 'release', name: checkName(name) }))
  return listed(values, source).map((name) => ({ type: 'stack', name: checkStack(name), ...narrowed }))
}

function fromOperands(operands: readonly string[], flags: Flags): Subject[] {
  const [first, ...rest] = joinLists(operands)
  if (first === undefined) {
    throw new InputError('There is nothing to wait for. Name an object (deploy/web) or a kind (pods -l app=web).')
  }
  if (first.includes('/')) return [first, ...rest].flatMap(references)
  const kinds = listed([first], 'The list of kinds').map(checkKind)
  if (rest.length === 0) return [setOf(kinds, flags)]
  const stray = rest.find((word) => word.includes('/') && !word.includes('='))
  if (stray !== undefined) {
    throw new InputError(
      `${isPath(stray) ? 'A path' : quote(stray)} cannot follow ${quote(first)}. ` +
        'Write every object as KIND/NAME, with no command before them but kubectl wait or kubectl rollout status.',
    )
  }
  const names = listed(rest, 'The list of names').map(checkName)
  if (kinds.length * names.length > MAX_OBJECTS) {
    throw new InputError(`The line names more than the limit of ${MAX_OBJECTS} objects.`)
  }
  return kinds.flatMap((kind) => names.map((name): Subject => ({ type: 'object', kind, name })))
}

/** `deploy, sts` is one list. */
function joinLists(operands: readonly string[]): string[] {
  const words: string[] = []
  let continues = false
  for (const operand of operands) {
    if (!operand.trim()) throw new InputError('A word is empty. If a variable should give it, that is not set.')
    words.push(continues && !isPath(operand) ? `${words.pop() ?? ''}${operand}` : operand)
    continues = operand.endsWith(',') && !isPath(operand)
  }
  return words
}

function references(word: string): Subject[] {
  if (isPath(word)) return [parsePath(word)]
  return listed([word], 'The list of objects').map((item) => {
    if (item.includes('/')) return { type: 'object', ...parseReference(item) }
    const name = checkName(item)
    throw new InputError(`${quote(name)} has no kind, as others on its line have. Write it as KIND/${name}.`)
  })
}

function setOf(kinds: readonly string[], flags: Flags): Subject {
  const labelSelector = valueOf(flags, '--selector') ?? ''
  const fieldSelector = valueOf(flags, '--field-selector') ?? ''
  if (labelSelector) checkLabelSelector(labelSelector)
  if (fieldSelector) checkFieldSelector(fieldSelector)
  const minCount = valueOf(flags, '--min-count') ?? '1'
  if (!/^[1-9]\d{0,8}$/.test(minCount)) {
    throw new InputError(`--min-count is a whole number from 1 up, not ${quote(minCount)}: an empty set never passes.`)
  }
  const allNamespaces = isOn(flags, '--all-namespaces')
  return { type: 'set', kinds, labelSelector, fieldSelector, allNamespaces, minCount: Number(minCount) }
}

function filePaths(value: string): string[] {
  if (/^https?:\/\//i.test(value)) throw new InputError('-f cannot read a URL. Download the file in an earlier step.')
  // kubectl parts files at commas, but in a glob's braces they are the glob's.
  return value.includes('{') ? [value] : listed([value], '--filename')
}

function checkStack(name: string): string {
  if (/^\w[\w.-]*(?:\/[\w.-]+){0,2}$/.test(name)) return name
  throw new InputError(`--pulumi-stack: ${quote(name)} is not a stack's name. Write it like prod or org/project/prod.`)
}
