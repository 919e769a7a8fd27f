import { InputError } from '../model/errors.js'
import { numberAt } from '../model/json.js'
import { CONFIG_MAP, SECRET } from '../model/kinds.js'
import type { Member } from '../model/member.js'
import { nameOf, type GroupKind, type KubeObject } from '../model/object.js'
import { failed, pending, ready, type Verdict } from '../model/verdict.js'
import type { View } from '../model/view.js'
import { recordIn, type HelmRecord } from './helm-record.js'

export interface ReleaseJudging {
  readonly view: View
  readonly revision?: string
  readonly shallow: boolean
  /** The first `revision` returned in this wait. */
  readonly firstSeen?: number
}

export interface ReleaseJudgement {
  readonly verdict: Verdict
  readonly members: readonly Member[]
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

function storedRecords(name: string, namespace: string, view: View): [GroupKind, readonly KubeObject[]] {
  const filter = { labels: { owner: 'helm', name }, metadataOnly: true }
  const secrets = view.peek(SECRET, namespace, filter)
  if (secrets?.length) return [SECRET, secrets]
  const configMaps = view.peek(CONFIG_MAP, namespace, filter)
  if (configMaps?.length) return [CONFIG_MAP, configMaps]
  // With no sign of the other driver, Secrets that may not be read are a refusal, not a missing release.
  return [SECRET, secrets ?? view.list(SECRET, namespace, filter)]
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
  return failed(`${subject} failed${cause ? `: ${cause}` : ''}; for Helm's message, run: ${command}`)
}

/** A release by its latest revision, and the objects in that revision. */
export function judgeRelease(name: string, namespace: string, options: ReleaseJudging): ReleaseJudgement {
  const { view, firstSeen } = options
  const pinned = pinnedRevision(options.revision)
  const [driver, stored] = storedRecords(name, namespace, view)
  if (stored.length === 0) return absence(`no such Helm release in namespace ${namespace}`, firstSeen)

  const latest = stored.reduce((best, record) => (revisionOf(record) > revisionOf(best) ? record : best))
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
  if (revision > awaited && record.isRollback) {
    return alone(failed(`rolled back by revision ${revision}; for the cause, run: ${command}`))
  }
  if (pinned !== undefined && revision > pinned) {
    return alone(failed(`revision ${pinned} was superseded by revision ${revision}`))
  }
  const members = !options.shallow && STATUSES_WITH_MEMBERS.has(record.status) ? record.members() : []
  return { verdict: statusVerdict(record, revision, command), members, revision }
}
