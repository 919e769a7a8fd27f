// Version 4 on purpose: version 5 refuses indentation that kubectl and Helm accept and that many charts have.
import { CORE_SCHEMA, loadAll, Type, YAMLException, type LoadOptions } from 'js-yaml'
import { InputError } from '../model/errors.js'
import { parseJson } from '../model/json.js'
import { MEGABYTE } from './text.js'

const MAX_ALIASES = 10_000
// Parsed YAML takes many times the memory of parsed JSON.
const MAX_YAML_LENGTH = 32 * MEGABYTE

const OPTIONS = {
  schema: CORE_SCHEMA.extend({
    implicit: [new Type('tag:yaml.org,2002:merge', { kind: 'scalar', resolve: (text) => text === '<<' })],
    // Any other tag, such as !!binary or !Ref, changes nothing.
    explicit: (['scalar', 'sequence', 'mapping'] as const).map((kind) => new Type('', { kind, multi: true })),
  }),
  // Kubernetes tools let the last of two equal keys win.
  json: true,
  maxDepth: 200,
  maxTotalMergeKeys: 100_000,
}

// Go's parser takes \' in double quotes, and this one does not. So the backslash gets an escape that both take, which
// leaves the structure alone in every style of scalar, and is undone in each string.
const escapeQuotes = (text: string): string => text.replaceAll("\\'", "\\uE000'")
const restoreQuotes = (text: string): string => text.replaceAll('\uE000', '').replaceAll('\\uE000', '\\')

/** The listener costs a call for every node. Only a text with that escape, or with that many `*`, gives it work. */
const needsListener = (text: string): boolean =>
  text.includes("\\'") || text.split('*', MAX_ALIASES + 2).length > MAX_ALIASES + 1

function nodeListener(label: string): LoadOptions['listener'] {
  const aliases = new Set<number>()
  return (event, state) => {
    if (event !== 'close') return
    // Only an alias has a value without having a kind.
    if (!state.kind && state.result !== null && aliases.add(state.position).size > MAX_ALIASES) {
      throw new InputError(`Cannot read ${label}: it has more than the limit of ${MAX_ALIASES} YAML aliases.`)
    }
    if (state.kind && typeof state.result === 'string') Object.assign(state, { result: restoreQuotes(state.result) })
  }
}

/** The documents of a YAML or JSON text, without the empty ones. Aliases are shared, not copied: do not walk them. */
export function parseYaml(text: string, label: string): unknown[] {
  try {
    const listener = needsListener(text) ? nodeListener(label) : undefined
    const documents = loadAll(escapeQuotes(text), null, { ...OPTIONS, listener })
    return documents.filter((document) => document !== null && document !== undefined)
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    // The library's message quotes nearby lines, and its reason a tag or an alias; either can be a credential.
    const reason = error.reason.replace(/\s*(["!]|:\s).*/s, '')
    throw new InputError(`Cannot read ${label}: invalid YAML at line ${error.mark.line + 1} (${reason}).`)
  }
}

/** As `parseYaml`, for what kubectl takes: a large JSON text, or JSON objects one after another, as jq prints them. */
export function parseDocuments(text: string, label: string): unknown[] {
  const mayBeJson = /^\s*[{[]/.test(text)
  const json = mayBeJson && parseJson(text)
  if (json) return [json]
  if (text.length > MAX_YAML_LENGTH) {
    throw new InputError(
      `Cannot read ${label}: it is not JSON, and YAML is limited to ${MAX_YAML_LENGTH / MEGABYTE} MB.`,
    )
  }
  return parseYaml(mayBeJson ? text.replace(/\}\s*\n\{/g, '}\n---\n{') : text, label)
}
