import { CORE_SCHEMA, loadAll, mergeTag, YAMLException } from 'js-yaml'
import { InputError } from '../model/errors.js'

const OPTIONS = {
  schema: CORE_SCHEMA.withTags(mergeTag),
  // Kubernetes tools let the last of two equal keys win.
  json: true,
  maxAliases: 1000,
  maxDepth: 200,
  maxTotalMergeKeys: 100_000,
}

/** The documents of a YAML or JSON text, without the empty ones. Aliases are shared, not copied: do not walk them. */
export function parseYaml(text: string, label: string): unknown[] {
  try {
    return loadAll(text, OPTIONS).filter((document) => document !== null && document !== undefined)
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    // The library's message quotes nearby lines, and its reason a tag or an alias; either can be a credential.
    const reason = error.reason.replace(/\s*(["!]|:\s).*/s, '')
    const where = error.mark ? ` at line ${error.mark.line + 1}` : ''
    throw new InputError(`Cannot read ${label}: invalid YAML${where} (${reason}).`)
  }
}
