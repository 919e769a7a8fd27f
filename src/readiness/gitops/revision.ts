const HASH = /^[0-9a-f]+$/i
const SHOWN_DIGITS = 7

/** The hash in `main@sha1:HASH`, the older `main/HASH`, `sha256:HASH` or a bare hash; otherwise ''. */
export function hashIn(revision: string): string {
  const last = revision.split(/[:/]/).at(-1) ?? ''
  return HASH.test(last) ? last.toLowerCase() : ''
}

/** A hash can be given by a prefix; a chart version or a tag only in full. */
export function isRevision(actual: string, wanted: string): boolean {
  const prefix = hashIn(wanted)
  return actual === wanted || (prefix !== '' && hashIn(actual).startsWith(prefix))
}

export function shortRevision(revision: string): string {
  return revision.replace(/[0-9a-f]{40,64}/gi, (hash) => hash.slice(0, SHOWN_DIGITS))
}
