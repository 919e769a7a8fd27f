import { textAt } from '../../model/json.js'
import type { ObjectMember } from '../../model/member.js'
import { kindKey, nameOf } from '../../model/object.js'
import type { PeekView } from '../../view/view.js'
import { EVENT, JOB } from '../builtin.js'
import { lastOccurrenceOf } from '../events.js'
import { ABOUT_JOBS } from '../workloads/job-events.js'
import { creationOf } from '../workloads/rollback.js'
import { BY_HELM, isOf, type Release } from './marks.js'

// A release's objects that have only a generateName. Helm does not record the names that the server gave them.

/** The server cuts a prefix to this length, and adds five characters. */
const LONGEST_PREFIX = 58

const keyOf = ({ kind, namespace, generateName, appliedAt }: ObjectMember): string =>
  `${kindKey(kind)} ${namespace} ${generateName ?? ''} ${appliedAt ?? ''}`

/** The names that this revision's objects got: the live ones, newest first, and then Jobs that their TTL has removed. */
function namesOf(member: ObjectMember, release: Release, view: PeekView): string[] {
  const { kind, namespace, generateName = '', appliedAt = 0, ttlSeconds } = member
  // The server's times have whole seconds.
  const isNew = (time: number): boolean => time > appliedAt - 1000
  const live = view.peek(kind, namespace, BY_HELM) ?? []
  const own = live
    .filter((one) => textAt(one, 'metadata', 'generateName') === generateName && isOf(release, one))
    .filter((one) => isNew(creationOf(one)))
    .sort((a, b) => creationOf(b) - creationOf(a))
  if (ttlSeconds === undefined || kindKey(kind) !== kindKey(JOB)) return own.map(nameOf)
  const others = new Set(live.map(nameOf))
  // The first to follow the revision is the likeliest to be its own.
  const gone = (view.peek(EVENT, namespace, ABOUT_JOBS) ?? [])
    .filter((event) => isNew(lastOccurrenceOf(event)))
    .sort((a, b) => lastOccurrenceOf(a) - lastOccurrenceOf(b))
    .map((event) => textAt(event, 'involvedObject', 'name'))
    .filter((name) => name.slice(0, -5) === generateName.slice(0, LONGEST_PREFIX) && !others.has(name))
  return [...own.map(nameOf), ...gone]
}

/** The members with their names, and a warning for each that cannot be found. What was found `before` stays found. */
export function withGeneratedNames(
  declared: readonly ObjectMember[],
  release: Release,
  before: readonly ObjectMember[],
  view: PeekView,
): { members: ObjectMember[]; warnings: string[] } {
  const candidates = new Map<string, string[]>()
  const warnings: string[] = []
  const members = declared.flatMap((member) => {
    if (member.name) return member
    const key = keyOf(member)
    const known = (): string[] => before.filter((one) => keyOf(one) === key).map(({ name }) => name)
    const names = candidates.get(key) ?? [...new Set([...known(), ...namesOf(member, release, view)])]
    candidates.set(key, names)
    const name = names.shift()
    if (name) return { ...member, name }
    warnings.push(
      `its ${member.kind.kind} ${member.generateName ?? ''}* is not checked: it has only a generateName, and none ` +
        'of this revision exists or may be listed',
    )
    return []
  })
  return { members, warnings }
}
