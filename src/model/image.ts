import { InputError } from './errors.js'
import { quote } from './text.js'

const REFERENCE =
  /^((?:[\w.-]+(?::\d+)?\/)?[a-z0-9][a-z0-9._/-]*)(?::(\w[\w.-]{0,127}))?(?:@([a-z0-9]+:[\da-f]{32,}))?$/
const MAX_REFERENCE_LENGTH = 600

interface Image {
  readonly repository: string
  readonly tag?: string
  readonly digest?: string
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

function parseImage(reference: string): Image | undefined {
  const [, name, tag, digest] = (reference.length <= MAX_REFERENCE_LENGTH ? REFERENCE.exec(reference) : null) ?? []
  if (name === undefined) return undefined
  // The default registry and its default namespace may be spelt out or not.
  const repository = name
    .toLowerCase()
    .replace(/^(?:(?:index\.|registry-1\.)?docker\.io\/)?(?:library\/(?=[^/]+$))?/, '')
  return { repository, tag, digest }
}
