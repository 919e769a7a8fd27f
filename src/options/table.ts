import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { InputError, locating } from '../model/errors.js'
import type { Options } from '../model/options.js'
import { kebabCase } from '../model/text.js'
import { readKubeconfig } from './kubeconfig.js'
import { checkNamespace } from './targets/names.js'
import { probeMode } from './targets/probe.js'
import { count, duration, lines, onOrOff, text, timeLimit } from './values.js'

/** `read` checks the value, and `input` names it in errors. One with a default is never read empty. */
type OptionReader =
  | { readonly read: (value: unknown, input: string) => unknown; readonly default?: undefined }
  | { readonly read: (word: string, input: string) => unknown; readonly default: string }

type Declaration = OptionReader & {
  /** Its setting's name ends in this. */
  readonly unit?: 'Ms'
  /** The command's other flags for it. */
  readonly aliases?: readonly string[]
  /** How the command takes it, if not as one value. With `line`, it leaves the flag to the target line. */
  readonly arity?: 'switch' | 'many' | 'line'
}

/** Every option of the gate. The action's inputs, the command's flags and the library's names all come from here. */
const TABLE = {
  resources: { read: lines },
  conditions: { read: lines, arity: 'many' },
  // Without it, each kind's default applies.
  timeout: { read: timeLimit, unit: 'Ms' },
  kubeconfig: { read: readKubeconfig },
  context: { read: text },
  namespace: { read: namespace, aliases: ['-n'] },
  server: { read: text, aliases: ['-s'] },
  token: { read: text },
  caCert: { read: text, aliases: ['--certificate-authority'] },
  pulumiStack: { read: text, arity: 'line' },
  workingDirectory: { read: directory, default: '.' },
  probe: { read: probeMode, default: 'false', arity: 'line' },
  drain: { read: onOrOff, default: 'false', arity: 'line' },
  stableFor: { read: duration, default: '0s', unit: 'Ms' },
  failFast: { read: onOrOff, default: 'true', arity: 'switch' },
  failureGrace: { read: duration, default: '5m', unit: 'Ms' },
  pollInterval: { read: (word: string, input: string) => duration(word, input, 10), default: '1s', unit: 'Ms' },
  rules: { read: lines },
  logLines: { read: (word: string, input: string) => count(word, input, 1000), default: '0' },
} as const satisfies Record<keyof Options, Declaration>

type Table = typeof TABLE
export type OptionValues = {
  readonly [Name in keyof Table as Table[Name] extends { unit: 'Ms' } ? `${Name}Ms` : Name]: ReturnType<
    Table[Name]['read']
  >
}

export const OPTIONS = Object.entries<Declaration>(TABLE).map(([name, declaration]) => {
  const input = kebabCase(name)
  return { ...declaration, name: name as keyof Options, input, flags: [`--${input}`, ...(declaration.aliases ?? [])] }
})

export function readOptions(options: Options): OptionValues {
  const entries = OPTIONS.map(({ name, unit = '', input, read, default: fallback }) => [
    name + unit,
    fallback === undefined ? read(options[name], input) : read(text(options[name], input) ?? fallback, input),
  ])
  return Object.fromEntries(entries) as OptionValues
}

function namespace(value: unknown, input: string): string | undefined {
  const name = text(value, input)
  return name && locating(input, () => checkNamespace(name))
}

function directory(path: string, input: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return resolve(path)
  throw new InputError(`${input} "${path}" is not a directory. Is the repository checked out?`)
}
