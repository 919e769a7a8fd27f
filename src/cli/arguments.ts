import type { Options } from '../model/options.js'
import { nearest } from '../model/text.js'
import { OPTIONS } from '../options/table.js'
import { isLineFlag, refusalOf, takesValue } from '../options/targets/flags.js'

const FORMATS = ['json', 'env', 'markdown'] as const
export type Format = (typeof FORMATS)[number]

type Setting = keyof Options | 'output'

const OUTPUT = { name: 'output', flags: ['--output', '-o'], arity: undefined } as const
const SETTINGS = new Map(
  [...OPTIONS.filter(({ arity }) => arity !== 'line'), OUTPUT].flatMap((option) =>
    option.flags.map((flag) => [flag, option] as const),
  ),
)
const ACTION_ONLY = ['--summary', '--pr-comment', '--comment-key', '--github-token']
const LONG_FLAGS = [...SETTINGS.keys(), '--help', '--version'].filter((flag) => flag.startsWith('--'))

export interface Invocation {
  readonly asksFor?: 'help' | 'version'
  readonly format?: Format
  /** As typed, so `resources` and `rules` still name files. */
  readonly settings: Partial<Record<keyof Options, string>>
  /** The target line. */
  readonly words: readonly string[]
  /** The first mistake. The rest is read all the same, so that it can be reported in the format that was asked for. */
  readonly mistake?: string
}

/** `--name=value`, `-nvalue` and `-n=value` hold their value. */
function splitFlag(word: string): { name: string; value?: string } {
  const long = /^(--[^=]+)=(.*)$/s.exec(word)
  // "-namespace" and "-server" are mistakes, not a namespace and a server.
  const isShort = SETTINGS.has(word.slice(0, 2)) && !LONG_FLAGS.includes(`-${word.replace(/=.*/s, '')}`)
  const [, name = word, value] = long ?? (isShort ? /^(-\w)(?=.)=?(.*)$/s.exec(word) : null) ?? []
  return { name, value }
}

/** What is wrong with a word that is no flag of the command, unless the line's parser is the one to tell. */
function mistakeIn(word: string, name: string): string | undefined {
  if (ACTION_ONLY.includes(name))
    return `${name} is an input of the GitHub Action alone. -o markdown prints the summary.`
  if (!name.startsWith('-') || name.length < 4 || isLineFlag(word)) return undefined
  if (LONG_FLAGS.includes(`-${name.replace(/=.*/s, '')}`)) {
    return `Unknown flag ${name.replace(/=.*/s, '')}. Write it with two dashes.`
  }
  const meant = name.startsWith('--') && !refusalOf(word) && nearest(name, LONG_FLAGS)
  return meant ? `Unknown flag ${name}. Did you mean ${meant}?` : undefined
}

/** The value of a line's flag that may stand without one, and how many words give it. */
function flagIn(words: readonly string[], flag: string): { value: string; length: number } | undefined {
  const index = words.findIndex((word) => splitFlag(word).name === flag)
  const [word, next = ''] = [words[index], words[index + 1]]
  if (word === undefined) return undefined
  return takesValue(word, next) ? { value: next, length: 2 } : { value: splitFlag(word).value ?? 'true', length: 1 }
}

export function parseArguments(args: readonly string[]): Invocation {
  const values: Partial<Record<Setting, string>> = {}
  const words: string[] = []
  const mistakes: (string | undefined)[] = []
  const rest = [...args]
  let asksFor: Invocation['asksFor']

  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const { name, value: attached } = splitFlag(word)
    const { name: setting, arity } = SETTINGS.get(name) ?? {}
    if (word === '--help' || word === '-h') asksFor = 'help'
    else if (word === '--version') asksFor ??= 'version'
    else if (setting) {
      const next = rest[0] ?? '--'
      // `-` is standard input, `-1s` a timeout, and PEM or a YAML list begins with dashes too.
      const hasNext = arity === 'switch' ? /^(?:true|false)$/i.test(next) : !/^--?[a-z]|^--$/i.test(next)
      const value = attached ?? (hasNext ? rest.shift() : arity === 'switch' ? 'true' : undefined)
      const earlier = values[setting]
      if (value === undefined) mistakes.push(`${name} needs a value.`)
      else if (earlier === undefined || earlier === value) values[setting] = value
      else if (arity === 'many') values[setting] = `${earlier}\n${value}`
      else mistakes.push(`${name} is given twice, with different values.`)
    } else {
      mistakes.push(mistakeIn(word, name))
      words.push(word, ...(takesValue(word, rest[0]) ? rest.splice(0, 1) : []))
    }
  }

  const { output, ...settings } = values
  // Beside a file of lines, these flags are the inputs. With a target, they are that line's flags too.
  let inputWords = 0
  for (const input of ['probe', 'drain'] as const) {
    const given = settings.resources === undefined ? undefined : flagIn(words, `--${input}`)
    if (given) settings[input] = given.value
    inputWords += given?.length ?? 0
  }
  if (inputWords === words.length) words.length = 0
  // That command gives --timeout 0 another meaning, which the line's parser knows.
  if (settings.timeout && /\brollout status\b/i.test(words.join(' '))) words.push(`--timeout=${settings.timeout}`)
  const format = FORMATS.find((known) => known === output?.toLowerCase())
  if (output !== undefined && !format) {
    mistakes.push(`-o is one of ${FORMATS.join(', ')}, not "${output}". For one value, use --export NAME=JSONPATH.`)
  }
  return { asksFor, format, settings, words, mistake: mistakes.find(Boolean) }
}
