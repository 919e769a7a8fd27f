// Whether an Argo CD or Flux object has got to the commit that is awaited: that of `--revision`, of a parent, or of the push.
import type { Pin } from '../model/member.js'
import type { Push } from '../model/target.js'
import { chained } from '../model/text.js'
import type { Verdict } from '../model/verdict.js'
import type { RuleContext } from './definition.js'

const HASH = /^[0-9a-f]+$/i
const SHOWN_DIGITS = 7

/** What an object has taken from one source. */
export interface Checkout {
  /** Equal for all checkouts that will come to the same commit. */
  readonly track: string
  /** The repository; '' where that is unknown. */
  readonly url: string
  /** The branch or tag that it follows, or `HEAD`; '' where no push moves it. */
  readonly reference: string
  /** As its controller writes it; '' where there is none yet. */
  readonly revision: string
  /** The commits that it has had from this source, oldest first. */
  readonly past: readonly string[]
  /** Whether its times show that it is later than the push, for a commit that nothing else places. */
  readonly isAfter?: (push: Push) => boolean | undefined
  /** When its controller last asked for the head, and by when it had this commit. One cache serves a repository. */
  readonly askedAt?: number
  readonly knownAt?: number
  /** Whose it is, if not the judged object's: `its Kustomization apps`. */
  readonly owner?: string
  /** What keeps it from moving on. */
  readonly trouble?: string
}

export interface RevisionProgress {
  /** Why the status is not yet about the awaited commit, if it is not. */
  readonly lag?: string
  /** The checkouts that are known to have it. */
  readonly confirmed: readonly Checkout[]
  /** What the object's members are held to. */
  readonly pins: readonly Pin[]
  /** What goes with any verdict on it. */
  readonly notes: Pick<Verdict, 'warnings' | 'isTied'>
}

/** The hash in `main@sha1:HASH`, the older `main/HASH`, `sha256:HASH` or a bare hash; otherwise ''. */
export function hashIn(revision: string): string {
  const last = revision.split(/[:/]/).at(-1) ?? ''
  return HASH.test(last) ? last.toLowerCase() : ''
}

export const isCommit = (revision: string): boolean => hashIn(revision).length >= SHOWN_DIGITS

/** Helm takes `v1.2.0` for `1.2.0`, and an OCI tag has `_` in place of `+`. */
export function isSameVersion(one: string, other: string): boolean {
  const [left, right] = [one, other].map((version) => version.replace(/^v(?=\d)/, '').replace('_', '+'))
  return left === right
}

/** A hash can be given by a prefix; a chart version or a tag only in full. */
export function isRevision(actual: string, wanted: string): boolean {
  const prefix = hashIn(wanted)
  return isSameVersion(actual, wanted) || (prefix !== '' && hashIn(actual).startsWith(prefix))
}

export function shortRevision(revision: string): string {
  return revision.replace(/[0-9a-f]{40,64}/gi, (hash) => hash.slice(0, SHOWN_DIGITS))
}

/** `host/owner/name`, from an HTTPS, SSH or scp-like address. */
function repositoryAt(url: string): string {
  const hasScheme = url.includes('://')
  const [authority = '', ...path] = (hasScheme ? url.slice(url.indexOf('://') + 3) : url.replace(':', '/'))
    .trim()
    .toLowerCase()
    .split('/')
  const host = authority.slice(authority.lastIndexOf('@') + 1).replace(/^(ssh|www)\.|:\d+$/g, '')
  return [host, ...path.filter(Boolean)].join('/').replace(/\.git$/, '')
}

const isPushedTo = (push: Push, url: string): boolean => repositoryAt(url) === repositoryAt(push.repository)

