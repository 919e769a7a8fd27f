import { at, listAt, numberAt, textAt } from '../../model/json.js'
import type { Member, ReleaseMember } from '../../model/member.js'
import { nameOf, namespaceOf, type KubeObject } from '../../model/object.js'
import { chained } from '../../model/text.js'
import { failed, type Verdict } from '../../model/verdict.js'
import { defineKind, type RuleContext } from '../definition.js'
import { GITOPS, offRevision, withoutValues } from '../gitops.js'
import { causeOfHelmFailure } from '../helm/failure.js'
import { diagnoseRecord, stuckInRelease } from '../helm/release.js'
import { follow, hashIn, isCommit, isRevision, isSameVersion, shortRevision, type Checkout } from '../revisions.js'
import { conditionOf, type StatusCondition } from '../status.js'
import { applierOf } from './kustomization.js'
import {
  artifactRevision,
  behindSource,
  checkoutsFrom,
  EXACT_VERSION,
  fetchTimeOf,
  outdatedSource,
  sourceAt,
  type FluxSource,
} from './source.js'
import { appliesLocally, fluxVerdict, holds, isSuspended, withSuspension, type FluxProgress } from './status.js'

const LONGEST_RELEASE_NAME = 53
// Flux does not retry a build that has stalled, but the same commit may be about to change the chart's spec.
const NEW_SPEC_GRACE_MS = 30_000
// Seven digits can be a commit.
const HELM_REVISION = /^[1-9]\d{0,5}$/

/** Reasons whose messages are Flux's own. The others pass on Helm's, which can quote values. */
const PLAIN_REASONS = new Set([
  'AccessDenied',
  'ArtifactFailed',
  'DependencyNotReady',
  'MissingRollbackTarget',
  'Progressing',
  'RetriesExceeded',
  'SourceNotReady',
])

const versionOf = (snapshot: unknown): number => numberAt(snapshot, 'version') ?? 0

/** Flux's note of the newest Helm revision. */
function latestSnapshot(release: KubeObject): unknown {
  return listAt(release, 'status', 'history').toSorted((a, b) => versionOf(b) - versionOf(a))[0]
}

const chartVersion = (release: KubeObject): string =>
  textAt(release, 'status', 'lastAttemptedRevision') || textAt(latestSnapshot(release), 'chartVersion')

function shownRevision(release: KubeObject): string {
  const [chart, version] = [chartVersion(release), versionOf(latestSnapshot(release))]
  return [chart && `chart ${chart}`, version && `revision ${version}`].filter(Boolean).join(', ')
}

function chartSourceOf(release: KubeObject, context: RuleContext): FluxSource {
  const [namespace, name] = textAt(release, 'status', 'helmChart').split('/')
  const reference = at(release, 'spec', 'chartRef') ?? { kind: 'HelmChart', namespace, name }
  return sourceAt(reference, namespaceOf(release), context)
}

const chartDigest = (release: KubeObject): string =>
  textAt(release, 'status', 'lastAttemptedRevisionDigest') || textAt(latestSnapshot(release), 'ociDigest')

function isAtRevision(release: KubeObject, wanted: string): boolean {
  if (HELM_REVISION.test(wanted)) return versionOf(latestSnapshot(release)) >= Number(wanted)
  const chart = chartVersion(release)
  // A chart that is built for each commit has the commit's first digits after a plus sign, and may have more after a dot.
  const [version = '', metadata = ''] = chart.split('+')
  const [build = ''] = metadata.split('.')
  const isBuiltFrom = build.length >= 12 && (isRevision(wanted, build) || isRevision(build, wanted))
  return isBuiltFrom || [chart, version, chartDigest(release)].some((actual) => isRevision(actual, wanted))
}

/** Why the release is not of the chart that its source should have now, if it is not. */
function behindChart(release: KubeObject, source: FluxSource): string | undefined {
  const built = artifactRevision(source.object)
  const [digest, version] = [chartDigest(release), chartVersion(release)]
  // An OCI tag can be moved, so there the digest decides.
  const isOther = built.includes(':')
    ? digest !== '' && hashIn(built) !== hashIn(digest)
    : version !== '' && EXACT_VERSION.test(built) && !isSameVersion(built, version)
  return outdatedSource(source) ?? (isOther ? `its source has chart ${shortRevision(built)}` : undefined)
}

/** Where a HelmChart gets its chart, unless that cannot bring another: a fixed version in a chart repository. */
function upstreamOf({ kind, object: chart }: FluxSource, context: RuleContext): FluxSource | undefined {
  if (kind !== 'HelmChart' || !chart) return undefined
  const reference = at(chart, 'spec', 'sourceRef')
  const isFixed = textAt(reference, 'kind') === 'HelmRepository' && EXACT_VERSION.test(textAt(chart, 'spec', 'version'))
  return isFixed ? undefined : sourceAt(reference, namespaceOf(chart), context)
}

/** Under the default strategy, a commit changes the chart only if it raises the version in Chart.yaml. */
function unbuiltWarnings(chart: KubeObject | undefined, repository: KubeObject | undefined): string[] {
  const isNew = Date.parse(fetchTimeOf(chart)) >= Date.parse(fetchTimeOf(repository))
  if (isNew || textAt(chart, 'spec', 'reconcileStrategy') === 'Revision') return []
  return [
    `its chart is built only for a new version in Chart.yaml, so ${artifactRevision(chart)} may lack this commit's changes. ` +
      'Give that version as --revision, or set reconcileStrategy: Revision',
  ]
}

