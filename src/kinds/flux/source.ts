// Flux's sources, by themselves and as evidence on what is made from them: source-controller/internal/controller/.
import { at, textAt } from '../../model/json.js'
import { kindOf, nameOf, namespaceOf, type KubeObject } from '../../model/object.js'
import { chained } from '../../model/text.js'
import { EXISTS, pending, ready, type Verdict } from '../../model/verdict.js'
import { project, type KindDefinition, type RuleContext } from '../definition.js'
import { byConditions } from '../generic/rules.js'
import { offRevision, withoutValues } from '../gitops.js'
import { follow, hashIn, isBefore, pastOf, shortRevision, trackOf, type Checkout } from '../revisions.js'
import { conditionOf, staleGeneration, trueCondition } from '../status.js'
import { isRequested, isSuspended, REQUESTED } from './status.js'

const GROUP = 'source.toolkit.fluxcd.io'
const ORIGIN = 'org.opencontainers.image'

export const EXACT_VERSION = /^v?\d+\.\d+\.\d+([-+_]\S*)?$/

export interface FluxSource {
  readonly kind: string
  /** Equal for all references to one source. */
  readonly key: string
  /** Absent where it does not exist or may not be read. */
  readonly object: KubeObject | undefined
}

const sourceOf = (kind: string, namespace: string, name: string, object: KubeObject | undefined): FluxSource => ({
  kind,
  key: `${kind} ${namespace}/${name}`,
  object,
})

/** The source that a `{kind, name, namespace?}` reference names. */
export function sourceAt(reference: unknown, ownNamespace: string, { view }: RuleContext): FluxSource {
  const [kind, name] = [textAt(reference, 'kind'), textAt(reference, 'name')]
  const namespace = textAt(reference, 'namespace') || ownNamespace
  const found = kind && name ? view.peek({ group: GROUP, kind }, namespace, { name }) : undefined
  return sourceOf(kind, namespace, name, found?.[0])
}

export const artifactRevision = (source: unknown): string => textAt(source, 'status', 'artifact', 'revision')

export const fetchTimeOf = (source: unknown): string => textAt(source, 'status', 'artifact', 'lastUpdateTime')

/** The commit that the source's OCI artifact was built from, if the artifact is the one of `revision`. */
export function originIn(source: unknown, revision: string): string {
  const isSame = artifactRevision(source) === revision
  return isSame ? textAt(source, 'status', 'artifact', 'metadata', `${ORIGIN}.revision`) : ''
}

/** The branch or tag in `main@sha1:HASH` or the older `main/HASH`. */
const referenceIn = (revision: string): string => /^(.+)(@sha\d+:|\/)[0-9a-f]+$/i.exec(revision)?.[1] ?? ''

/** The branch or tag that a GitRepository follows, by Flux's order of precedence; '' for a commit or a range. */
function referenceOf(repository: KubeObject): string {
  const field = (name: string): string => textAt(repository, 'spec', 'ref', name)
  if (field('commit')) return ''
  return field('name') || (field('semver') ? '' : field('tag') || field('branch') || 'master')
}

/** Whether an OCIRepository names one build, so that no push moves it. */
function isPinned(repository: unknown, origin: string): boolean {
  const field = (name: string): string => textAt(repository, 'spec', 'ref', name)
  const [tag, commit] = [field('semver') ? '' : field('tag'), hashIn(origin).slice(0, 7)]
  return field('digest') !== '' || EXACT_VERSION.test(tag) || (commit !== '' && tag.includes(commit))
}

function failureOf({ kind, object }: FluxSource): string {
  const condition = conditionOf(object, 'Ready')
  if (condition?.status !== 'False') return ''
  return chained(`its ${kind} is failing`, shortRevision(withoutValues(condition.message)))
}

/** A revision together with the commit that its artifact was built from, in the form that `pastOf` takes. */
export const withOrigin = (revision: string, origin: string): string[] =>
  origin ? [revision, `${referenceIn(revision)} ${origin}`] : [revision]

interface Taken {
  readonly revision: string
  /** The commit that an OCI artifact was built from. */
  readonly origin?: string
  /** The revisions that were taken before, oldest first. */
  readonly recorded?: readonly string[]
}

/** What an object has taken from a source: the artifact, and the commit behind it if that is another thing. */
export function checkoutsFrom(source: FluxSource, taken: Taken, context: RuleContext): Checkout[] {
  const { kind, key, object } = source
  const { revision, origin = '', recorded = [] } = taken
  const trouble = isSuspended(object) ? `its ${kind} is suspended` : failureOf(source)
  const artifact = { track: key, url: '', reference: '', revision, past: [], trouble }
  if (kind === 'GitRepository') {
    const url = textAt(object, 'spec', 'url')
    const reference = object ? referenceOf(object) : referenceIn(revision)
    const git: Checkout = {
      ...artifact,
      track: url && reference ? trackOf(url, reference, context.push) : key,
      url,
      reference: revision && reference,
      past: reference ? pastOf(revision, recorded, context) : [],
      // The source fetches the head of the branch, so a commit is later than the push if it was fetched after it.
      isAfter(push) {
        const isOlder = object && (revision !== artifactRevision(object) || isBefore(push, fetchTimeOf(object)))
        return isOlder === undefined ? undefined : !isOlder
      },
    }
    return [git]
  }
  if (!origin) return [artifact]
  const isFixed = isPinned(object, origin)
  const commit: Checkout = {
    ...artifact,
    track: `${key} origin`,
    // Not every push builds every artifact, so a member waits only where it is at the commit just before.
    url: context.member ? '' : textAt(object, 'status', 'artifact', 'metadata', `${ORIGIN}.source`),
    reference: isFixed ? '' : referenceIn(origin),
    revision: origin,
    past: isFixed ? [] : pastOf(withOrigin(revision, origin)[1] ?? '', recorded, context),
    isAfter: (push) => (isBefore(push, fetchTimeOf(object)) ? false : undefined),
  }
  return [artifact, commit]
}

