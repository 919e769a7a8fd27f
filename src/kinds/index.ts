// What holds for every kind, and the way to each kind's own definition.
import {
  isKind,
  isTerminating,
  kindKey,
  KindMap,
  kindOf,
  refKey,
  refOf,
  type GroupKind,
  type KubeObject,
  type ObjectRef,
} from '../model/object.js'
import type { Certificate, Finding } from '../model/result.js'
import type { UserRule } from '../model/target.js'
import { oneLine } from '../model/text.js'
import { atRevisionOf, type Verdict } from '../model/verdict.js'
import { ONE_PAGE, type PeekView } from '../view/view.js'
import type { Inspector, KindDefinition, RuleContext, Stuck } from './definition.js'
import { diagnoseWarnings } from './events.js'
import { describing, finding, MOST_FINDINGS } from './findings.js'
import { heedComplaints } from './generic/complaints.js'
import { unknownKind } from './generic/evidence.js'
import { allDefinitions, definitionsFor } from './registry.js'
import { finalizersOf, staleGeneration, terminating } from './status.js'

/** For messages. */
export const KINDS_WITH_ADDRESSES = 'a Service, an Ingress, a Gateway or a route'

const definitions = new KindMap<KindDefinition>()

function lookUp({ group, kind }: GroupKind): KindDefinition {
  const covers = (name: string) => (pattern: string) =>
    pattern.startsWith('*') ? name.endsWith(pattern.slice(1)) : name === pattern
  let ofGroup: KindDefinition | undefined
  for (const one of definitionsFor(group)) {
    if (!one.groups.some(covers(group))) continue
    if (one.kinds?.some(covers(kind))) return one
    if (!one.kinds) ofGroup ??= one
  }
  return ofGroup ?? unknownKind
}

/** The kind's own definition, else that of its API group, else the conventions. */
export function definitionOf(kind: GroupKind): KindDefinition {
  return definitions.get(kind) ?? definitions.set(kind, lookUp(kind))
}

/** Whether it takes the kind's own rule to tell that a status is about another commit or spec. */
export function mayBeOffRevision(kind: GroupKind): boolean {
  const definition = definitionOf(kind)
  return definition.hasRevisions === true || 'generation' in definition
}

/** What `ready` means for any object. A rule of the user's wins, except on a status that is about another commit. */
export function judgeReadiness(object: KubeObject, context: RuleContext, rules: readonly UserRule[] = []): Verdict {
  const leaving = terminating(object)
  if (leaving) return leaving
  const definition = definitionOf(kindOf(object))
  const userRule = rules.find(({ kind }) => isKind(object, kind))
  if (!userRule) {
    const verdict = definition.judge(object, context)
    const heeds = (definition.project !== undefined || !definition.kinds) && !definition.isAtRest?.(object)
    return heeds ? heedComplaints(verdict, object, context.view) : verdict
  }
  const own = mayBeOffRevision(kindOf(object)) ? definition.judge(object, context) : undefined
  return own?.offRevision ? own : atRevisionOf(own, staleGeneration(object) ?? userRule.judge(object))
}

const ALONE: RuleContext = {
  view: {
    get: () => undefined,
    list: () => [],
    peek: () => undefined,
    prefetch: () => undefined,
    statusSchema: () => undefined,
    prefetchSchema: () => undefined,
    hasPassed: (moment) => Date.now() >= moment,
  },
  shallow: true,
  member: false,
  isAwaited: () => false,
}

export const judgeAlone = (object: KubeObject): Verdict => judgeReadiness(object, ALONE)

function makerOf(made: ObjectRef, view: PeekView): KubeObject | undefined {
  const makers = allDefinitions().flatMap(({ makes, groups, kinds = [] }) =>
    makes?.kinds.some((kind) => kindKey(kind) === kindKey(made))
      ? groups.flatMap((group) => kinds.map((kind) => ({ kind: { group, kind }, makes })))
      : [],
  )
  for (const { kind } of makers) view.prefetch(kind, made.namespace, ONE_PAGE)
  return makers.flatMap<KubeObject>(
    ({ kind, makes }) =>
      view.peek<KubeObject>(kind, made.namespace, ONE_PAGE)?.find((one) => makes.name(one) === made.name) ?? [],
  )[0]
}

/** A cause can be far down, as in an app of apps. */
const LONGEST_TRAIL = 6

/** `trail` has the objects that led here. An Application or a release can list itself. */
export function inspectorOn(view: PeekView, trail: readonly KubeObject[] = []): Inspector {
  const mayEnter = (object: KubeObject): boolean =>
    trail.length < LONGEST_TRAIL && !trail.some((one) => refKey(refOf(one)) === refKey(refOf(object)))
  return {
    peek: (kind, namespace, filter) => view.peek(kind, namespace, filter),
    prefetch: (kind, namespace, filter) => {
      view.prefetch(kind, namespace, filter)
    },
    hasPassed: (moment) => view.hasPassed(moment),
    definitionOf,
    assess: judgeAlone,
    diagnose: (object) => (mayEnter(object) ? diagnose(object, view, trail) : []),
    stuck: (object) => (mayEnter(object) ? stuckOf(object, view, trail) : undefined),
    makerOf: (made) => makerOf(made, view),
  }
}

function diagnoseFinalizers(object: KubeObject): Finding[] {
  return finalizersOf(object).map((finalizer) =>
    finding(
      object,
      oneLine(`finalizer ${finalizer} holds the deletion`),
      finalizer === 'foregroundDeletion'
        ? 'See which of the objects that it owns are still there.'
        : // Removing a finalizer by hand leaves behind what it guards, such as a disk or a load balancer.
          describing(object, 'Its controller has yet to clean up. Check its log, or install it again if it is gone'),
    ),
  )
}

function findingsOf(object: KubeObject, view: Inspector): Finding[] {
  const definition = definitionOf(kindOf(object))
  if (!isTerminating(object)) return definition.diagnose?.(object, view) ?? diagnoseWarnings(object, view)
  const own = definition.diagnoseDeletion?.(object, view) ?? []
  return own.length > 0 ? own : diagnoseFinalizers(object)
}

/** Why an object is not ready, most telling first. It only peeks, so it cannot change a verdict. */
export function diagnose(object: KubeObject, view: PeekView, trail: readonly KubeObject[] = []): Finding[] {
  const distinct = new Map(findingsOf(object, inspectorOn(view, [...trail, object])).map((one) => [one.cause, one]))
  return [...distinct.values()].slice(0, MOST_FINDINGS)
}

export function stuckOf(object: KubeObject, view: PeekView, trail: readonly KubeObject[] = []): Stuck | undefined {
  return isTerminating(object)
    ? undefined
    : definitionOf(kindOf(object)).stuck?.(object, inspectorOn(view, [...trail, object]))
}

const CERTIFICATE_STATUSES = { ready: 'Ready', pending: 'Provisioning', failed: 'Failed' } as const

export function certificateOf(object: KubeObject, view: PeekView): Certificate | undefined {
  const certificate = definitionOf(kindOf(object)).certificate?.(object, view)
  return certificate && { status: CERTIFICATE_STATUSES[judgeAlone(object).state], ...certificate }
}
