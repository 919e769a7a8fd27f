import type { ApiResource } from '../../cluster/discovery/catalog.js'
import { ClusterView } from '../../cluster/view.js'
import { definitionOf } from '../../kinds/index.js'
import { nameOf, namespaceOf, refOf, refTo, type KubeObject } from '../../model/object.js'
import type { Skip, Subject } from '../../model/target.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import type { Tracker } from '../../view/computation.js'
import type { PeekView } from '../../view/view.js'
import { isSkipped } from '../skips.js'
import { ofOneLine, type Check, type CheckOptions, type Home, type Judgement, type Policy } from './check.js'
import { waitsForDeletion } from './expectation.js'
import { objectCheck } from './members.js'
import { metadataWillDo, missingNamespaceWarning } from './object.js'
import { checkOptionsFit, judgeUnserved, pinnedVersion } from './resolution.js'

type SetSubject = Extract<Subject, { type: 'set' }>

function describe({ kinds, labelSelector, fieldSelector, allNamespaces }: SetSubject): string {
  const selectors = [labelSelector && `-l ${labelSelector}`, fieldSelector && `--field-selector ${fieldSelector}`]
  return [kinds.join(','), selectors.filter(Boolean).join(' ') || '--all', ...(allNamespaces ? ['-A'] : [])].join(' ')
}

function countVerdict(count: number, { minCount }: SetSubject, skips: readonly Skip[]): Verdict {
  const suspects = skips.length > 0 ? 'the selector, the namespace and --skip' : 'the selector and the namespace'
  if (count === 0) return pending(`nothing matches; check ${suspects}`)
  const matches = count === 1 ? '1 object matches' : `${count} objects match`
  return count < minCount ? pending(`only ${matches}, expected at least ${minCount}`) : ready(matches)
}

/** The objects that match now. */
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
  const resolved = new Map<string, ApiResource>()
  const everMatched = new Map<string, Check>()

  function judgeDeletion(matching: readonly Check[], view: PeekView): Judgement {
    // An object that leaves the selector has not been deleted, so each one is followed by name.
    for (const check of matching) everMatched.set(check.key, check)
    const members = [...everMatched.values()]
    if (matching.length > 0) return { verdict: pending(`still matches ${matching.length}`), members }
    if (members.length > 0) return { verdict: ready('nothing matches any more'), members }
    const warning = missingNamespaceWarning(view, namespace) ?? `Nothing matched "${describe(subject)}" from the start.`
    return { verdict: ready('nothing matches'), warning }
  }

  function select(resource: ApiResource, view: ClusterView): { members: readonly KubeObject[]; obstacle?: Verdict } {
    const rules = wantedGone ? undefined : definitionOf(resource).set
    const metadataOnly = metadataWillDo(resource, options.expectation, policy)
    const scope = {
      resource,
      namespace: resource.namespaced ? namespace : '',
      labelSelector,
      fieldSelector,
      metadataOnly,
    }
    const matching = view.read(scope, {}, true, (object) => rules?.classify(object) ?? '') ?? []
    const members = matching.filter((object) => !isSkipped(skips, { cluster, ref: refOf(object) }))
    return rules?.select(members, view) ?? { members }
  }

  function judge(tracker: Tracker): Judgement | undefined {
    const view = new ClusterView(cluster, tracker)
    const catalog = view.catalog()
    if (!catalog) return undefined
    const members = new Map<string, Check>()
    let obstacle: Verdict | undefined
    for (const spelling of subject.kinds) {
      const known = resolved.get(spelling)
      const resource = known ? catalog.find(known, pinnedVersion(spelling, known)) : catalog.resolve(spelling)
      if (!resource) {
        const { verdict } = judgeUnserved(view, catalog, { spelling, group: known?.group }, options)
        if (verdict.state !== 'ready') obstacle = verdict
        continue
      }
      resolved.set(spelling, resource)
      checkOptionsFit(resource, options)
      const selection = select(resource, view)
      const origin = { version: pinnedVersion(spelling, resource) }
      obstacle ??= selection.obstacle
      for (const object of selection.members) {
        const check = objectCheck(
          cluster,
          refTo(resource, namespaceOf(object), nameOf(object)),
          options,
          policy,
          origin,
        )
        members.set(check.key, check)
      }
    }
    const matching = [...members.values()]
    const judgement = wantedGone
      ? judgeDeletion(matching, view)
      : { verdict: countVerdict(members.size, subject, skips), members: matching }
    return obstacle ? { ...judgement, verdict: obstacle } : judgement
  }

  return { ...ofOneLine('set', 'Set', describe(subject), namespace), cluster, judge }
}
