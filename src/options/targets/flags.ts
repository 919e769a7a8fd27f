import { InputError } from '../../model/errors.js'
import { didYouMean, quote, shorten } from '../../model/text.js'
import { refuseCurlyQuotes } from '../words.js'
import { FLAGS, REFUSED_FLAGS, type Flag } from './flag-table.js'

const NAMES = Object.keys(FLAGS) as Flag[]

/** The flags of a line by their long names. A switch has the value 'true' or 'false'. */
export type Flags = ReadonlyMap<Flag, readonly string[]>

export const valueOf = (flags: Flags, flag: Flag): string | undefined => flags.get(flag)?.[0]?.trim()
export const isOn = (flags: Flags, flag: Flag): boolean => valueOf(flags, flag) === 'true'

interface Use {
  readonly flag: Flag
  /** Absent where the word does not hold it. */
  readonly value?: string
}

const isFlag = (name: string): name is Flag => Object.hasOwn(FLAGS, name)
const shortFlag = (letter: string): Flag | undefined => NAMES.find((name) => FLAGS[name].short === letter)
const looksLikeFlag = (word: string): boolean => word.length > 1 && word.startsWith('-')
const flagNameIn = (word: string): string => word.split(/[=\s]/, 1)[0] ?? ''

/** Whether a word is a flag of a target line, in any spelling: `--for`, `--for=x`, `-n`, `-nshop`, `-Al`. */
export function isLineFlag(word: string): boolean {
  return usesIn(word) !== undefined
}

/** Whether a word is a line flag whose value is the `next` word. */
export function takesValue(word: string, next = ''): boolean {
  const last = usesIn(word)?.at(-1)
  if (!last || last.value !== undefined) return false
  const { arity, choices } = FLAGS[last.flag]
  return choices ? choices.includes(next.toLowerCase()) : arity !== 'switch'
}

/** Parts a line's words into flags and the rest. */
export function readFlags(words: readonly string[]): { flags: Flags; operands: string[] } {
  const flags = new Map<Flag, string[]>()
  const operands: string[] = []
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? ''
    if (/^[\u2010-\u2015\u2212]/.test(word)) {
      throw new InputError(`${quote(flagNameIn(word))} starts with a typographic dash. Type it again with - or --.`)
    }
    if (word === '--') continue
    if (!looksLikeFlag(word)) {
      refuseCurlyQuotes(word)
      operands.push(word)
      continue
    }
    const uses = usesIn(word)
    if (!uses) throw refusalOf(word) ?? unknownFlag(word)
    for (const { flag, value } of uses) {
      const values = flags.get(flag) ?? []
      if (FLAGS[flag].arity === 'switch') values.push(switchValue(flag, value))
      else values.push(value ?? (takesValue(word, words[index + 1]) ? nextValue(words[++index]) : 'true'))
      if (!values.at(-1)?.trim()) {
        throw new InputError(`${flag} needs a value. If a variable or an output should give it, that is empty.`)
      }
      refuseCurlyQuotes(values.at(-1) ?? '')
      if (FLAGS[flag].arity !== 'many' && values[0] !== values.at(-1)) {
        const remedy = flag.endsWith('selector') ? 'Join them with a comma' : 'Use a line for each'
        throw new InputError(`${flag} has two values, and a flag holds for its whole line. ${remedy}.`)
      }
      flags.set(flag, values)
    }
  }
  return { flags, operands }
}

/** The error for a flag that is known but has no place on a line. It never shows the flag's value. */
export function refusalOf(word: string): InputError | undefined {
  const name = word.startsWith('--') ? flagNameIn(word) : word.slice(0, 2)
  const instead = REFUSED_FLAGS.get(name)
  return instead && !isFlag(name) && !shortFlag(name.slice(1))
    ? new InputError(`${name} cannot be used on a target line. ${instead}`)
    : undefined
}

function usesIn(word: string): Use[] | undefined {
  if (!looksLikeFlag(word)) return undefined
  const name = flagNameIn(word)
  if (word.startsWith('--')) {
    if (!isFlag(name)) return undefined
    return [name === word ? { flag: name } : { flag: name, value: word.slice(name.length + 1) }]
  }
  // Otherwise "-namespace" would be the namespace "amespace".
  if (isFlag(`-${name}`)) return undefined
  const uses: Use[] = []
  for (let index = 1; index < word.length; index++) {
    const flag = shortFlag(word.charAt(index))
    if (!flag) return undefined
    const hasValue = index + 1 < word.length && (FLAGS[flag].arity !== 'switch' || word[index + 1] === '=')
    if (hasValue) return [...uses, { flag, value: word.slice(index + 1).replace(/^=/, '') }]
    uses.push({ flag })
  }
  return uses
}

function unknownFlag(word: string): InputError {
  const name = flagNameIn(word)
  const known = [...NAMES, ...[...REFUSED_FLAGS.keys()].filter((flag) => flag.length > 3)]
  if (word.startsWith('--')) return new InputError(`Unknown flag ${shorten(name)}.${didYouMean(name, known)}`)
  if (known.includes(`-${name}`)) return new InputError(`Unknown flag ${name}. Did you mean -${name}?`)
  // What follows an unknown letter may be its value, and that a credential.
  const letters = /^-[ARw]{0,3}./su.exec(word)?.[0] ?? ''
  const short = NAMES.flatMap((flag) => FLAGS[flag].short ?? []).sort()
  return new InputError(`Unknown flag ${letters}. The short flags are -${short.join(', -')}.`)
}

function nextValue(word = ''): string {
  return /^-[^\d.]/.test(word) ? '' : word
}

function switchValue(flag: Flag, value = 'true'): string {
  if (/^(?:true|t|1)$/i.test(value)) return 'true'
  if (/^(?:false|f|0)$/i.test(value)) return 'false'
  throw new InputError(`${flag} is true or false, not ${quote(value)}.`)
}
