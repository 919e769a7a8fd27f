import { InputError } from '../../model/errors.js'
import type { Skip } from '../../model/target.js'
import { quote } from '../../model/text.js'
import { refuseCurlyQuotes } from '../words.js'

const KIND = /^[A-Za-z][A-Za-z0-9.-]{0,316}$/
/** Wider than DNS names, since roles have colons and capitals, and addresses are names too. */
const NAME = /^(?!\.\.?$)[\w.:@+#~-]{1,253}$/
const LABEL = /^[A-Za-z0-9](?:[\w.-]{0,61}[A-Za-z0-9])?$/
const PREFIX = /^[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?$/
const NAMESPACE = /^[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?$/

export function checkKind(kind: string): string {
  if (/\.(?:ya?ml|json)$/i.test(kind)) throw new InputError(`${quote(kind)} is not a kind. For a file, use -f.`)
  // Taken for a kind that is not served, it would count as deleted.
  if (/^all$/i.test(kind)) throw new InputError('"all" is a category, not a kind. It stands alone, as in: all -n shop.')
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
  refuseCurlyQuotes(word)
  const equals = word.indexOf('=')
  if (equals < 0) return new InputError(`${quote(word)} is not ${what}. ${remedy}`)
  // What follows "=" is left out: a pasted command can start with TOKEN=….
  const key = word.slice(0, equals)
  const flag = /^(?:condition|jsonpath|cel)$/i.test(key) ? 'A condition needs --for' : 'A label needs -l'
  return new InputError(`${quote(`${key}=…`)} is not ${what}. ${flag} before it.`)
}

/** Refuses what the API server would refuse, so that it is known before any request. */
export function checkLabelSelector(selector: string): void {
  // A comma inside parentheses parts values, not requirements.
  const requirements = selector.replace(/\([^()]*\)/g, (values) => values.replaceAll(',', '\0')).split(',')
  for (const requirement of requirements.map((text) => text.replaceAll('\0', ',').trim())) {
    if (selector.includes('\0') || !isRequirement(requirement)) {
      throw new InputError(
        `--selector: ${quote(requirement || selector)} is not a label selector. ` +
          `Write it like app=web, tier!=db, '!job-name' or 'env in (a,b)'.`,
      )
    }
  }
}

export function checkFieldSelector(selector: string): void {
  for (const term of selector.replace(/\\[\\,=]/g, '_').split(',')) {
    if (!/^[\w./-]+(?:==?|!=)[^=\\]*$/.test(term)) {
      throw new InputError(
        `--field-selector: ${quote(term || selector)} is not a field selector. Write it like status.phase!=Succeeded.`,
      )
    }
  }
}

function isRequirement(text: string): boolean {
  if (text.startsWith('!')) return isKey(text.slice(1).trim())
  const key = /^[\w./-]*/.exec(text)?.[0] ?? ''
  const test = text.slice(key.length).trim()
  if (!isKey(key)) return false
  if (test === '' || /^[<>]\s*\d{1,18}$/.test(test)) return true
  const values = /^(?:in|notin)\s*\((.*)\)$/.exec(test)?.[1]?.split(',') ?? /^(?:==?|!=)(.*)$/.exec(test)?.slice(1)
  return values?.every((value) => value.trim() === '' || LABEL.test(value.trim())) ?? false
}

function isKey(key: string): boolean {
  const slash = key.indexOf('/')
  return LABEL.test(key.slice(slash + 1)) && (slash < 0 || PREFIX.test(key.slice(0, slash)))
}
