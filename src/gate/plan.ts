import type { Cluster } from '../cluster/cluster.js'
import { InputError } from '../model/errors.js'
import type { Member, ProviderCluster } from '../model/member.js'
import type { Subject, Target } from '../model/target.js'
import type { Settings } from '../options/settings.js'
import { isSource, loadSource, type SourceSubject } from '../sources/index.js'
import type { Source } from '../sources/source.js'
import { someAddressCheck } from './checks/addresses.js'
import type { Check, CheckOptions, Home, Policy } from './checks/check.js'
import { sharedImagesCheck } from './checks/images.js'
import { releaseCheck, sourceCheck } from './checks/members.js'
import { namedCheck, pathCheck } from './checks/named.js'
import { optionsOf } from './checks/options.js'
import { releasesCheck } from './checks/releases.js'
import { setCheck } from './checks/set.js'
import { onStackCluster } from './checks/stack-cluster.js'
import type { Clusters } from './clusters.js'
import type { PlannedLine } from './item.js'

const providersOf = (placed: readonly (Member | Target)[]): ProviderCluster[] => [
  ...new Set(placed.flatMap(({ provider }) => provider ?? [])),
]

/** The part of a URL that follows the cluster's server. */
function pathOn({ connection }: Cluster, { line }: Target, url: string): string {
  const server = new URL(connection.server)
  const base = server.origin + server.pathname.replace(/\/$/, '')
  if (url.startsWith(`${base}/`)) return url.slice(base.length)
  throw new InputError(
    `resources, line ${line}: the URL is on ${new URL(url).origin}, not under the cluster's server, ${base}. ` +
      'Credentials go nowhere else, so give the path alone, or the kubeconfig or token of that server.',
  )
}

function checkFor(
  subject: Exclude<Subject, SourceSubject | { type: 'site' }>,
  target: Target,
  home: Home,
  options: CheckOptions,
  policy: Policy,
): Check {
  switch (subject.type) {
    case 'object':
      return namedCheck(home, subject.kind, subject.name, options, policy)
    case 'set':
      return setCheck(home, subject, target.skips, options, policy)
    case 'path':
      return pathCheck(home, subject.url ? pathOn(home.cluster, target, subject.url) : subject.path, options, policy)
    case 'release':
      return releaseCheck(home, subject, options, policy)
    case 'releases':
      return releasesCheck(home, subject, target.skips, options, policy)
  }
}

async function loadSources(settings: Settings, policy: Policy, signal: AbortSignal): Promise<Map<Subject, Source>> {
  const subjects = settings.targets.flatMap((target) => target.subjects.filter(isSource))
  const sources = new Map<Subject, Source>()
  const { workingDirectory } = settings
  const { onSecret, onNote } = policy
  const host = { workingDirectory, env: process.env, stdin: () => process.stdin, signal, onSecret, onNote }
  for (const subject of subjects) sources.set(subject, await loadSource(subject, host))
  return sources
}

/** Reads the sources, finds each line's cluster, and makes its checks. Nothing is sent yet. */
export async function planLines(
  settings: Settings,
  clusters: Clusters,
  policy: Policy,
  signal: AbortSignal,
): Promise<PlannedLine[]> {
  // A bad kubeconfig or context should not have to wait for Pulumi.
  for (const target of settings.targets) {
    if (clusters.isChosen(target) && target.subjects[0]?.type !== 'site') await clusters.forLine(target)
  }
  const sources = await loadSources(settings, policy, signal)
  const allProviders = providersOf([...[...sources.values()].flatMap(({ members }) => members), ...settings.targets])
  const clusterOfLine = (target: Target): Promise<Cluster> =>
    clusters.forLine(target, target.provider ? [target.provider] : allProviders)
  // One chosen cluster cannot stand for a program's resources on several.
  const ofProgram = settings.targets.filter(({ provider, context }) => provider && context === undefined)
  if (ofProgram[0]) await clusters.forStack(ofProgram[0], providersOf(ofProgram))

  async function checksOf(target: Target): Promise<Check[]> {
    const options = optionsOf(target)
    const homeOn = (cluster: Cluster): Home => ({
      cluster,
      namespace: target.namespace ?? settings.namespace ?? cluster.connection.namespace,
    })
    const checks: Check[] = []
    for (const subject of target.subjects) {
      if (subject.type === 'site') {
        if (policy.probing) checks.push(policy.probing.urlCheck(subject.url, target.probe))
        continue
      }
      if (!isSource(subject)) {
        checks.push(checkFor(subject, target, homeOn(await clusterOfLine(target)), options, policy))
        continue
      }
      const source = sources.get(subject)
      if (!source) continue
      const { members } = source
      const ofProvider = await clusters.forStack(target, providersOf(members))
      const ofLine = members.some(({ provider }) => !provider) ? await clusterOfLine(target) : undefined
      const clusterOf = ({ provider }: Member): Cluster | undefined => (provider ? ofProvider.get(provider) : ofLine)
      for (const cluster of new Set(members.flatMap((member) => clusterOf(member) ?? []))) {
        const own = members.filter((member) => clusterOf(member) === cluster)
        const check = sourceCheck({ ...source, members: own }, homeOn(cluster), options, policy)
        const providers = providersOf(own)
        checks.push(providers.length > 0 ? onStackCluster(check, clusters.isCertain(target, providers)) : check)
      }
    }
    const { images, sharesImages, sharesAddress } = options.expectation
    if (sharesImages) checks.push(sharedImagesCheck(images))
    if (sharesAddress) checks.push(someAddressCheck())
    return checks
  }

  const lines: PlannedLine[] = []
  for (const target of settings.targets) {
    const checks = await checksOf(target)
    if (checks.length === 0) throw new InputError(`resources, line ${target.line}: there is nothing to wait for.`)
    lines.push({ target, checks })
  }
  return lines
}
