import { InputError } from '../../model/errors.js'
import { numberAt } from '../../model/json.js'
import type { ObjectMember } from '../../model/member.js'
import { labelOf, nameOf, namespaceOf, type GroupKind, type KubeObject, type ObjectRef } from '../../model/object.js'
import type { Finding } from '../../model/result.js'
import { chained, counted } from '../../model/text.js'
import { failed, pending, ready, warned, type Verdict } from '../../model/verdict.js'
import type { Filter, PeekView, View } from '../../view/view.js'
import { diagnoseAwaited, stuckAwaited } from '../awaited.js'
import { CONFIG_MAP, SECRET } from '../builtin.js'
import type { Inspector, Stuck } from '../definition.js'
import { findingOn } from '../findings.js'
import { diagnoseNamespace } from '../missing.js'
import { creationOf } from '../workloads/rollback.js'
import { withGeneratedNames } from './generated.js'
import type { Release } from './marks.js'
import { recordIn, type HelmRecord } from './record.js'

export const RELEASE = { group: 'helm.sh', kind: 'Release' }

/** The kind that a release's records are kept in, and their metadata. */
export type Stored = readonly [driver: GroupKind, records: readonly KubeObject[]]

export interface ReleaseContext {
  readonly view: View
  readonly revision?: string
  readonly shallow: boolean
  /** The first `revision` returned in this wait. */
  readonly firstSeen?: number
  /** The `members` last returned. */
  readonly known?: readonly ObjectMember[]
  /** Its records, where they have been listed with those of other releases. */
  readonly stored?: Stored
}

export interface ReleaseJudgement {
  readonly verdict: Verdict
  readonly members: readonly ObjectMember[]
  readonly revision?: number
}

const REINSTALL_GRACE_MS = 30_000
const [MINUTE_MS, HOUR_MS, DAY_MS] = [60_000, 3_600_000, 86_400_000]
/** Twice the timeout that Helm has by default. */
const LONG_PENDING_MS = 10 * MINUTE_MS

// During an upgrade or a rollback the live objects can still be the last revision's, failures included.
const STATUSES_WITH_MEMBERS = new Set(['deployed', 'failed', 'pending-install'])

export const revisionOf = (record: KubeObject): number => numberAt(record, 'metadata', 'labels', 'version') ?? 0

function pinnedRevision(text: string | undefined): number | undefined {
  if (text === undefined) return undefined
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text)
  throw new InputError(`--revision of a Helm release is a number, as "helm history" shows it, not "${text}".`)
}

export const recordsOf = (name: string): Filter => ({ labels: { owner: 'helm', name }, metadataOnly: true })

export const latestOf = (stored: readonly KubeObject[]): KubeObject =>
  stored.reduce((best, record) => (revisionOf(record) > revisionOf(best) ? record : best))

/** The metadata of a release's records, from whichever driver may be read and has any. */
function peekStored(name: string, namespace: string, view: PeekView): Stored | undefined {
  for (const driver of [SECRET, CONFIG_MAP]) {
    const stored = view.peek(driver, namespace, recordsOf(name))
    if (stored?.length) return [driver, stored]
  }
  return undefined
}

/** Unlike its name, the labels of the record in force are known beforehand, so it can be fetched with the metadata. */
const deployedOf = (name: string): Filter => ({ labels: { owner: 'helm', name, status: 'deployed' } })

function bodyOf(driver: GroupKind, stored: KubeObject, view: View): KubeObject | undefined {
  const [namespace, filter] = [namespaceOf(stored), deployedOf(labelOf(stored, 'name'))]
  const deployed = labelOf(stored, 'status') === 'deployed' ? view.peek(driver, namespace, filter) : []
  if (!deployed) return view.list(driver, namespace, filter)[0]
  return deployed.find((one) => nameOf(one) === nameOf(stored)) ?? view.get(driver, namespace, nameOf(stored))
}

