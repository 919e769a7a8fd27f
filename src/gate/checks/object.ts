import type { ApiResource } from '../../cluster/catalog.js'
import type { Cluster } from '../../cluster/cluster.js'
import type { TrackedView } from '../../cluster/view.js'
import { membersOf } from '../../members/children.js'
import { fieldsAt, type Fields } from '../../model/json.js'
import type { Judging } from '../../model/judging.js'
import { CONFIG_MAP, NAMESPACE, SECRET } from '../../model/kinds.js'
import type { ObjectMember } from '../../model/member.js'
import { isTerminating, kindKey, type GroupKind, type KubeObject } from '../../model/object.js'
import type { Expectation } from '../../model/target.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import { certificateOf, isCertificate } from '../../readiness/ecosystem/certificates.js'
import { judgeExpectation, needsBody, waitsForDeletion, wantsReady } from '../../readiness/expectation.js'
import { missingImage } from '../../readiness/image.js'
import { judgeReadiness } from '../../readiness/judge.js'
import { runsPods } from '../../readiness/revision.js'
import { annotatedTimeoutMs, withAnnotatedConditions, withSkipHint } from './annotations.js'
import { checkRuleKinds } from './applicability.js'
import { identityOf, USUAL_TERMS, type Check, type Judgement, type Policy, type Standing, type Terms } from './check.js'
import { History } from './history.js'
import { memberChecks } from './members.js'
import { judgeUnserved } from './unserved.js'
import { addressOrBlank, exportsOf } from './yields.js'

const CERTIFICATE_TIMEOUT_MS = 3_600_000
const READY_ONCE_THERE = [SECRET, CONFIG_MAP].map(kindKey)

export interface Place extends Pick<ObjectMember, 'kind' | 'namespace' | 'name' | 'annotations' | 'mayBeAbsent'> {
  readonly version?: string
}

/** Whether a Secret's or a ConfigMap's data can stay on the server. */
export function metadataWillDo(kind: GroupKind, expectation: Expectation, { rules }: Policy): boolean {
  const key = kindKey(kind)
  return READY_ONCE_THERE.includes(key) && !needsBody(expectation) && !rules.some((rule) => kindKey(rule.kind) === key)
}

/** A namespace that is missing from the start makes a deletion look done, so it is worth a word. */
export function missingNamespaceWarning(view: TrackedView, namespace: string): string | undefined {
  const isMissing = namespace && view.peek(NAMESPACE, '', { name: namespace, metadataOnly: true })?.length === 0
  return isMissing
    ? `The namespace ${namespace} does not exist, so all in it counts as deleted. Check its name.`
    : undefined
}

/** One object, under the terms of the line or source that reached it. */
export class ObjectCheck implements Check {
  readonly type = 'object'
  readonly key: string
  readonly covers: string | undefined
  readonly cluster: Cluster
  readonly kind: GroupKind
  readonly namespace: string
  readonly name: string
  readonly #place: Place
  readonly #terms: Terms
  readonly #policy: Policy
  readonly #history = new History()

  constructor(cluster: Cluster, place: Place, terms: Terms, policy: Policy) {
    this.cluster = cluster
    this.kind = place.kind
    this.namespace = place.namespace
    this.name = place.name
    const identity = identityOf(cluster, place.kind, place.namespace, place.name)
    this.key = terms.key || place.version ? `${identity} ${place.version ?? ''} ${terms.key}` : identity
    this.covers = !terms.shallow && wantsReady(terms.expectation, place.kind) ? identity : undefined
    this.#place = place
    this.#terms = terms
    this.#policy = policy
  }

