import type { Cluster } from '../../cluster/cluster.js'
import type { ApiResource } from '../../cluster/discovery/catalog.js'
import { ClusterView } from '../../cluster/view.js'
import type { KindDefinition, RuleContext } from '../../kinds/definition.js'
import { asObserved, unansweredEdit } from '../../kinds/generation.js'
import { certificateOf, definitionOf, judgeReadiness } from '../../kinds/index.js'
import { fieldsAt, type Fields } from '../../model/json.js'
import type { Member, ObjectMember } from '../../model/member.js'
import { kindKey, type GroupKind, type KubeObject, type ObjectRef } from '../../model/object.js'
import type { Expectation } from '../../model/target.js'
import { pending, ready, warned, type Verdict } from '../../model/verdict.js'
import type { Tracker } from '../../view/computation.js'
import type { View } from '../../view/view.js'
import { excuseOf, isOptional, judgeAbsence, judgeDeletion, type Followed } from './absence.js'
import { addressVerdict } from './addresses.js'
import {
  annotatedExpectation,
  annotatedTimeoutMs,
  annotatedVerdict,
  unlessSecret,
  withSkipHint,
} from './annotations.js'
import {
  identityOf,
  USUAL_OPTIONS,
  type Check,
  type CheckOptions,
  type Home,
  type Judgement,
  type Policy,
  type Standing,
} from './check.js'
import { drained, wantsDrain } from './drain.js'
import { exportsOf, judgeExpectation, needsBody, waitsForDeletion, wantsAddress, wantsReady } from './expectation.js'
import { History, isFinished } from './history.js'
import { ImageHistory, missingImage, sharedImagesOf, withDeclaredImages } from './images.js'
import { backendsOf, leadsOf } from './leads.js'
import { checkRuleKinds, judgeUnserved } from './resolution.js'
import { withRuns } from './runs.js'
import { withSites } from './sites.js'

/** How an object came to be awaited. */
export interface Origin {
  /** The version of its kind that was asked for. */
  readonly version?: string
  readonly declaration?: ObjectMember
  /** Its last state, where it is a run that has left a set. */
  readonly lastSeen?: KubeObject
}

type MemberChecks = (
  view: ClusterView,
  members: readonly Member[],
  home: Home,
  options: CheckOptions,
  policy: Policy,
) => Check[]

const UNREAD_OPTIONAL = warned(ready('not checked'), 'it is not checked, since it may not be read')

const coversUsual = ({ shallow, expectation }: CheckOptions, kind: GroupKind): boolean =>
  !shallow && wantsReady(expectation, kind)

const hasUserRule = (kind: GroupKind, { rules }: Policy): boolean =>
  rules.some((rule) => kindKey(rule.kind) === kindKey(kind))

/** Whether an object's data can stay on the server. */
export function metadataWillDo(kind: GroupKind, expectation: Expectation, policy: Policy): boolean {
  return definitionOf(kind).metadataOnly === true && !needsBody(expectation) && !hasUserRule(kind, policy)
}

/** What the kind's own rule will read, if that rule is to judge. */
export function prefetchForRule(ref: ObjectRef, options: CheckOptions, policy: Policy, view: View): void {
  if (coversUsual(options, ref) && !hasUserRule(ref, policy)) definitionOf(ref).prefetch?.(ref, view)
}

/** One object, under the options of the line or source that reached it. */
export class ObjectCheck implements Check {
  readonly type = 'object'
  readonly key: string
  readonly identity: string
  readonly cluster: Cluster
  readonly ref: ObjectRef
  readonly declaration: ObjectMember | undefined
  readonly #version: string | undefined
  readonly #options: CheckOptions
  readonly #policy: Policy
  readonly #memberChecks: MemberChecks
  readonly #definition: KindDefinition
  readonly #history: History
  readonly #images = new ImageHistory()