/** With no sign of the other driver, Secrets that may not be read are a refusal, not a missing release. */
export const storedOf = (name: string, namespace: string, view: View): Stored =>
  peekStored(name, namespace, view) ?? [SECRET, view.list(SECRET, namespace, recordsOf(name))]

function peekRecord(driver: GroupKind, stored: KubeObject | undefined, view: PeekView): HelmRecord | undefined {
  const object = stored && view.peek(driver, namespaceOf(stored), { name: nameOf(stored) })?.[0]
  return object && recordIn(object)
}

/** The latest revision, where there is one and it may be read. */
function peekRelease(name: string, namespace: string, view: PeekView): HelmRecord | undefined {
  const found = peekStored(name, namespace, view)
  return found && peekRecord(found[0], latestOf(found[1]), view)
}

function absence(reason: string, firstSeen: number | undefined): ReleaseJudgement {
  const verdict =
    firstSeen === undefined
      ? pending(reason)
      : { ...pending('uninstalled during the wait'), failsAfterMs: REINSTALL_GRACE_MS }
  return { verdict, members: [] }
}

function statusVerdict(record: HelmRecord, revision: number, command: string): Verdict {
  const details = [record.chart, record.isRollback ? 'a rollback' : ''].filter(Boolean).join(', ')
  const subject = `revision ${revision}${details && ` (${details})`}`
  if (record.status === 'deployed') return ready(`${subject} is deployed`)
  if (record.status !== 'failed') return pending(`${subject} is ${record.status || 'without a status'}`)
  const cause = record.failure()
  return { ...failed(`${subject} failed${cause ? `: ${cause}` : ''}; for Helm's message, run: ${command}`), command }
}

/** A release by its latest revision, and the objects in that revision. */
export function judgeRelease(name: string, namespace: string, options: ReleaseContext): ReleaseJudgement {
  const { view, firstSeen } = options
  const pinned = pinnedRevision(options.revision)
  view.prefetch(SECRET, namespace, deployedOf(name))
  const [driver, stored] = options.stored ?? storedOf(name, namespace, view)
  if (stored.length === 0) return absence(`no such Helm release in namespace ${namespace}`, firstSeen)

  const latest = latestOf(stored)
  const revision = revisionOf(latest)
  const alone = (verdict: Verdict): ReleaseJudgement => ({ verdict, members: [], revision })
  if (pinned !== undefined && revision < pinned)
    return alone({ ...pending(`at revision ${revision}, waiting for ${pinned}`), offRevision: true })
  const object = bodyOf(driver, latest, view)
  if (!object) return alone(pending(`the record of revision ${revision} is gone`))

  const record = recordIn(object)
  if (record.status.startsWith('uninstall')) return absence(`revision ${revision} is ${record.status}`, firstSeen)
  // A name and a namespace that have a record are label values, which need no quotes.
  const command = `helm history ${name} -n ${namespace}`
  const awaited = pinned ?? firstSeen ?? revision
  const undone = record.isRollback ? stored.find((one) => revisionOf(one) === revision - 1) : undefined
  if (revision > awaited && record.isRollback) {
    const cause = peekRecord(driver, undone, view)?.failure()
    const reason = chained(`rolled back by revision ${revision}`, cause ?? '')
    return alone({ ...failed(`${reason}; for ${cause ? "Helm's message" : 'the cause'}, run: ${command}`), command })
  }
  if (pinned !== undefined && revision > pinned) {
    return alone(failed(`revision ${pinned} was superseded by revision ${revision}`))
  }
  const declared = !options.shallow && STATUSES_WITH_MEMBERS.has(record.status) ? record.members() : []
  const { members, warnings } = withGeneratedNames(declared, { name, namespace }, options.known ?? [], view)
  if (undone && pinned === undefined && labelOf(undone, 'status') === 'failed') {
    const undoing = `revision ${revision - 1} failed and was rolled back, so an earlier one's objects run`
    warnings.push(`${undoing}. To insist on a revision, add --revision. For the cause, run: ${command}`)
  }
  const verdict = statusVerdict(record, revision, command)
  return { verdict: verdict.state === 'ready' ? warned(verdict, ...warnings) : verdict, members, revision }
}

