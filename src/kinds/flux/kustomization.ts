import { at, listAt, textAt } from '../../model/json.js'
import type { Member, ObjectMember } from '../../model/member.js'
import { annotationOf, labelOf, nameOf, namespaceOf, type KubeObject } from '../../model/object.js'
import { chained } from '../../model/text.js'
import { pending, type Verdict } from '../../model/verdict.js'
import { JOB, POD } from '../builtin.js'
import { defineKind, type RuleContext } from '../definition.js'
import { appliedMember, GITOPS, momentOf, withoutValues } from '../gitops.js'
import { follow, shortRevision, type Checkout } from '../revisions.js'
import { staleGeneration } from '../status.js'
import { artifactRevision, behindSource, checkoutsFrom, fetchTimeOf, originIn, sourceAt, withOrigin } from './source.js'
import {
  appliesLocally,
  currentCondition,
  fluxVerdict,
  holds,
  isSuspended,
  withSuspension,
  type FluxProgress,
} from './status.js'

const KUSTOMIZATION = { group: 'kustomize.toolkit.fluxcd.io', kind: 'Kustomization' }
/** Labels or annotations, in any letter case, with which Flux neither applies an object nor checks its health. */
const EXCLUSIONS = Object.entries({ reconcile: 'disabled', ssa: 'ignore' })
/** For this long after Flux has checked all that it applied, what is missing is taken for skipped, not for deleted. */
const FRESH_CHECK_MS = 120_000
/** The same, where it has only applied them. */
const FRESH_APPLY_MS = 15_000

const appliedRevision = (kustomization: KubeObject): string => textAt(kustomization, 'status', 'lastAppliedRevision')

const attemptedRevision = (kustomization: KubeObject): string =>
  textAt(kustomization, 'status', 'lastAttemptedRevision') || appliedRevision(kustomization)

const sourceOf = (kustomization: KubeObject, context: RuleContext) =>
  sourceAt(at(kustomization, 'spec', 'sourceRef'), namespaceOf(kustomization), context)

/** The commit that the attempted OCI artifact was built from. The status has it only once the health checks pass. */
function originOf(kustomization: KubeObject, source?: KubeObject): string {
  const attempted = attemptedRevision(kustomization)
  const applied = attempted === appliedRevision(kustomization) && at(kustomization, 'status')
  return textAt(applied, 'lastAppliedOriginRevision') || originIn(source, attempted)
}

/** Oldest first. The history has one entry for each set of manifests, and moves it to the front when it recurs. */
function revisionsOf(kustomization: KubeObject): string[] {
  const history = listAt(kustomization, 'status', 'history')
    .toSorted((one, other) => Date.parse(textAt(one, 'firstReconciled')) - Date.parse(textAt(other, 'firstReconciled')))
    .flatMap((entry) => withOrigin(textAt(entry, 'metadata', 'revision'), textAt(entry, 'metadata', 'originRevision')))
  return [...history, ...withOrigin(attemptedRevision(kustomization), originOf(kustomization))]
}

function checkoutsOf(kustomization: KubeObject, context: RuleContext): Checkout[] {
  const source = sourceOf(kustomization, context)
  const [revision, origin] = [attemptedRevision(kustomization), originOf(kustomization, source.object)]
  return checkoutsFrom(source, { revision, origin, recorded: revisionsOf(kustomization) }, context)
}

/** Whether the objects of the attempted revision and the current spec are in the cluster, healthy or not. */
function hasApplied(kustomization: KubeObject): boolean {
  const attempted = attemptedRevision(kustomization)
  const readiness = currentCondition(kustomization, 'Ready')
  if (!readiness) return false
  if (attempted === appliedRevision(kustomization) && !staleGeneration(kustomization)) return true
  // Health checks start once all is applied, and lastAppliedRevision moves only when they pass.
  const health = currentCondition(kustomization, 'Healthy')
  return (
    readiness.reason === 'HealthCheckFailed' || (health?.status === 'Unknown' && health.message.includes(attempted))
  )
}

/** A commit that changes a Flux object itself reaches it through the Kustomization that applies it. */
export function applierOf(object: KubeObject, context: RuleContext): { checkouts: Checkout[]; lag?: string } {
  const label = (key: string): string => labelOf(object, `${KUSTOMIZATION.group}/${key}`)
  const name = label('name')
  const applier = name ? context.view.peek(KUSTOMIZATION, label('namespace'), { name })?.[0] : undefined
  if (!applier || isSuspended(applier)) return { checkouts: [] }
  const owner = `its Kustomization ${nameOf(applier)}`
  const checkouts = checkoutsOf(applier, { ...context, seen: undefined }).map((one) => ({ ...one, owner }))
  const fetched = artifactRevision(sourceOf(applier, context).object)
  const isCurrent = hasApplied(applier) && [attemptedRevision(applier), ''].includes(fetched)
  return { checkouts, lag: isCurrent ? undefined : `${owner} is yet to apply its latest revision` }
}

