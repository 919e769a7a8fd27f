import { InputError } from './errors.js'
import { at, listAt, textAt } from './json.js'
import { quote } from './text.js'

const REFERENCE =
  /^((?:[\w.-]+(?::\d+)?\/)?[a-z0-9][a-z0-9._/-]*)(?::(\w[\w.-]{0,127}))?(?:@([a-z0-9]+:[\da-f]{32,}))?$/
const MAX_REFERENCE_LENGTH = 600
const POD_SPECS = [[], ['template', 'spec'], ['jobTemplate', 'spec', 'template', 'spec']]
const CONTAINER_LISTS = POD_SPECS.flatMap((path) => ['containers', 'initContainers'].map((list) => [...path, list]))
/** YAML aliases can give every object of a file one huge list. */
const MAX_CONTAINERS = 100

interface Image {
  readonly repository: string
  readonly tag?: string
  readonly digest?: string
}

export interface ContainerImage {
  /** '' for the `spec.image` of a custom resource. */
  readonly container: string
  readonly image: string
  /** It is a secret of a stack, or may be. */
  readonly isSecret?: boolean
}

/** The images in an object's usual places. `open` reads a path, for an object whose values may be wrapped. */
export function containerImagesOf(
  object: unknown,
  open: (value: unknown, ...path: string[]) => unknown = at,
): ContainerImage[] {
  const spec = open(object, 'spec')
  if (!spec) return []
  const lists = CONTAINER_LISTS.map((path) => open(spec, ...path)).filter(Boolean)
  return [...lists.flatMap((list) => listAt(list).slice(0, MAX_CONTAINERS)), spec]
    .map((holder) => ({ container: textAt(open(holder, 'name')), image: textAt(open(holder, 'image')) }))
    .filter(({ image }) => image)
}

export function checkImage(reference: string): string {
  if (parseImage(reference)) return reference
  const hint = /[:@]$/.test(reference)
    ? 'Its tag or digest is empty'
    : 'Write it like shop/web:1.2 or shop/web@sha256:…'
  throw new InputError(`${quote(reference)} is not an image. ${hint}.`)
}

export function satisfies(present: string, wanted: string): boolean {
  const [have, want] = [parseImage(present), parseImage(wanted)]
  if (!have || have.repository !== want?.repository) return false
  // A digest decides what is pulled, whatever the tag beside it says.
  if (want.digest) return have.digest === want.digest
  return (have.tag ?? (have.digest ? undefined : 'latest')) === (want.tag ?? 'latest')
}

export function isOfRepository(one: string, other: string): boolean {
  const repository = parseImage(one)?.repository
  return repository !== undefined && repository === parseImage(other)?.repository
}

/** Whether a live image can be the declared one, once a placeholder is filled, or a policy has mirrored or pinned it. */
export function resembles(live: string, declared: string): boolean {
  if (live === declared) return true
  const [have, want] = [parseImage(live), parseImage(declared)]
  if (!have || !want) return true
  if (have.repository.split('/').at(-1) !== want.repository.split('/').at(-1)) return false
  if (want.digest) return have.digest === want.digest
  return (have.digest !== undefined && !have.tag) || (have.tag ?? 'latest') === (want.tag ?? 'latest')
}

function parseImage(reference: string): Image | undefined {
  const [, name, tag, digest] = (reference.length <= MAX_REFERENCE_LENGTH ? REFERENCE.exec(reference) : null) ?? []
  if (name === undefined) return undefined
  // The default registry and its default namespace may be spelt out or not.
  const repository = name
    .toLowerCase()
    .replace(/^(?:(?:index\.|registry-1\.)?docker\.io\/)?(?:library\/(?=[^/]+$))?/, '')
  return { repository, tag, digest }
}