  constructor(
    cluster: Cluster,
    ref: ObjectRef,
    options: CheckOptions,
    policy: Policy,
    origin: Origin,
    memberChecks: MemberChecks,
  ) {
    this.cluster = cluster
    this.ref = ref
    this.identity = identityOf(cluster, ref)
    this.key = options.key || origin.version ? `${this.identity} ${origin.version ?? ''} ${options.key}` : this.identity
    this.declaration = origin.declaration
    this.#version = origin.version
    this.#options = options
    this.#policy = policy
    this.#memberChecks = memberChecks
    this.#definition = definitionOf(ref)
    this.#history = new History(this.#definition)
    if (origin.lastSeen) this.#history.note(origin.lastSeen)
  }

  get coversUsual(): boolean {
    return coversUsual(this.#options, this.ref)
  }

  get #followed(): Followed {
    return { cluster: this.cluster, ref: this.ref, expectation: this.#options.expectation, history: this.#history }
  }

  get provides(): Check['provides'] {
    if (this.#definition.certificate) return 'certificate'
    return this.#definition.address || wantsAddress(this.#options.expectation) ? 'address' : undefined
  }

  judge(tracker: Tracker, standing: Standing): Judgement | undefined {
    this.#history.noteRemoved(standing.removed)
    const view = new ClusterView(this.cluster, tracker)
    const judgement = this.#policy.budget.meter(() => this.#judge(view, standing))
    if (!judgement) return undefined
    return this.#withSites(standing.showsLogs ? withRuns(judgement, view) : judgement, view, tracker, standing)
  }

  #withSites(judgement: Judgement, view: View, tracker: Tracker, { member, probes }: Standing): Judgement {
    const [{ object }, { expectation, shallow }, definition] = [judgement, this.#options, this.#definition]
    if (!object || !definition.sites || waitsForDeletion(expectation)) return judgement
    const asked = probes.filter(({ origin }) => origin !== 'input' || wantsReady(expectation, this.ref))
    const backends = backendsOf(this, object)
    const server = { object, definition, view, tracker, member, shallow, backends }
    return withSites(judgement, server, asked, this.#policy.probing)
  }

  #judge(view: ClusterView, standing: Standing): Judgement | undefined {
    const { ref } = this
    const asked = this.#options.expectation
    const catalog = view.catalogFor([ref])
    if (!catalog) return undefined
    const resource = catalog.find(ref, this.#version)
    const declared = standing.declarations.find(({ annotations }) => annotations)?.annotations ?? {}
    if (!resource) {
      const unserved = judgeUnserved(view, catalog, { spelling: kindKey(ref), group: ref.group }, this.#options)
      const excuse = catalog.unavailableGroups.includes(ref.group) ? undefined : excuseOf(this.#followed, standing)
      return { ...unserved, verdict: excuse ?? unserved.verdict, timeoutMs: this.#timeoutMs(declared) }
    }

    checkRuleKinds(ref, this.#policy.rules, catalog)
    prefetchForRule(ref, this.#options, this.#policy, view)
    let found = this.#read(view, resource, asked, standing)
    const annotations = found?.[0] ? fieldsAt(found[0], 'metadata', 'annotations') : declared
    const expectation = annotatedExpectation(asked, annotations, ref, hasSecretCondition(standing))
    if (found && expectation !== asked) found = this.#read(view, resource, expectation, standing)
    // While it is only loading, this answer is dropped.
    if (!found) return isOptional(standing) ? { verdict: UNREAD_OPTIONAL } : undefined
    const leftOut = found[0] && leftOutReason(found[0], standing)
    if (leftOut) return { verdict: ready(leftOut) }

    const judgement = waitsForDeletion(asked)
      ? judgeDeletion(this.#followed, found[0], view, standing)
      : this.#judgePresence(found[0], expectation, view, standing)
    const verdict = standing.member ? withSkipHint(judgement.verdict, annotations, ref) : judgement.verdict
    return { ...judgement, verdict, timeoutMs: this.#timeoutMs(annotations, verdict) }
  }

  #read(view: ClusterView, resource: ApiResource, expectation: Expectation, standing: Standing) {
    const { namespace, name } = this.ref
    const metadataOnly = metadataWillDo(resource, expectation, this.#policy)
    return view.read(
      { resource, namespace: resource.namespaced ? namespace : '', metadataOnly },
      { name },
      !isOptional(standing),
    )
  }

  #timeoutMs(annotations: Fields, verdict?: Verdict): number | undefined {
    return annotatedTimeoutMs(annotations) ?? verdict?.timeoutMs ?? this.#definition.timeoutMs
  }

  #judgePresence(
    current: KubeObject | undefined,
    expectation: Expectation,
    view: ClusterView,
    standing: Standing,
  ): Judgement {
    const { rules, push, onSecret, failureGraceMs } = this.#policy
    const [{ revision, shallow }, { ignoresGeneration }] = [this.#options, standing]
    const context: RuleContext = {
      view,
      shallow: shallow || isOptional(standing),
      member: standing.member,
      hasUserRule: hasUserRule(this.ref, this.#policy),
      revision,
      pins: standing.declarations.flatMap(({ pins }) => pins ?? []),
      seen: this.#history.revisions,
      push,
      isAwaited: standing.isAwaited,
    }
    if (current) this.#history.note(current, !missingImage(current, expectation))
    else this.#history.recall(context)
    const departed = this.#history.departed(current)
    const actual = departed ?? current
    if (!actual) return judgeAbsence(this.#followed, context, standing)
    const object = ignoresGeneration ? asObserved(actual) : actual

    const readiness = (alone: boolean): Verdict =>
      judgeReadiness(object, { ...context, shallow: context.shallow || alone }, rules)
    const isSecret = expectation !== this.#options.expectation && hasSecretCondition(standing)
    const addressed = wantsAddress(expectation) ? this.#definition.judgeAddress?.(object, context) : undefined
    const hasAddress = addressed && addressVerdict(addressed, expectation)
    let verdict = unlessSecret(isSecret, () => judgeExpectation(object, expectation, readiness, hasAddress))
    if (expectation !== this.#options.expectation) verdict = annotatedVerdict(verdict, readiness(true), isSecret)
    if (ignoresGeneration) verdict = unansweredEdit(actual, view) ?? verdict
    verdict = withDeclaredImages(verdict, object, expectation, standing.declarations)
    verdict = this.#history.compare(actual, view, verdict) ?? this.#images.overtaken(object, expectation) ?? verdict
    if (wantsDrain(standing.drain, this.#options.expectation, object)) verdict = drained(verdict, object, view)
    // A condition that held while it ran says nothing of how it ended.
    const asksOfState = expectation.conditions.some(({ form }) => form !== 'create')
    const isOutlived = departed && verdict.state === 'ready' && asksOfState && !isFinished(departed)
    if (isOutlived || (departed && verdict.state === 'pending')) {
      verdict = {
        ...pending('was deleted before it finished, and has not been created again'),
        failsAfterMs: failureGraceMs,
      }
    }
    const members = !shallow && wantsReady(expectation, this.ref) && this.#definition.members?.(object, context)
    return {
      verdict,
      object: current,
      images: current && sharedImagesOf(current, expectation),
      leads: current && verdict.state !== 'ready' ? leadsOf(this, current, verdict, expectation) : undefined,
      members: members
        ? this.#memberChecks(view, members, { ...this.ref, cluster: this.cluster }, USUAL_OPTIONS, this.#policy)
        : [],
      address: addressed?.address ?? this.#definition.address?.(object),
      certificate: certificateOf(object, view),
      exports: exportsOf(actual, expectation.exports, onSecret),
    }
  }
}

/** Given where all that list it are told to leave it out. */
function leftOutReason(object: KubeObject, { member, declarations }: Standing): string | undefined {
  const reasons = declarations.map(({ leftOutBy }) => leftOutBy?.(object))
  return member && reasons.every(Boolean) ? reasons[0] : undefined
}

const hasSecretCondition = ({ declarations }: Standing): boolean => declarations.some((one) => one.hasSecretCondition)