/** These have no controller that writes their status. */
const isStatic = (source: KubeObject): boolean =>
  kindOf(source).kind === 'ExternalArtifact' || textAt(source, 'spec', 'type') === 'oci'

/**
 * Why a source's artifact may not be what its spec asks for now. Once the awaited commit `isConfirmed` to be there, it
 * no longer matters whether the source can look for a newer one.
 */
export function outdatedSource(source: FluxSource, isConfirmed = false): string | undefined {
  const { kind, object } = source
  if (!object || isStatic(object) || isSuspended(object)) return undefined
  // A fetch that fails leaves the old artifact, and does not advance `status.observedGeneration`.
  if (staleGeneration(object)) return failureOf(source) || `its ${kind} has not fetched its current spec yet`
  if (isConfirmed) return undefined
  if (conditionOf(object, 'Ready')?.status === 'Unknown' || isRequested(object)) return `its ${kind} is reconciling`
  return failureOf(source) || undefined
}

/** Why what was made from `revision` of a source is not its latest, if it is not. */
export function behindSource(source: FluxSource, revision: string, isConfirmed: boolean): string | undefined {
  const fetched = artifactRevision(source.object)
  const hasMovedOn = !isConfirmed && revision && fetched && fetched !== revision
  return hasMovedOn ? `its source has ${shortRevision(fetched)}` : outdatedSource(source, isConfirmed)
}

const judgeConditions = byConditions({ all: ['Ready'], none: ['Reconciling'], fatal: ['Stalled'] })

function judgeFluxObject(object: KubeObject, { member }: RuleContext): Verdict {
  const isAtRest = member && isSuspended(object) && trueCondition(object, 'Ready')
  return isAtRest ? ready('Ready is True; it is suspended') : judgeConditions(object)
}

function judgeSource(object: KubeObject, context: RuleContext): Verdict {
  return isRequested(object) && !isStatic(object) ? offRevision(pending(REQUESTED)) : judgeFluxObject(object, context)
}

const takenBy = (repository: KubeObject): Required<Omit<Taken, 'recorded'>> => ({
  revision: artifactRevision(repository),
  origin: originIn(repository, artifactRevision(repository)),
})

function judgeRepository(object: KubeObject, context: RuleContext): Verdict {
  const verdict = judgeSource(object, context)
  const taken = takenBy(object)
  // A member may be there for objects that this run does not wait for. Those that it does wait for hold it themselves.
  if (!context.revision && (context.member || !taken.revision)) return verdict
  const source = sourceOf(kindOf(object).kind, namespaceOf(object), nameOf(object), object)
  const checkouts = checkoutsFrom(source, taken, context).map((one) => ({ ...one, trouble: '' }))
  const { lag, notes } = follow(checkouts, context, { position: shortRevision(taken.revision) })
  if (lag) return offRevision(pending(chained(lag, verdict.state === 'ready' ? '' : verdict.reason)))
  return notes.isTied === false ? verdict : { ...verdict, ...notes }
}

const MEANING = '`Ready` is true, and it is not reconciling. `Stalled` fails. If you name it, it must not be suspended.'
const UPSTREAM = 'fluxcd/source-controller/internal/controller'

export const fluxSources: readonly KindDefinition[] = [
  ...project('Flux', [GROUP], {
    'GitRepository OCIRepository': {
      meaning: 'As other Flux sources. If you name it, it must also have the pushed commit, or that of `--revision`.',
      source: `${UPSTREAM}/gitrepository_controller.go`,
      hasRevisions: true,
      judge: judgeRepository,
      revisions: (object) => withOrigin(takenBy(object).revision, takenBy(object).origin),
    },
    HelmRepository: {
      meaning: 'As other Flux sources. One of type `oci` gets no status, and only has to exist.',
      source: `${UPSTREAM}/helmrepository_controller.go`,
      judge: (object, context) => (at(object, 'spec', 'type') === 'oci' ? EXISTS : judgeSource(object, context)),
    },
    '*': {
      meaning: `${MEANING} A reconciliation that was requested has finished.`,
      source: 'fluxcd/source-controller/internal/reconcile/reconcile.go',
      judge: judgeSource,
    },
  }),
  ...project('Flux', ['image.toolkit.fluxcd.io'], {
    '*': { meaning: MEANING, source: 'fluxcd/image-reflector-controller/internal/controller', judge: judgeFluxObject },
  }),
]