  judge(view: TrackedView, standing: Standing): Judgement | undefined {
    const { budget } = this.#policy
    return budget ? budget.meter(() => this.#judge(view, standing)) : this.#judge(view, standing)
  }

  #judge(view: TrackedView, standing: Standing): Judgement | undefined {
    const catalog = view.catalog()
    if (!catalog) return undefined
    const resource = catalog.find(this.kind, this.#place.version)
    const wantedGone = waitsForDeletion(this.#terms.expectation)
    if (!resource) {
      const unserved = judgeUnserved(view, catalog, {
        spelling: kindKey(this.kind),
        group: this.kind.group,
        wantedGone,
      })
      return { ...unserved, timeoutMs: this.#timeoutMs(this.#place.annotations ?? {}) }
    }

    checkRuleKinds(this.kind, this.#policy.rules, catalog)
    let found = this.#read(view, resource, this.#terms.expectation)
    const annotations = found?.[0] ? fieldsAt(found[0], 'metadata', 'annotations') : (this.#place.annotations ?? {})
    const expectation = withAnnotatedConditions(this.#terms.expectation, annotations, `${this.kind.kind} ${this.name}`)
    if (found && expectation !== this.#terms.expectation) found = this.#read(view, resource, expectation)
    if (!found) return undefined

    const [object] = found
    const judgement = wantedGone
      ? this.#judgeDeletion(object, view)
      : this.#judgePresence(object, expectation, view, standing)
    const reference = `${this.kind.kind.toLowerCase()}/${this.name}`
    const verdict = standing.member ? withSkipHint(judgement.verdict, annotations, reference) : judgement.verdict
    return { ...judgement, verdict, timeoutMs: this.#timeoutMs(annotations) }
  }

  #read(view: TrackedView, resource: ApiResource, expectation: Expectation): readonly KubeObject[] | undefined {
    const metadataOnly = metadataWillDo(resource, expectation, this.#policy)
    return view.read(
      { resource, namespace: resource.namespaced ? this.namespace : '', metadataOnly },
      { name: this.name },
    )
  }

  #timeoutMs(annotations: Fields): number | undefined {
    return annotatedTimeoutMs(annotations) ?? (isCertificate(this.kind) ? CERTIFICATE_TIMEOUT_MS : undefined)
  }

  #judgeDeletion(object: KubeObject | undefined, view: TrackedView): Judgement {
    if (!object) {
      if (this.#history.existed) return { verdict: ready('deleted') }
      return { verdict: ready('does not exist'), warning: missingNamespaceWarning(view, this.namespace) }
    }
    if (this.#history.isReplacedBy(object)) return { verdict: ready('deleted, and another of its name was created') }
    this.#history.note(object, [])
    const verdict = judgeExpectation(object, this.#terms.expectation, () => pending('still exists'))
    // Only what holds a deletion back is worth a diagnosis, not what keeps the object from being ready.
    return { verdict, object: isTerminating(object) ? object : undefined }
  }

  #judgePresence(
    current: KubeObject | undefined,
    expectation: Expectation,
    view: TrackedView,
    { member, isAwaited, removed }: Standing,
  ): Judgement {
    const { rules, push, onSecret, failureGraceMs } = this.#policy
    const { revision, shallow } = this.#terms
    if (current) this.#history.note(current, expectation.images)
    const departed = this.#history.departedJob(current, removed)
    const object = departed ?? current
    if (!object) {
      const { mayBeAbsent } = this.#place
      if (member && mayBeAbsent && !this.#history.existed) return { verdict: ready(mayBeAbsent) }
      return {
        verdict: pending(this.#history.existed ? 'was deleted during the wait' : 'does not exist yet'),
        missing: true,
      }
    }

    const judging: Judging = { view, shallow, member, rules, revision, push, isAwaited }
    const readiness = (alone: boolean): Verdict =>
      judgeReadiness(object, alone ? { ...judging, shallow: true } : judging)
    let verdict = this.#history.rollback(object, view) ?? judgeExpectation(object, expectation, readiness)
    if (departed && verdict.state === 'pending') {
      verdict = {
        ...pending('was deleted before it finished, and has not been created again'),
        failsAfterMs: failureGraceMs,
      }
    }
    const members = wantsReady(expectation, this.kind) ? membersOf(object, judging) : []
    return {
      verdict,
      object: current,
      mayBeStuck: verdict.state === 'pending' && runsPods(this.kind) && !missingImage(object, expectation.images),
      members: memberChecks(members, { cluster: this.cluster, namespace: this.namespace }, USUAL_TERMS, this.#policy),
      address: addressOrBlank(object),
      certificate: certificateOf(object, view),
      exports: exportsOf(object, expectation.exports, onSecret),
    }
  }
}
