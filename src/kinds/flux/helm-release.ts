import { at, listAt, numberAt, textAt } from '../../model/json.js'
import type { Member, ReleaseMember } from '../../model/member.js'
import { labelOf, nameOf, namespaceOf, type KubeObject } from '../../model/object.js'
import { chained } from '../../model/text.js'
import { failed, type Verdict } from '../../model/verdict.js'
import { defineKind, type RuleContext } from '../definition.js'
import { GITOPS, isRevision, offRevision, shortRevision, withoutValues } from '../gitops.js'
import { causeOfHelmFailure } from '../helm/failure.js'
import { diagnoseRecord } from '../helm/release.js'
import { conditionOf, type StatusCondition } from '../status.js'
import { hasApplied, KUSTOMIZATION, outdatedKustomization } from './kustomization.js'
import { artifactRevision, behindPush, sourceAt } from './source.js'
import { appliesLocally, fluxVerdict, holds } from './status.js'

const LONGEST_RELEASE_NAME = 53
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

function helmChartOf(release: KubeObject, context: RuleContext): KubeObject | undefined {
  const [namespace, name] = textAt(release, 'status', 'helmChart').split('/')
  const reference = at(release, 'spec', 'chartRef') ?? { kind: 'HelmChart', namespace, name }
  return textAt(reference, 'kind') === 'HelmChart' ? sourceAt(reference, namespaceOf(release), context) : undefined
}

/** A push that changes the HelmRelease itself reaches it through the Kustomization that applies it. */
function behindItsKustomization(release: KubeObject, context: RuleContext): string | undefined {
  const label = (key: string): string => labelOf(release, `${KUSTOMIZATION.group}/${key}`)
  if (!context.push || !label('name')) return undefined
  const owner = context.view.peek(KUSTOMIZATION, label('namespace'), { name: label('name') })?.[0]
  if (!owner || at(owner, 'spec', 'suspend')) return undefined
  const lag =
    outdatedKustomization(owner, context) ?? (hasApplied(owner) ? undefined : 'yet to apply its latest revision')
  return lag && `its Kustomization ${nameOf(owner)} is ${lag}`
}

function isAtRevision(release: KubeObject, wanted: string, commit: string): boolean {
  if (HELM_REVISION.test(wanted)) return versionOf(latestSnapshot(release)) >= Number(wanted)
  const chart = chartVersion(release)
  const digest = textAt(release, 'status', 'lastAttemptedRevisionDigest')
  // A chart that is built for each commit has the commit's first digits after a plus sign.
  const [version = '', build = ''] = chart.split('+')
  const isBuiltFrom = build.length >= 12 && isRevision(wanted, build)
  return isBuiltFrom || [chart, version, build, digest, commit].some((actual) => isRevision(actual, wanted))
}

/** Why the status is not yet about the wanted revision, if it is not. */
function outdatedHelmRelease(release: KubeObject, context: RuleContext): string | undefined {
  const position = `at ${shownRevision(release) || 'no revision'}`
  const chart = helmChartOf(release, context)
  const built = artifactRevision(chart)
  const isBehindChart = built !== '' && chartVersion(release) !== '' && built !== chartVersion(release)
  const commit = textAt(chart, 'status', 'observedSourceArtifactRevision')
  const { revision } = context
  if (revision) {
    const isThere = isAtRevision(release, revision, isBehindChart ? '' : commit)
    return isThere ? undefined : `${position}, waiting for ${shortRevision(revision)}`
  }
  if (isBehindChart && !at(release, 'spec', 'suspend')) return `${position}, but its source has chart ${built}`
  const behind = chart && behindPush(commit, at(chart, 'spec', 'sourceRef'), namespaceOf(chart), context)
  return behind ?? behindItsKustomization(release, context)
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
  const verdict = fluxVerdict(release, {
    revision: shownRevision(release),
    outdated: outdatedHelmRelease(release, context),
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

function membersOfHelmRelease(release: KubeObject, context: RuleContext): Member[] {
  // A failed revision is final for Helm, but not while Flux still retries it.
  const isSettled =
    holds(release, 'Ready') || (holds(release, 'Stalled') && textAt(latestSnapshot(release), 'status') === 'failed')
  return isSettled && appliesLocally(release) && !outdatedHelmRelease(release, context) ? [releaseOf(release)] : []
}

export const helmRelease = defineKind(
  { group: 'helm.toolkit.fluxcd.io', kind: 'HelmRelease' },
  {
    ...GITOPS,
    judge: judgeHelmRelease,
    members: membersOfHelmRelease,
    diagnose: (release, view) => (appliesLocally(release) ? (diagnoseRecord(releaseOf(release), view) ?? []) : []),
    messageOf: helmMessageOf,
  },
)
