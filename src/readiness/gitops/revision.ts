import type { Verdict } from '../../model/verdict.js'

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

/** Marks a verdict on a status that is about another commit or spec, which no condition or rule of the user's outweighs. */
export const offRevision = (verdict: Verdict): Verdict & { isOffRevision: true } => ({
  ...verdict,
  isOffRevision: true,
})

export const isOffRevision = (verdict: Verdict): boolean => 'isOffRevision' in verdict
