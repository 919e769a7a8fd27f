import { at, listAt, numberAt, textAt } from '../../model/json.js'
import type { Member } from '../../model/member.js'
import { annotationOf, nameOf, namespaceOf, ownerUidsOf, uidOf, type KubeObject } from '../../model/object.js'
import { pending, type Verdict } from '../../model/verdict.js'
import type { PeekView } from '../../view/view.js'
import { defineKind, NO_READY_CONDITION, type RuleContext } from '../definition.js'
import { byConditions } from '../generic/rules.js'
import { appliedMember, offRevision } from '../gitops.js'
import { distinctPins, follow, shortRevision, type RevisionProgress } from '../revisions.js'
import { trueCondition } from '../status.js'
import { checkoutsOf, isAtRevision, isComparedToSpec } from './progress.js'
import { APPLICATION, isChart, sourcesIn } from './sources.js'

const judgeGeneration = byConditions({
  all: ['ResourcesUpToDate'],
  ifPresent: ['ParametersGenerated'],
  none: ['ErrorOccurred', 'RolloutProgressing'],
})

/** The names of its apps. The status lists at most a set number, and none before Argo CD 2.12. */
function namesOfApps(set: KubeObject, view: PeekView): string[] {
  const listed = listAt(set, 'status', 'resources').map((entry) => textAt(entry, 'name'))
  if (listed.length > 0 && listed.length >= (numberAt(set, 'status', 'resourcesCount') ?? 0)) return listed
  const all = view.peek(APPLICATION, namespaceOf(set), { metadataOnly: true })
  return all?.filter((app) => ownerUidsOf(app).includes(uidOf(set))).map(nameOf) ?? listed
}

/** A set has no commit of its own. The apps that have the one of `--revision` show which source is meant. */
function progressOf(set: KubeObject, context: RuleContext): Omit<RevisionProgress, 'confirmed'> {
  const { revision, view, push, member } = context
  const pins = distinctPins(context.pins ?? [])
  if (annotationOf(set, 'argocd.argoproj.io/application-set-refresh')) {
    return { lag: 'the refresh that was requested has not finished', pins, notes: {} }
  }
  if (!revision) {
    // Any app that follows the push ties the whole line to it.
    const isTelling = push && !member && !sourcesIn(at(set, 'spec', 'template', 'spec')).every(isChart)
    return { pins, notes: isTelling ? { isTied: false } : {} }
  }
  const reached = namesOfApps(set, view)
    .map((name) => view.get(APPLICATION, namespaceOf(set), name))
    .filter((app) => app !== undefined)
    .filter(isComparedToSpec)
    .map((app) =>
      follow(checkoutsOf(app, context), context, { position: '', isAtRevision: isAtRevision(app, revision) }),
    )
    .filter(({ lag }) => !lag)
  // An app that has moved on accepts the most commits.
  const [first, ...rest] = reached.toSorted((one, other) => Number(!one.notes.warnings) - Number(!other.notes.warnings))
  if (!first) return { lag: `none of its Applications is at ${shortRevision(revision)} yet`, pins, notes: {} }
  return { pins: distinctPins([first, ...rest].flatMap((one) => one.pins)), notes: first.notes }
}

/** Where an app may not be read, what the set has noted of it decides. */
function unreadableApp(set: KubeObject, view: PeekView): Verdict | undefined {
  const stateOf = (entry: unknown): string =>
    `${textAt(entry, 'status') || 'not compared'} and ${textAt(entry, 'health', 'status') || 'of unknown health'}`
  const [entry] = listAt(set, 'status', 'resources')
    .filter((one) => stateOf(one) !== 'Synced and Healthy')
    .filter((one) => !view.peek(APPLICATION, namespaceOf(set), { name: textAt(one, 'name') }))
  return entry ? pending(`its Application ${textAt(entry, 'name')} is ${stateOf(entry)}`) : undefined
}

function judgeApplicationSet(set: KubeObject, context: RuleContext): Verdict {
  const own = judgeGeneration(set)
  const { lag, notes } = progressOf(set, context)
  if (lag) return offRevision(pending(own.state === 'ready' ? lag : `${lag}; ${own.reason}`))
  if (own.state !== 'ready' || context.shallow) return { ...own, ...notes }
  return { ...(unreadableApp(set, context.view) ?? own), ...notes }
}

function membersOfApplicationSet(set: KubeObject, context: RuleContext): Member[] {
  const { lag, pins } = progressOf(set, context)
  if (lag || !trueCondition(set, 'ResourcesUpToDate')) return []
  return namesOfApps(set, context.view)
    .flatMap((name) => appliedMember(APPLICATION, namespaceOf(set), name))
    .map((member) => ({ ...member, pins, mayBeUnreadable: true }))
}

export const applicationSet = defineKind(
  { group: 'argoproj.io', kind: 'ApplicationSet' },
  {
    project: 'Argo CD',
    meaning: 'Its Applications are generated and up to date, with no error or rollout under way, and each is ready.',
    source: 'argoproj/argo-cd/applicationset/controllers/applicationset_controller.go',
    ...NO_READY_CONDITION,
    hasRevisions: true,
    judge: judgeApplicationSet,
    members: membersOfApplicationSet,
  },
)
