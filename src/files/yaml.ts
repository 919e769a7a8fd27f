// Version 4 on purpose: version 5 refuses indentation that kubectl and Helm accept and that many charts have.
import { CORE_SCHEMA, loadAll, Type, YAMLException, type LoadOptions } from 'js-yaml'
import { InputError } from '../model/errors.js'

const MAX_ALIASES = 10_000
const STANDARD_TAG = 'tag:yaml.org,2002:'

const OPTIONS = {
  schema: CORE_SCHEMA.extend({
    implicit: [new Type(`${STANDARD_TAG}merge`, { kind: 'scalar', resolve: (text) => text === '<<' })],
    // Values tagged !!binary or !!timestamp stay text.
    explicit: [new Type(STANDARD_TAG, { kind: 'scalar', multi: true })],
  }),
  // Kubernetes tools let the last of two equal keys win.
  json: true,
  maxDepth: 200,
  maxTotalMergeKeys: 100_000,
}

function aliasLimit(label: string): LoadOptions['listener'] {
  const positions = new Set<number>()
  return (event, { kind, result, position }) => {
    // Only an alias has a value without having a kind.
    if (event === 'close' && !kind && result !== null && positions.add(position).size > MAX_ALIASES) {
      throw new InputError(`Cannot read ${label}: it has more than the limit of ${MAX_ALIASES} YAML aliases.`)
    }
  }
}

/** The documents of a YAML or JSON text, without the empty ones. Aliases are shared, not copied: do not walk them. */
export function parseYaml(text: string, label: string): unknown[] {
  try {
    const documents = loadAll(text, null, { ...OPTIONS, listener: aliasLimit(label) })
    return documents.filter((document) => document !== null && document !== undefined)
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    // The library's message quotes nearby lines, and its reason a tag or an alias; either can be a credential.
    const reason = error.reason.replace(/\s*(["!]|:\s).*/s, '')
    throw new InputError(`Cannot read ${label}: invalid YAML at line ${error.mark.line + 1} (${reason}).`)
  }
}
