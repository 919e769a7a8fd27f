import type { ApiResource } from '../../cluster/catalog.js'
import type { TrackedView } from '../../cluster/view.js'
import { waitsForDeletion } from '../../readiness/expectation.js'
import { textAt } from '../../model/json.js'
import { JOB, POD } from '../../model/kinds.js'
import { isKind, isTerminating, kindKey, nameOf, namespaceOf, type KubeObject } from '../../model/object.js'
import type { Skip, Subject } from '../../model/target.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import { judgeJob } from '../../readiness/builtin/batch.js'
import { controllerOf } from '../../readiness/revision.js'
import { checkTerms } from './applicability.js'
import { uniqueKey, type Check, type Judgement, type Policy, type Terms } from './check.js'
import type { Home } from './members.js'
import { pinnedVersion } from './named.js'
import { metadataWillDo, missingNamespaceWarning, ObjectCheck } from './object.js'
import { isSkipped } from './skips.js'
import { judgeUnserved } from './unserved.js'

type SetSubject = Extract<Subject, { type: 'set' }>

/** A pod that is on its way out, or that its controller replaces, says nothing of the deploy. */
function roleOf(object: KubeObject): 'member' | 'replaced' | 'attempt' {
  if (!isKind(object, POD)) return 'member'
  if (isTerminating(object)) return 'replaced'
  const owner = textAt(object, 'status', 'phase') === 'Failed' ? controllerOf(object) : undefined
  if (!owner) return 'member'
  if (kindKey(owner.kind) === kindKey(JOB)) return 'attempt'
  return owner.kind.group === 'apps' || textAt(object, 'status', 'reason') === 'Evicted' ? 'replaced' : 'member'
}

/** A Job's failed pod counts only once the Job has failed. */
function jobVerdictOf(pod: KubeObject, view: TrackedView): Verdict | undefined {
  const job = view.get(JOB, namespaceOf(pod), controllerOf(pod)?.name ?? '')
  return job && judgeJob(job)
}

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
export function setCheck(home: Home, subject: SetSubject, skips: readonly Skip[], terms: Terms, policy: Policy): Check {
  const { cluster } = home
  const { labelSelector, fieldSelector } = subject
  const namespace = subject.allNamespaces ? '' : home.namespace
  const wantedGone = waitsForDeletion(terms.expectation)
  const resolved = new Map<string, ApiResource>()
  const everMatched = new Map<string, Check>()
  const classify = (object: KubeObject): string => (wantedGone ? 'member' : roleOf(object))

  function judgeDeletion(matching: readonly Check[], view: TrackedView): Judgement {
    // An object that leaves the selector has not been deleted, so each one is followed by name.
    for (const check of matching) everMatched.set(check.key, check)
    const members = [...everMatched.values()]
    if (matching.length > 0) return { verdict: pending(`still matches ${matching.length}`), members }
    if (members.length > 0) return { verdict: ready('nothing matches any more'), members }
    const warning = missingNamespaceWarning(view, namespace) ?? `Nothing matched "${describe(subject)}" from the start.`
    return { verdict: ready('nothing matches'), warning }
  }

  function judge(view: TrackedView): Judgement | undefined {
    const catalog = view.catalog()
    if (!catalog) return undefined
    const members = new Map<string, Check>()
    let obstacle: Judgement | undefined
    for (const spelling of subject.kinds) {
      const known = resolved.get(spelling)
      const resource = known ? catalog.find(known, pinnedVersion(spelling, known)) : catalog.resolve(spelling)
      if (!resource) {
        const unserved = judgeUnserved(view, catalog, { spelling, group: known?.group, wantedGone })
        if (unserved.verdict.state !== 'ready') obstacle = unserved
        continue
      }
      resolved.set(spelling, resource)
      checkTerms(resource, terms)
      const metadataOnly = metadataWillDo(resource, terms.expectation, policy)
      const scope = {
        resource,
        namespace: resource.namespaced ? namespace : '',
        labelSelector,
        fieldSelector,
        metadataOnly,
      }
      const version = pinnedVersion(spelling, resource)
      for (const object of view.read(scope, {}, true, classify) ?? []) {
        const role = classify(object)
        if (role === 'replaced' || isSkipped(skips, cluster, resource, nameOf(object))) continue
        const job = role === 'attempt' ? jobVerdictOf(object, view) : undefined
        if (job?.state === 'pending')
          obstacle ??= { verdict: pending(`pod ${nameOf(object)} failed; its Job tries again`) }
        if (job && job.state !== 'failed') continue
        const place = { kind: resource, version, namespace: namespaceOf(object), name: nameOf(object) }
        const check = new ObjectCheck(cluster, place, terms, policy)
        members.set(check.key, check)
      }
    }
    const matching = [...members.values()]
    const judgement = wantedGone
      ? judgeDeletion(matching, view)
      : { verdict: countVerdict(members.size, subject, skips), members: matching }
    return { ...judgement, ...obstacle }
  }

  return {
    key: uniqueKey(),
    cluster,
    type: 'set',
    kind: { group: '', kind: 'Set' },
    namespace,
    name: describe(subject),
    judge,
  }
}