function standingOf(object: KubeObject, context: RuleContext): FluxProgress {
  const { revision, push, member } = context
  const [attempted, checkouts] = [attemptedRevision(object), checkoutsOf(object, context)]
  const position = shortRevision(attempted)
  const own = follow(checkouts, context, { position })
  const applier = push && !member && !own.notes.isTied ? applierOf(object, context) : undefined
  const { lag, pins, notes } = applier ? follow([...checkouts, ...applier.checkouts], context, { position }) : own
  const isFree = !revision && !isSuspended(object) && attempted
  const behind = isFree ? behindSource(sourceOf(object, context), attempted, own.confirmed.length > 0) : undefined
  const reason = lag ?? (notes.isTied ? applier?.lag : undefined) ?? (behind && `at ${position}, but ${behind}`)
  return withSuspension({ object, lag: reason, pins, notes }, context)
}

function judgeKustomization(kustomization: KubeObject, context: RuleContext): Verdict {
  const revision = shortRevision(attemptedRevision(kustomization))
  const standing = standingOf(kustomization, context)
  const verdict = fluxVerdict(standing, {
    revision,
    explain: ({ reason, message }) => chained(reason, shortRevision(withoutValues(message))),
  })
  return verdict.state === 'ready' && !hasApplied(standing.object) ? pending(`applying ${revision}`) : verdict
}

/** An id is `NAMESPACE_NAME_GROUP_KIND`. Only the name can hold underscores, and two of them stand for a colon. */
function inventoryMember(id: string): ObjectMember[] {
  const [namespace = '', ...rest] = id.split('_')
  const [group = '', kind = ''] = rest.splice(-2)
  return appliedMember({ group, kind }, namespace, rest.join('_').replaceAll('__', ':'))
}

/** `shouldSkipApply` in fluxcd/pkg/ssa/manager_apply.go. The inventory lists what was skipped, too. */
function leftOutBy(live: KubeObject): string | undefined {
  for (const [name, word] of EXCLUSIONS) {
    const key = `${KUSTOMIZATION.group}/${name}`
    const value = [annotationOf(live, key), labelOf(live, key)].find((one) => one.toLowerCase() === word)
    if (value) return `left out, as Flux does for ${key}: ${value}`
  }
  return undefined
}

/** Flux has just applied all that it is meant to, so the manifest of what is missing must have told it not to. */
function hasJustAppliedAll(kustomization: KubeObject, { seen }: RuleContext): boolean {
  // Each reconciliation takes `Ready` to `Unknown` and back.
  const readiness = listAt(kustomization, 'status', 'conditions').find((one) => textAt(one, 'type') === 'Ready')
  const finishedAt = momentOf(textAt(readiness, 'lastTransitionTime'))
  const hasCheckedAll = at(kustomization, 'spec', 'wait') === true && holds(kustomization, 'Healthy')
  // Counted to when this wait first looked, so that a long wait does not take the answer back.
  const lookedAt = seen?.get(attemptedRevision(kustomization)) ?? Infinity
  const freshMs = hasCheckedAll ? FRESH_CHECK_MS : FRESH_APPLY_MS
  return finishedAt !== undefined && holds(kustomization, 'Ready') && lookedAt < finishedAt + freshMs
}

/** The earliest that Flux can have begun to apply the revision. It records only when it finished. */
function applyStartOf(kustomization: KubeObject, context: RuleContext): number | undefined {
  const [attempted, source] = [attemptedRevision(kustomization), sourceOf(kustomization, context).object]
  if (artifactRevision(source) === attempted) return momentOf(fetchTimeOf(source))
  const history = listAt(kustomization, 'status', 'history')
  const previous = history.find((entry) => textAt(entry, 'metadata', 'revision') !== attempted)
  return momentOf(textAt(previous, 'lastReconciled'))
}

function membersOfKustomization(kustomization: KubeObject, context: RuleContext): Member[] {
  const { object, lag, pins } = standingOf(kustomization, context)
  if (lag || !hasApplied(object) || !appliesLocally(object)) return []
  const appliedAt = applyStartOf(object, context)
  const skipped = hasJustAppliedAll(object, context) ? 'skipped by Flux, which has just applied all else' : undefined
  return listAt(object, 'status', 'inventory', 'entries')
    .flatMap((entry) => inventoryMember(textAt(entry, 'id')))
    .map((member) => {
      // These go away by themselves, and have their own rules for that.
      const mayBeAbsent = [JOB.kind, POD.kind].includes(member.kind.kind) ? undefined : skipped
      return { ...member, pins, appliedAt, leftOutBy, mayBeAbsent }
    })
}

export const kustomization = defineKind(KUSTOMIZATION, {
  ...GITOPS,
  source: 'fluxcd/kustomize-controller/internal/controller/kustomization_controller.go',
  judge: judgeKustomization,
  members: membersOfKustomization,
  revisions: revisionsOf,
})
