import { InputError } from '../../model/errors.js'
import { numberAt } from '../../model/json.js'
import type { ObjectMember } from '../../model/member.js'
import { labelOf, nameOf, namespaceOf, type GroupKind, type KubeObject, type ObjectRef } from '../../model/object.js'
import type { Finding } from '../../model/result.js'
import { chained } from '../../model/text.js'
import { failed, pending, ready, warned, type Verdict } from '../../model/verdict.js'
import type { Filter, PeekView, View } from '../../view/view.js'
import { CONFIG_MAP, SECRET } from '../builtin.js'
import type { Inspector } from '../definition.js'
import { diagnoseAwaited } from '../findings.js'
import { diagnoseMisplaced, diagnoseName } from '../missing.js'
import { withGeneratedNames } from './generated.js'
import { recordIn, type HelmRecord } from './record.js'

export const RELEASE = { group: 'helm.sh', kind: 'Release' }

export interface ReleaseContext {
  readonly view: View
  readonly revision?: string
  readonly shallow: boolean
  /** The first `revision` returned in this wait. */
  readonly firstSeen?: number
  /** The `members` last returned. */
  readonly known?: readonly ObjectMember[]
}

export interface ReleaseJudgement {
  readonly verdict: Verdict
  readonly members: readonly ObjectMember[]
  readonly revision?: number
}

const REINSTALL_GRACE_MS = 30_000

// During an upgrade or a rollback the live objects can still be the last revision's, failures included.
const STATUSES_WITH_MEMBERS = new Set(['deployed', 'failed', 'pending-install'])

const revisionOf = (record: KubeObject): number => numberAt(record, 'metadata', 'labels', 'version') ?? 0

function pinnedRevision(text: string | undefined): number | undefined {
  if (text === undefined) return undefined
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text)
  throw new InputError(`--revision of a Helm release is a number, as "helm history" shows it, not "${text}".`)
}

const recordsOf = (name: string): Filter => ({ labels: { owner: 'helm', name }, metadataOnly: true })

const latestOf = (stored: readonly KubeObject[]): KubeObject =>
  stored.reduce((best, record) => (revisionOf(record) > revisionOf(best) ? record : best))

/** The metadata of a release's records, from whichever driver may be read and has any. */
function peekStored(name: string, namespace: string, view: PeekView): [GroupKind, readonly KubeObject[]] | undefined {
  for (const driver of [SECRET, CONFIG_MAP]) {
    const stored = view.peek(driver, namespace, recordsOf(name))
    if (stored?.length) return [driver, stored]
  }
  return undefined
}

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
  // With no sign of the other driver, Secrets that may not be read are a refusal, not a missing release.
  const [driver, stored] = peekStored(name, namespace, view) ?? [SECRET, view.list(SECRET, namespace, recordsOf(name))]
  if (stored.length === 0) return absence(`no such Helm release in namespace ${namespace}`, firstSeen)

  const latest = latestOf(stored)
  const revision = revisionOf(latest)
  const alone = (verdict: Verdict): ReleaseJudgement => ({ verdict, members: [], revision })
  if (pinned !== undefined && revision < pinned) return alone(pending(`at revision ${revision}, waiting for ${pinned}`))
  const object = view.get(driver, namespace, nameOf(latest))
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

/** Why Helm is still waiting, or has given up; `undefined` where there is no record to read. */
export function diagnoseRecord(
  { name, namespace }: Pick<ObjectRef, 'name' | 'namespace'>,
  view: Inspector,
): Finding[] | undefined {
  try {
    const record = peekRelease(name, namespace, view)
    return record && diagnoseAwaited([...record.unfinishedHooks(), ...record.members()], view)
  } catch (error) {
    // A record that cannot be read matters only where a verdict needs it.
    if (error instanceof InputError) return []
    throw error
  }
}

export function diagnoseRelease(ref: ObjectRef, view: Inspector): Finding[] {
  const found = diagnoseRecord(ref, view)
  if (found) return found
  const records = view.peek(SECRET, ref.namespace, { labels: { owner: 'helm' }, metadataOnly: true })
  const names = new Set(records?.map((record) => labelOf(record, 'name')))
  if (names.has(ref.name)) return []
  const namesakes = view.peek(SECRET, '', recordsOf(ref.name)) ?? []
  return [...diagnoseMisplaced(ref, view, namesakes, 'release'), ...diagnoseName(ref, [...names])]
}
