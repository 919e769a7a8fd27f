import { at, listAt, numberAt, textAt } from '../../model/json.js'
import type { Judging } from '../../model/judging.js'
import { FLUX_KUSTOMIZATION } from '../../model/kinds.js'
import { labelOf, nameOf, namespaceOf, type KubeObject } from '../../model/object.js'
import { chained } from '../../model/text.js'
import { failed, type Verdict } from '../../model/verdict.js'
import { conditionOf, type StatusCondition } from '../status.js'
import { hasApplied, outdatedKustomization } from './flux-kustomization.js'
import { artifactRevision, behindPush, sourceAt } from './flux-source.js'
import { fluxVerdict } from './flux-status.js'
import { causeOfHelmFailure } from './helm-failure.js'
import { withoutValues } from './quoting.js'
import { isRevision, offRevision, shortRevision } from './revision.js'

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
export function latestSnapshot(release: KubeObject): unknown {
  return listAt(release, 'status', 'history').toSorted((a, b) => versionOf(b) - versionOf(a))[0]
}

const chartVersion = (release: KubeObject): string =>
  textAt(release, 'status', 'lastAttemptedRevision') || textAt(latestSnapshot(release), 'chartVersion')

function shownRevision(release: KubeObject): string {
  const [chart, version] = [chartVersion(release), versionOf(latestSnapshot(release))]
  return [chart && `chart ${chart}`, version && `revision ${version}`].filter(Boolean).join(', ')
}

function helmChartOf(release: KubeObject, judging: Judging): KubeObject | undefined {
  const [namespace, name] = textAt(release, 'status', 'helmChart').split('/')
  const reference = at(release, 'spec', 'chartRef') ?? { kind: 'HelmChart', namespace, name }
  return textAt(reference, 'kind') === 'HelmChart' ? sourceAt(reference, namespaceOf(release), judging) : undefined
}

/** A push that changes the HelmRelease itself reaches it through the Kustomization that applies it. */
function behindItsKustomization(release: KubeObject, judging: Judging): string | undefined {
  const label = (key: string): string => labelOf(release, `${FLUX_KUSTOMIZATION.group}/${key}`)
  if (!judging.push || !label('name')) return undefined
  const owner = judging.view.peek(FLUX_KUSTOMIZATION, label('namespace'), { name: label('name') })?.[0]
  if (!owner || at(owner, 'spec', 'suspend')) return undefined
  const lag =
    outdatedKustomization(owner, judging) ?? (hasApplied(owner) ? undefined : 'yet to apply its latest revision')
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
export function outdatedHelmRelease(release: KubeObject, judging: Judging): string | undefined {
  const position = `at ${shownRevision(release) || 'no revision'}`
  const chart = helmChartOf(release, judging)
  const built = artifactRevision(chart)
  const isBehindChart = built !== '' && chartVersion(release) !== '' && built !== chartVersion(release)
  const commit = textAt(chart, 'status', 'observedSourceArtifactRevision')
  const { revision } = judging
  if (revision) {
    const isThere = isAtRevision(release, revision, isBehindChart ? '' : commit)
    return isThere ? undefined : `${position}, waiting for ${shortRevision(revision)}`
  }
  if (isBehindChart && !at(release, 'spec', 'suspend')) return `${position}, but its source has chart ${built}`
  const behind = chart && behindPush(commit, at(chart, 'spec', 'sourceRef'), namespaceOf(chart), judging)
  return behind ?? behindItsKustomization(release, judging)
}

/** What may be shown of a condition's message. */
export function helmMessageOf({ reason, message }: StatusCondition): string {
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

export function judgeHelmRelease(release: KubeObject, judging: Judging): Verdict {
  const verdict = fluxVerdict(release, {
    revision: shownRevision(release),
    outdated: outdatedHelmRelease(release, judging),
    explain: (condition) => explain(release, condition),
  })
  const { revision = '' } = judging
  const latest = versionOf(latestSnapshot(release))
  const isSuperseded = HELM_REVISION.test(revision) && latest > Number(revision)
  return isSuperseded ? offRevision(failed(`revision ${revision} was superseded by revision ${latest}`)) : verdict
}
