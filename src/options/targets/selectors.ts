import { InputError } from '../../model/errors.js'
import { quote } from '../../model/text.js'

const LABEL = /^[A-Za-z0-9](?:[\w.-]{0,61}[A-Za-z0-9])?$/
const PREFIX = /^[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?$/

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