const isUnderWay = (status: string): boolean => status.startsWith('pending-')
const awaitedBy = (record: HelmRecord): ObjectMember[] => [...record.unfinishedHooks(), ...record.members()]

function fromRecord<T>({ name, namespace }: Release, view: PeekView, read: (record: HelmRecord) => T): T | undefined {
  try {
    const record = peekRelease(name, namespace, view)
    return record && read(record)
  } catch (error) {
    // A record that cannot be read matters only where a verdict needs it.
    if (error instanceof InputError) return undefined
    throw error
  }
}

/** Why Helm is still waiting, or has given up; `undefined` where there is no record to read. */
export const diagnoseRecord = (release: Release, view: Inspector): Finding[] | undefined =>
  fromRecord(release, view, (record) => diagnoseAwaited(awaitedBy(record), view))

/** What holds back the pods that Helm has made for the revision that it is at work on. */
export function stuckInRelease(release: Release, view: Inspector, hasMemberRows = false): Stuck | undefined {
  return fromRecord(release, view, (record) => {
    const { status, startedAt = Infinity } = record
    if (!isUnderWay(status)) return undefined
    // The server's times have whole seconds.
    const isNew = ({ pod }: Stuck): boolean => creationOf(pod) > startedAt - 1000
    const awaited = hasMemberRows && STATUSES_WITH_MEMBERS.has(status) ? record.unfinishedHooks() : awaitedBy(record)
    return stuckAwaited(awaited, view, isNew)
  })
}

function ageOf(ms: number): string {
  if (ms >= 2 * DAY_MS) return counted(Math.floor(ms / DAY_MS), 'day')
  return ms >= HOUR_MS ? counted(Math.floor(ms / HOUR_MS), 'hour') : `over ${LONG_PENDING_MS / MINUTE_MS} minutes`
}

/** A Helm that is killed leaves its revision pending, and refuses every later upgrade. */
function withInterruption(found: Finding[], ref: ObjectRef, view: Inspector): Finding[] {
  const { status = '', startedAt } = peekRelease(ref.name, ref.namespace, view) ?? {}
  if (!isUnderWay(status) || !startedAt || !view.hasPassed(startedAt + LONG_PENDING_MS)) return found
  const [, stored = []] = peekStored(ref.name, ref.namespace, view) ?? []
  const deployed = stored.filter((one) => labelOf(one, 'status') === 'deployed')
  // Without a number, Helm takes the revision before, which may have failed. To uninstall would delete claims.
  const target = revisionOf(latestOf(deployed.length > 0 ? deployed : stored))
  const text = `it has been ${status} for ${ageOf(Date.now() - startedAt)}, so Helm may have been interrupted`
  const interruption = findingOn(ref, text, {
    advice: `If no Helm is at work on it any more, ${deployed.length > 0 ? 'go back to the last deployed revision' : 'apply this revision again'}`,
    command: `helm rollback ${ref.name} ${target} -n ${ref.namespace}`,
  })
  return view.hasPassed(startedAt + HOUR_MS) ? [interruption, ...found] : [...found, interruption]
}

export function diagnoseRelease(ref: ObjectRef, view: Inspector): Finding[] {
  const found = fromRecord(ref, view, (record) => withInterruption(diagnoseAwaited(awaitedBy(record), view), ref, view))
  if (found) return found
  if (view.peek(SECRET, ref.namespace, recordsOf(ref.name))?.length !== 0) return []
  // Similar names and other namespaces could be found only by listing Secrets.
  const step = { advice: 'Check its name and namespace against the installed releases', command: 'helm list -A' }
  const [absent = findingOn(ref, 'Helm has no record of it', step)] = diagnoseNamespace(ref.namespace, view)
  return [absent]
}