function standingOf(object: KubeObject, context: RuleContext): FluxProgress {
  const { revision, push } = context
  const position = shownRevision(object)
  const isReleased = revision !== undefined && isAtRevision(object, revision)
  const source = chartSourceOf(object, context)
  const upstream = upstreamOf(source, context)
  // The HelmChart notes this before it builds, so it does not show that the build succeeded.
  const observed = textAt(source.object, 'status', 'observedSourceArtifactRevision')
  const own =
    upstream && upstream.kind !== 'HelmRepository' ? checkoutsFrom(upstream, { revision: observed }, context) : []
  const applier = (revision ? isCommit(revision) : push) ? applierOf(object, context) : { checkouts: [] }
  const progress = follow([...own, ...applier.checkouts], context, { position, isAtRevision: isReleased })
  const confirms = (checkouts: readonly Checkout[]): boolean =>
    checkouts.some((one) => progress.confirmed.includes(one))

  const behind =
    isReleased || (isSuspended(object) && !revision)
      ? undefined
      : (behindChart(object, source) ?? (upstream && behindSource(upstream, observed, confirms(own))))
  const earlier = progress.lag ?? (!revision || confirms(applier.checkouts) ? applier.lag : undefined)
  const lag = earlier ?? (behind && `at ${position || 'no revision'}, but ${behind}`)
  const isBroken = behind && !earlier && confirms(own) && source.object && holds(source.object, 'Stalled')
  const unbuilt = revision && !isReleased && confirms(own) ? unbuiltWarnings(source.object, upstream?.object) : []
  const warnings = [...(progress.notes.warnings ?? []), ...unbuilt]
  const notes = { ...progress.notes, ...(warnings.length > 0 && { warnings }) }
  return withSuspension(
    { object, lag, failsAfterMs: isBroken ? NEW_SPEC_GRACE_MS : undefined, pins: [], notes },
    context,
  )
}

/** What may be shown of a condition's message. */
function helmMessageOf({ reason, message }: StatusCondition): string {
  return PLAIN_REASONS.has(reason) ? withoutValues(message) : (causeOfHelmFailure(message) ?? '')
}

function explain(release: KubeObject, condition: StatusCondition): string {
  const { reason } = condition
  // After a rollback, Ready tells of the rollback and Released of what led to it.
  const released = conditionOf(release, 'Released')
  const isAftermath = !PLAIN_REASONS.has(reason) && released?.status === 'False' && released.reason !== reason
  return isAftermath
    ? chained(`${reason} after ${released.reason}`, helmMessageOf(released))
    : chained(reason, helmMessageOf(condition))
}

function judgeHelmRelease(release: KubeObject, context: RuleContext): Verdict {
  const verdict = fluxVerdict(standingOf(release, context), {
    revision: shownRevision(release),
    explain: (condition) => explain(release, condition),
  })
  const { revision = '' } = context
  const latest = versionOf(latestSnapshot(release))
  const isSuperseded = HELM_REVISION.test(revision) && latest > Number(revision)
  return isSuperseded ? offRevision(failed(`revision ${revision} was superseded by revision ${latest}`)) : verdict
}

function releaseNameOf(release: KubeObject): string {
  const name =
    textAt(latestSnapshot(release), 'name') ||
    textAt(release, 'spec', 'releaseName') ||
    [textAt(release, 'spec', 'targetNamespace'), nameOf(release)].filter(Boolean).join('-')
  if (name.length <= LONGEST_RELEASE_NAME) return name
  // Loaded here, since few runs need it and every run would pay for an import.
  const { createHash } = process.getBuiltinModule('node:crypto')
  return `${name.slice(0, 40)}-${createHash('sha256').update(name).digest('hex').slice(0, 12)}`
}

/** The Helm release that Flux keeps for a HelmRelease. */
function releaseOf(release: KubeObject): ReleaseMember {
  const namespace =
    textAt(release, 'status', 'storageNamespace') || textAt(release, 'spec', 'storageNamespace') || namespaceOf(release)
  return { type: 'release', name: releaseNameOf(release), namespace }
}

function membersOfHelmRelease(object: KubeObject, context: RuleContext): Member[] {
  const { object: release, lag } = standingOf(object, context)
  // A failed revision is final for Helm, but not while Flux still retries it.
  const isSettled =
    holds(release, 'Ready') || (holds(release, 'Stalled') && textAt(latestSnapshot(release), 'status') === 'failed')
  return isSettled && appliesLocally(release) && !lag ? [releaseOf(release)] : []
}

export const helmRelease = defineKind(
  { group: 'helm.toolkit.fluxcd.io', kind: 'HelmRelease' },
  {
    ...GITOPS,
    source: 'fluxcd/helm-controller/internal/controller/helmrelease_controller.go',
    judge: judgeHelmRelease,
    members: membersOfHelmRelease,
    diagnose: (release, view) => (appliesLocally(release) ? (diagnoseRecord(releaseOf(release), view) ?? []) : []),
    stuck: (release, view) => (appliesLocally(release) ? stuckInRelease(releaseOf(release), view) : undefined),
    messageOf: helmMessageOf,
  },
)
