import type { ApiResource, Catalog } from '../../cluster/discovery/catalog.js'
import { ClusterView } from '../../cluster/view.js'
import { isClustersOwn, KINDS_OF_ALL, standsAlone } from '../../kinds/all.js'
import type { Selection } from '../../kinds/definition.js'
import { through } from '../../kinds/findings.js'
import { definitionOf, diagnose, judgeAlone } from '../../kinds/index.js'
import { Latest } from '../../kinds/latest.js'
import { kindKey, kindOf, refOf, refTo, uidOf, type GroupKind, type KubeObject } from '../../model/object.js'
import type { Skip, Subject } from '../../model/target.js'
import { pending, ready, warned, type Verdict } from '../../model/verdict.js'
import type { Tracker } from '../../view/computation.js'
import type { PeekView, View } from '../../view/view.js'
import { isSkipped } from '../skips.js'
import { missingNamespaceWarning } from './absence.js'
import {
  ofOneLine,
  type Check,
  type CheckOptions,
  type Home,
  type Judgement,
  type Policy,
  type Standing,
} from './check.js'
import { Departures, type Departed, type Entrant } from './departures.js'
import { heldByOldPods, wantsDrain } from './drain.js'
import { judgeExpectation, waitsForDeletion } from './expectation.js'
import { objectCheck } from './members.js'
import { metadataWillDo, prefetchForRule } from './object.js'
import { optionsOfKind } from './options.js'
import { checkOptionsFit, judgeUnserved, pinnedVersion } from './resolution.js'

type SetSubject = Extract<Subject, { type: 'set' }>

const LATEST_LOST = pending('the one that was created last has left the set, and no earlier one counts')

function describe({ kinds, labelSelector, fieldSelector, allNamespaces, latest, isAll }: SetSubject): string {
  const selectors = [labelSelector && `-l ${labelSelector}`, fieldSelector && `--field-selector ${fieldSelector}`]
  return [
    isAll ? 'all' : kinds.join(','),
    selectors.filter(Boolean).join(' ') || (!isAll && '--all'),
    allNamespaces && '-A',
    latest && '--latest',
  ]
    .filter(Boolean)
    .join(' ')
}

function countVerdict(count: number, { minCount }: SetSubject, skips: readonly Skip[], hasRoutine: boolean): Verdict {
  const suspects = skips.length > 0 ? 'the selector, the namespace and --skip' : 'the selector and the namespace'
  if (count === 0 && hasRoutine) return pending('nothing matches but scheduled runs, which count only by name or label')
  if (count === 0) return pending(`nothing matches; check ${suspects}`)
  const matches = count === 1 ? '1 object matches' : `${count} objects match`
  return count < minCount ? pending(`only ${matches}, expected at least ${minCount}`) : ready(matches)
}

function select(kind: GroupKind, objects: readonly KubeObject[], view: View): Selection {
  return definitionOf(kind).set?.select?.(objects, view) ?? { members: objects }
}

const entrantsOf = ({ members, routine }: Selection): Entrant[] => [
  ...members.map((object) => ({ object, isRoutine: false })),
  ...(routine?.members ?? []).map((object) => ({ object, isRoutine: true })),
]

/** What `--drain` waits to see gone, of the objects that match and do not count. */
function oldAmong(matches: ReadonlyMap<GroupKind, readonly KubeObject[]>, entrants: readonly Entrant[]): KubeObject[] {
  const counting = new Set(entrants.map(({ object }) => object))
  return [...matches].flatMap(
    ([kind, objects]) => definitionOf(kind).set?.old?.(objects.filter((object) => !counting.has(object))) ?? [],
  )
}

