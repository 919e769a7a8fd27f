import { ClusterView } from '../../cluster/view.js'
import { ReleaseListing, type ListedRelease } from '../../kinds/helm/listing.js'
import { refKey } from '../../model/object.js'
import type { Skip, Subject } from '../../model/target.js'
import { counted } from '../../model/text.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import type { Tracker } from '../../view/computation.js'
import { isSkipped } from '../skips.js'
import { missingNamespaceWarning } from './absence.js'
import { ofOneLine, type Check, type CheckOptions, type Home, type Judgement, type Policy } from './check.js'
import { waitsForDeletion } from './expectation.js'
import { releaseCheck } from './members.js'

function countVerdict(count: number, minCount: number): Verdict {
  if (count === 0) return pending('no Helm release matches; check the pattern and the namespace')
  const matches = `${counted(count, 'release')} ${count === 1 ? 'matches' : 'match'}`
  return count < minCount ? pending(`only ${matches}, expected at least ${minCount}`) : ready(matches)
}

/** The releases whose names match a pattern now, and those that left before they were deployed. */
export function releasesCheck(
  { cluster, namespace: home }: Home,
  { pattern, allNamespaces, minCount }: Extract<Subject, { type: 'releases' }>,
  skips: readonly Skip[],
  options: CheckOptions,
  policy: Policy,
): Check {
  const namespace = allNamespaces ? '' : home
  const name = `--helm-release ${pattern}${allNamespaces ? ' -A' : ''}`
  const wantedGone = waitsForDeletion(options.expectation)
  const listing = new ReleaseListing(pattern, namespace)
  const known = new Map<string, ListedRelease>()

  function judge(tracker: Tracker): Judgement | undefined {
    const view = new ClusterView(cluster, tracker)
    const recorded = listing.read(view)
    const lingering = wantedGone && !options.shallow ? listing.lingering(view) : []
    const listed = [...lingering, ...recorded].filter(({ ref }) => !isSkipped(skips, { cluster, ref }))
    if (tracker.loading || tracker.blind) return undefined
    // An install that fails under --atomic is uninstalled, and must not drop out as if nobody had wanted it.
    for (const [key, { state }] of known) if (state === 'deployed' && !wantedGone) known.delete(key)
    for (const one of listed) if (wantedGone || one.state !== 'uninstalled') known.set(refKey(one.ref), one)
    const members = [...known]
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .map(([, { ref, stored }]) => releaseCheck({ ...ref, cluster }, { ...ref, stored }, options, policy))
    if (!wantedGone) return { verdict: countVerdict(members.length, minCount), members }
    if (members.length > 0) return { verdict: ready(`${counted(members.length, 'release')} matched`), members }
    const warning = missingNamespaceWarning(view, namespace) ?? `Nothing matched "${name}" from the start.`
    return { verdict: ready('nothing matches'), warning }
  }

  return { ...ofOneLine('set', 'Set', name, namespace), cluster, judge }
}
