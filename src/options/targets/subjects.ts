import { InputError } from '../../model/errors.js'
import type { Subject } from '../../model/target.js'
import { quote } from '../../model/text.js'
import type { Flag } from './flag-table.js'
import { isOn, valueOf, type Flags } from './flags.js'
import { checkFieldSelector, checkKind, checkLabelSelector, checkName, listed, parseReference } from './names.js'
import { parseUrl } from './probe.js'

const MAX_OBJECTS = 10_000
const SOURCES: readonly Flag[] = ['--filename', '--kustomize', '--helm-release', '--pulumi-stack', '--url']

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
  if (source === '--url') return values.map(parseUrl)
  if (source === '--kustomize')
    return [...new Set(values)].map((path) => ({ type: 'kustomization', path: path.trim() }))
  const component = valueOf(flags, '--component')
  const narrowed = component === undefined ? {} : { component }
  if (source === '--filename') {
    return [{ type: 'files', paths: values.flatMap(filePaths), recursive: isOn(flags, '--recursive'), ...narrowed }]
  }
  if (source === '--helm-release') return listed(values, source).map((name) => releasesNamed(name, flags))
  return listed(values, source).map((name) => ({ type: 'stack', name: checkStack(name), ...narrowed }))
}

function releasesNamed(pattern: string, flags: Flags): Subject {
  const allNamespaces = isOn(flags, '--all-namespaces')
  const isPattern = allNamespaces || /[*?[]/.test(pattern)
  if (!isPattern) return { type: 'release', name: checkName(pattern) }
  if (!/^[\w.*-]{1,253}$/.test(pattern)) {
    throw new InputError(`--helm-release: ${quote(pattern)} is not a pattern such as 'shop-*'. The only wildcard is *.`)
  }
  // No release's name has capitals.
  return { type: 'releases', pattern: pattern.toLowerCase(), allNamespaces, minCount: minCountOf(flags) }
}

function minCountOf(flags: Flags): number {
  const minCount = valueOf(flags, '--min-count') ?? '1'
  if (/^[1-9]\d{0,8}$/.test(minCount)) return Number(minCount)
  throw new InputError(`--min-count is a whole number from 1 up, not ${quote(minCount)}: an empty set never passes.`)
}

function fromOperands(operands: readonly string[], flags: Flags): Subject[] {
  const [first, ...rest] = joinLists(operands)
  if (first === undefined) {
    throw new InputError('There is nothing to wait for. Name an object (deploy/web) or a kind (pods -l app=web).')
  }
  if (first.includes('/')) return [first, ...rest].flatMap(references)
  if (/^all$/i.test(first) && rest.length === 0) return [{ ...setOf([], flags), isAll: true }]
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

function setOf(kinds: readonly string[], flags: Flags): Extract<Subject, { type: 'set' }> {
  const labelSelector = valueOf(flags, '--selector') ?? ''
  const fieldSelector = valueOf(flags, '--field-selector') ?? ''
  if (labelSelector) checkLabelSelector(labelSelector)
  if (fieldSelector) checkFieldSelector(fieldSelector)
  const allNamespaces = isOn(flags, '--all-namespaces')
  const set = { type: 'set', kinds, labelSelector, fieldSelector, allNamespaces, minCount: minCountOf(flags) } as const
  if (!isOn(flags, '--latest')) return set
  if (set.minCount > 1) throw new InputError('--latest leaves one member, so it cannot go with --min-count.')
  return { ...set, latest: true }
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

const OBJECT_PATH = /\/(?:api|apis\/([^/]+))\/([^/]+)(?:\/namespaces\/([^/]+))?\/([^/]+)\/([^/]+)\/?$/

const isPath = (word: string): boolean => word.startsWith('/') || /^[a-z]{1,10}:\/\//i.test(word)

/** An API path, or a URL on the cluster's server. */
function parsePath(word: string): Subject {
  const isUrl = !word.startsWith('/')
  // No message shows a URL or a query, since either can hold a credential.
  if (isUrl && (!/^https?:/i.test(word) || !URL.canParse(word))) {
    throw new InputError('The URL is not valid. Write it like https://HOST/apis/GROUP/VERSION/…, or as the path alone.')
  }
  const url = isUrl ? new URL(word) : undefined
  if (url?.username || url?.password) throw new InputError('A URL cannot hold a credential. Use the token input.')
  const path = url ? url.pathname + url.search : word
  const [route = '', query = ''] = path.split('?')
  if (/[^!-~]|[\\#]/.test(path) || /^\/\/|\/(?:\.|%2e){1,2}(?:\/|$)/i.test(route) || !isDecodable(route)) {
    throw new InputError(
      `${quote(route)} is not an API path. That has no "..", spaces, stray "%", "\\", "#" or leading "//".`,
    )
  }
  if (/^(?:true|1)$/i.test(new URLSearchParams(query).get('watch') ?? '')) {
    throw new InputError(`${quote(route)}: leave out the watch parameter, since that answer never ends.`)
  }
  return url ? { type: 'path', path, url: url.origin + path } : { type: 'path', path }
}

/** Whether a path can name an object. A server's own prefix, as Rancher has, may come first. */
export function mayNameObject(path: string): boolean {
  const [route = ''] = path.split('?')
  return OBJECT_PATH.test(route.replace(/\/status\/?$/, '')) || OBJECT_PATH.test(route)
}

function isDecodable(route: string): boolean {
  try {
    decodeURIComponent(route)
    return true
  } catch {
    return false
  }
}