/** Only a push to the default branch tells which one `HEAD` is. */
function nameOfReference(reference: string, push: Push | undefined): string {
  return reference === 'HEAD' && push?.isDefaultBranch ? push.branch : reference.replace(/^refs\/(heads|tags)\//, '')
}

export function trackOf(url: string, reference: string, push: Push | undefined): string {
  return `${repositoryAt(url)} ${nameOfReference(reference, push && isPushedTo(push, url) ? push : undefined)}`
}

/** The commits among some `SOURCE@sha1:HASH` that are of the same source as `current`, those seen in this wait first. */
export function pastOf(current: string, recorded: readonly string[], { seen }: RuleContext): string[] {
  const sourceOf = (revision: string): string => revision.slice(0, revision.lastIndexOf('@') + 1)
  const source = sourceOf(current)
  return [...(seen?.keys() ?? []), ...recorded].filter((one) => source && sourceOf(one) === source).map(hashIn)
}

/** Whether an RFC 3339 time is earlier than the push plus a margin; `undefined` where either time is unknown. */
export function isBefore(push: Push, time: string, marginMs = 0): boolean | undefined {
  const moment = Date.parse(time)
  return push.pushedAt === undefined || Number.isNaN(moment) ? undefined : moment < push.pushedAt + marginMs
}

const isNamedBy = (push: Push, commit: string): boolean => [push.before, push.after, ...push.commits].includes(commit)

/** Whether it will get the push. A commit identifies its repository under any address, as after a rename or in a mirror. */
function tracks(push: Push, { url, reference, revision, past }: Checkout): boolean {
  if (nameOfReference(reference, push) !== push.branch) return false
  return isPushedTo(push, url) || [hashIn(revision), ...past].some((commit) => isNamedBy(push, commit))
}

/** Whether it came to its commit only after it had `earlier`; `undefined` where it is not known to have had that. */
function hasPassed({ revision, past }: Checkout, earlier: string): boolean | undefined {
  const index = past.findIndex((commit) => isRevision(commit, earlier))
  return index < 0 ? undefined : !past.slice(0, index).includes(hashIn(revision))
}

/** Whether it has the pushed commit or a later one; `undefined` where nothing tells. */
function hasPush(checkout: Checkout, push: Push): boolean | undefined {
  const commit = hashIn(checkout.revision)
  if (!commit || isNamedBy(push, commit)) return commit === push.after
  return hasPassed(checkout, push.after) ?? hasPassed(checkout, push.before) ?? checkout.isAfter?.(push)
}

/** Whether a later commit has taken the place of the wanted one. A return to an earlier commit has not. */
function hasOvertaken(checkout: Checkout, wanted: string, push: Push | undefined): boolean {
  if (!isCommit(wanted) || !isCommit(checkout.revision)) return false
  const isPushed = push !== undefined && isRevision(push.after, wanted) && tracks(push, checkout)
  // A forced push can return to a commit that it has had, so what the push names comes before its past.
  return (isPushed ? hasPush(checkout, push) : hasPassed(checkout, wanted)) === true
}

/** One pin for each track, the first that is given. */
export function distinctPins(pins: readonly Pin[]): Pin[] {
  return pins.filter(({ track }, index) => pins.findIndex((other) => other.track === track) === index)
}

const withUsualHead = (track: string): string => track.replace(/ (main|master)$/, ' HEAD')

/**
 * Nothing records which branch `HEAD` is, but it is nearly always `main` or `master`. So the one is held to the other's
 * commit until it has asked for its own head again, and found another.
 */
function pinOf({ track, askedAt }: Checkout, pins: readonly Pin[]): Pin | undefined {
  const mayBeSame = (pin: Pin): boolean => withUsualHead(pin.track) === track || withUsualHead(track) === pin.track
  return (
    pins.find((pin) => pin.track === track) ??
    pins.find((pin) => mayBeSame(pin) && (askedAt ?? Infinity) < (pin.knownAt ?? 0))
  )
}

/** Where a checkout stands with what is awaited of it; `undefined` if nothing is. */
function standingOf(checkout: Checkout, pins: readonly Pin[], { revision, push }: RuleContext) {
  const position = shortRevision(checkout.revision) || 'no revision'
  const commits = pinOf(checkout, pins)?.commits
  if (commits) {
    const hasIt = commits.some((one) => isRevision(checkout.revision, one) || hasOvertaken(checkout, one, push))
    return { hasIt, lag: `at ${position}, waiting for ${shortRevision(commits[0])}` }
  }
  if (!push || revision) return undefined
  if (hashIn(checkout.revision) !== push.after && !tracks(push, checkout)) return undefined
  const lag = `still at ${position}, waiting for the pushed commit ${shortRevision(push.after)}`
  return { hasIt: hasPush(checkout, push), lag }
}

/**
 * Holds an object's checkouts to the awaited commit. Under `--revision`, the checkout that has that commit shows which
 * source is meant. `isAtRevision` says that the object meets it in another way, as by a chart's version.
 */
export function follow(
  checkouts: readonly Checkout[],
  context: RuleContext,
  { position, isAtRevision = false }: { readonly position: string; readonly isAtRevision?: boolean },
): RevisionProgress {
  const { revision, push, member } = context
  let pins = distinctPins(context.pins ?? [])
  const warnings: string[] = []
  if (revision) {
    const exact = checkouts.filter((one) => isRevision(one.revision, revision))
    const later = exact.length > 0 || isAtRevision ? [] : checkouts.filter((one) => hasOvertaken(one, revision, push))
    const found = [...exact, ...later]
    if (found.length === 0 && !isAtRevision) {
      const trouble = checkouts.find((one) => one.trouble)?.trouble ?? ''
      const lag = chained(`at ${position || 'no revision'}, waiting for ${shortRevision(revision)}`, trouble)
      return { lag, confirmed: [], pins, notes: {} }
    }
    pins = distinctPins([
      ...found.map((one): Pin => ({ track: one.track, commits: [revision, one.revision], knownAt: one.knownAt })),
      ...pins,
    ])
    if (later[0]) {
      const [wanted, actual] = [revision, later[0].revision].map(shortRevision)
      warnings.push(`it has moved on from ${wanted}, so it was judged at the later commit ${actual}`)
    }
  }

  const standings = checkouts.flatMap((checkout) => {
    const standing = standingOf(checkout, pins, context)
    return standing ? [{ ...standing, checkout }] : []
  })
  const behind = standings.find(({ hasIt }) => hasIt === false)
  const { owner, trouble = '' } = behind?.checkout ?? {}
  const isTied = revision !== undefined || standings.length > 0
  // A member, or a chart from elsewhere, is not expected to follow the push.
  const isTelling = push && (isTied || (!member && checkouts.length > 0))
  return {
    lag: behind && chained(owner ? `${owner} is ${behind.lag}` : behind.lag, trouble),
    confirmed: standings.filter(({ hasIt }) => hasIt).map(({ checkout }) => checkout),
    pins,
    notes: { ...(warnings.length > 0 && { warnings }), ...(isTelling && { isTied }) },
  }
}
