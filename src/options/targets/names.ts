import { InputError } from '../../model/errors.js'
import type { Skip } from '../../model/target.js'
import { quote } from '../../model/text.js'

const KIND = /^[A-Za-z][A-Za-z0-9.-]{0,316}$/
/** Wider than DNS names, since roles have colons and capitals, and addresses are names too. */
const NAME = /^(?!\.\.?$)[\w.:@+#~-]{1,253}$/
const NAMESPACE = /^[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?$/

export function checkKind(kind: string): string {
  if (/\.(?:ya?ml|json)$/i.test(kind)) throw new InputError(`${quote(kind)} is not a kind. For a file, use -f.`)
  // Taken for a kind that is not served, it would count as deleted.
  if (/^all$/i.test(kind))
    throw new InputError('"all" is a category, not a kind. List the kinds, as in deploy,sts,svc.')
  if (KIND.test(kind)) return kind
  throw misspelt(kind, 'a kind', 'Write it like deploy, Deployment or deployments.apps.')
}

export function checkName(name: string): string {
  if (NAME.test(name)) return name
  if (name.startsWith('(')) throw misspelt(name, 'a name', `A selector with spaces needs quotes: -l 'env in (a,b)'.`)
  const remedy = /[*?]/.test(name)
    ? 'Names have no wildcards: select by label with -l, or use --all.'
    : 'A name has at most 253 letters, digits, dots and dashes.'
  throw misspelt(name, 'a name', remedy)
}

export function checkNamespace(namespace: string): string {
  if (NAMESPACE.test(namespace)) return namespace
  throw misspelt(namespace, 'a namespace', 'That has at most 63 small letters, digits and dashes. For all, use -A.')
}

/** `KIND/NAME`. */
export function parseReference(word: string): { kind: string; name: string } {
  const [kind = '', name = '', ...more] = word.split('/')
  if (/^apis?$/.test(kind) && more.length > 0) throw misspelt(word, 'KIND/NAME', 'An API path starts with a slash.')
  if (/^\.\.?$/.test(kind)) throw misspelt(word, 'KIND/NAME', 'For a file, use -f.')
  if (more.length > 0) throw misspelt(word, 'KIND/NAME', 'Give a namespace with -n, and a group as KIND.GROUP/NAME.')
  if (!name) throw misspelt(word, 'KIND/NAME', 'The name is missing; if a variable should give it, that is empty.')
  return { kind: checkKind(kind), name: checkName(name) }
}

export function parseSkip(word: string): Skip {
  return word.includes('/') ? parseReference(word) : { kind: checkKind(word) }
}

/** The items of comma-separated lists. `label` names them in errors. */
export function listed(words: readonly string[], label: string): string[] {
  const items = words.flatMap((word) => word.split(',').map((item) => item.trim()))
  // Dropping an empty item would pass without the object that an unset variable stood for.
  if (items.includes('')) throw new InputError(`${label} has an empty item. Remove a comma, or set what is missing.`)
  return [...new Set(items)]
}

function misspelt(word: string, what: string, remedy: string): InputError {
  const equals = word.indexOf('=')
  if (equals < 0) return new InputError(`${quote(word)} is not ${what}. ${remedy}`)
  // What follows "=" is left out: a pasted command can start with TOKEN=….
  const key = word.slice(0, equals)
  const flag = /^(?:condition|jsonpath|cel)$/i.test(key) ? 'A condition needs --for' : 'A label needs -l'
  return new InputError(`${quote(`${key}=…`)} is not ${what}. ${flag} before it.`)
}