/** The objects that match now, and the runs that ended and left. */
export function setCheck(
  home: Home,
  subject: SetSubject,
  skips: readonly Skip[],
  options: CheckOptions,
  policy: Policy,
): Check {
  const { cluster } = home
  const { labelSelector, fieldSelector } = subject
  const namespace = subject.allNamespaces ? '' : home.namespace
  const wantedGone = waitsForDeletion(options.expectation)
  // What its members' rules read of the namespace is then wanted in full.
  const isWholeNamespace = namespace !== '' && !labelSelector && !fieldSelector
  const isSpecific = labelSelector !== '' || /(^|,)\s*metadata\.name=/.test(fieldSelector)
  const resolved = new Map<string, GroupKind & Partial<ApiResource>>()
  const versions = new Map<string, string | undefined>()
  const everMatched = new Map<string, Check>()
  const departures = new Departures()
  const [latestRun, latestRoutine] = [new Latest(), new Latest()]

  function checkOf(object: KubeObject, lastSeen?: KubeObject): Check {
    const ref = refOf(object)
    return objectCheck(cluster, ref, optionsOfKind(ref, options) ?? options, policy, {
      version: versions.get(kindKey(ref)),
      lastSeen,
    })
  }

  function judgeDeletion(matching: readonly KubeObject[], view: PeekView): Judgement {
    // An object that leaves the selector has not been deleted, so each one is followed by name.
    for (const check of matching.map((object) => checkOf(object))) everMatched.set(check.key, check)
    const members = [...everMatched.values()]
    if (matching.length > 0) return { verdict: pending(`still matches ${matching.length}`), members }
    if (members.length > 0) return { verdict: ready('nothing matches any more'), members }
    const warning = missingNamespaceWarning(view, namespace) ?? `Nothing matched "${describe(subject)}" from the start.`
    return { verdict: ready('nothing matches'), warning }
  }

  function departedFrom(entrants: readonly Entrant[], matching: readonly KubeObject[], view: View): Departed {
    return departures.update(entrants, matching, {
      context: { view, shallow: true, member: false, isAwaited: () => false },
      judge: (object) =>
        policy.budget.meter(() => judgeExpectation(object, options.expectation, () => judgeAlone(object))),
      admits: (object) => entrantsOf(select(kindOf(object), [object], view)).length > 0,
    })
  }

  function judgePresence(
    selections: readonly Selection[],
    entrants: readonly Entrant[],
    departed: Departed,
  ): Judgement {
    const { finished, held, warnings } = departed
    const wantsRoutine =
      isSpecific &&
      [...entrants, ...finished, ...held].every(({ isRoutine }) => isRoutine) &&
      !selections.some(({ obstacle }) => obstacle)
    const latest = subject.latest && (wantsRoutine ? latestRoutine : latestRun)
    latest?.note(entrants.filter(({ isRoutine }) => isRoutine === wantsRoutine).map(({ object }) => object))
    const counts = (one: Entrant): boolean => one.isRoutine === wantsRoutine && (!latest || latest.is(one.object))
    const members = [
      ...entrants.filter(counts).map(({ object }) => checkOf(object)),
      ...finished.filter(counts).map(({ object }) => checkOf(object, object)),
    ]
    const { obstacle, blamed } =
      selections.map((one) => (wantsRoutine ? one.routine : one)).find((one) => one?.obstacle) ?? {}
    const lost = latest?.exists && members.length === 0 ? LATEST_LOST : undefined
    const verdict =
      obstacle ??
      held.find(counts)?.verdict ??
      lost ??
      countVerdict(members.length, subject, skips, entrants.length > 0)
    const leads = blamed && {
      diagnose: (tracker: Tracker) => through(blamed, diagnose(blamed, new ClusterView(cluster, tracker))),
    }
    return { verdict: warned(verdict, ...warnings), members, leads }
  }

  function read(resource: ApiResource, view: ClusterView): readonly KubeObject[] {
    const rules = wantedGone ? undefined : definitionOf(resource).set
    const metadataOnly = metadataWillDo(resource, options.expectation, policy)
    const scope = {
      resource,
      namespace: resource.namespaced ? namespace : '',
      labelSelector,
      fieldSelector,
      metadataOnly,
    }
    const classify = (object: KubeObject): string =>
      `${uidOf(object)} ${belongs(object)} ${rules?.classify?.(object) ?? ''}`
    const matching = view.read(scope, {}, true, classify) ?? []
    return matching.filter((object) => belongs(object) && !isSkipped(skips, { cluster, ref: refOf(object) }))
  }

  /** A namespace is empty only once its pods have gone too. */
  function belongs(object: KubeObject): boolean {
    return !subject.isAll || (!isClustersOwn(object) && (wantedGone || standsAlone(object)))
  }

  /** A kind that is skipped is not read, so that a Role need not allow it. */
  function kindsOfAll(catalog: Catalog): GroupKind[] {
    const isWanted = (kind: GroupKind): boolean =>
      optionsOfKind(kind, options) !== undefined && !isSkipped(skips, { cluster, ref: refTo(kind, namespace, '') })
    return KINDS_OF_ALL.filter(
      (kind) => isWanted(kind) && (catalog.find(kind) ?? catalog.unavailableGroups.includes(kind.group)),
    )
  }

  function judge(tracker: Tracker, { removed, drain }: Standing): Judgement | undefined {
    departures.noteRemoved(removed)
    const view = new ClusterView(cluster, tracker)
    const catalog = view.catalogFor(subject.isAll ? KINDS_OF_ALL : subject.kinds)
    if (!catalog) return undefined
    const served = new Set<ApiResource>()
    let obstacle: Verdict | undefined
    const ofAll = subject.isAll ? kindsOfAll(catalog) : []
    for (const kind of ofAll) resolved.set(kindKey(kind), kind)
    for (const spelling of [...subject.kinds, ...ofAll.map(kindKey)]) {
      const known = resolved.get(spelling)
      const resource = known ? catalog.find(known, pinnedVersion(spelling, known)) : catalog.resolve(spelling)
      if (!resource) {
        const { verdict } = judgeUnserved(view, catalog, { spelling, group: known?.group }, options)
        if (verdict.state !== 'ready') obstacle = verdict
        continue
      }
      resolved.set(spelling, resource)
      versions.set(kindKey(resource), pinnedVersion(spelling, resource))
      if (!subject.isAll) checkOptionsFit(resource, options)
      served.add(resource)
    }
    if (isWholeNamespace) for (const kind of served) prefetchForRule(refTo(kind, namespace, ''), options, policy, view)
    const matches = new Map([...served].map((resource) => [resource, read(resource, view)]))
    const matching = [...matches.values()].flat()
    const selections = wantedGone ? [] : [...matches].map(([kind, objects]) => select(kind, objects, view))
    // What has not been read has not left.
    if (tracker.loading || tracker.blind) return undefined
    const entrants = selections.flatMap(entrantsOf)
    const judgement = wantedGone
      ? judgeDeletion(matching, view)
      : judgePresence(selections, entrants, departedFrom(entrants, matching, view))
    const old = drain ? oldAmong(matches, entrants).filter((one) => wantsDrain(drain, options.expectation, one)) : []
    return { ...judgement, verdict: obstacle ?? heldByOldPods(judgement.verdict, old) }
  }

  return { ...ofOneLine('set', 'Set', describe(subject), namespace), cluster, namesMembers: !subject.isAll, judge }
}
