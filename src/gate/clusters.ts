import { loadAccess, type Access, type OpenConnection } from '../cluster/access.js'
import { Cluster } from '../cluster/cluster.js'
import type { Connection } from '../cluster/connection.js'
import { isBuiltIn } from '../cluster/discovery/built-in.js'
import { kubeconfigIn } from '../cluster/kubeconfig/load.js'
import type { Choice } from '../cluster/kubeconfig/profile.js'
import { InputError, messageOf } from '../model/errors.js'
import type { ProviderCluster } from '../model/member.js'
import type { Target } from '../model/target.js'
import type { Settings } from '../options/settings.js'
import { isSource } from '../sources/index.js'
import type { Policy } from './checks/check.js'

type Listeners = Pick<Policy, 'onSecret' | 'onNote'>

const HOW_TO_CHOOSE =
  'Leave out kubeconfig, server and context, so that each object is checked through its own provider, or narrow the ' +
  "line to one cluster's objects with --component."

const FROM_ANOTHER_JOB = 'If only the job that deployed had what it names, pass `kubeconfig`.'

/** The server of the first full URL, for a run that has a token and nothing else. */
function serverOfUrls(targets: readonly Target[]): string | undefined {
  const url = targets.flatMap(({ subjects }) => subjects).find((one) => one.type === 'path' && one.url)
  if (url?.type !== 'path' || !url.url) return undefined
  const { origin, pathname } = new URL(url.url)
  return origin + (/^(.*?)\/apis?\//.exec(pathname)?.[1] ?? '')
}

/** Decides which cluster each line and each Pulumi provider means, and connects to each once. */
export class Clusters {
  readonly used: Cluster[] = []
  readonly #settings: Settings
  readonly #listeners: Listeners
  readonly #accesses = new Map<string, Promise<Access>>()
  readonly #providerLabels = new Map<Connection, string>()
  readonly #connections = new Map<string, OpenConnection>()
  readonly #announced = new Set<Connection>()

  constructor(settings: Settings, listeners: Listeners) {
    this.#settings = settings
    this.#listeners = listeners
  }

  /** Whether the user has said where a line is, rather than leaving it to the surroundings. */
  isChosen(target: Target): boolean {
    const { kubeconfig, server, token, context } = this.#settings
    return kubeconfig !== 'auto' || [server, token, context, target.context].some((one) => one !== undefined)
  }

  /** Whether these providers' cluster owes nothing to the surroundings, as that of a path or a bare context does. */
  isCertain(target: Target, providers: readonly ProviderCluster[]): boolean {
    return this.isChosen(target) || providers.every(({ kubeconfig = '' }) => kubeconfigIn(kubeconfig))
  }

  /** Starts to connect to the first line's cluster, unless a file or a stack has yet to say which that is. */
  async connectAhead(): Promise<void> {
    const { targets, kubeconfig, context } = this.#settings
    const first = targets.find(({ subjects }) => subjects[0]?.type !== 'site')
    if (!first || targets.some(({ provider, subjects }) => provider !== undefined || subjects.some(isSource))) return
    const connection = await this.#connect(kubeconfig, { context: first.context ?? context })
    await connection.connectAhead()
  }

  /** `providers` are those of the run's stacks: where the user has not chosen, the line goes where they went. */
  async forLine(target: Target, providers: readonly ProviderCluster[] = []): Promise<Cluster> {
    const [first] = providers
    if (!first || this.isChosen(target)) {
      return this.#use(
        await this.#connect(this.#settings.kubeconfig, { context: target.context ?? this.#settings.context }),
      )
    }
    if ((await this.#countServers(providers)) > 1) {
      throw new InputError(`resources, line ${target.line}: the stack spans clusters, so say which one with --context.`)
    }
    return this.#useProvider(first)
  }

  /** The cluster for each provider of one line's stack. */
  async forStack(target: Target, providers: readonly ProviderCluster[]): Promise<Map<ProviderCluster, Cluster>> {
    const isChosen = this.isChosen(target)
    if (isChosen && providers.length > 1 && (await this.#countServers(providers)) > 1) {
      const names = providers.map(({ label }) => label).join(', ')
      throw new InputError(`The stack spans several clusters (providers ${names}), but one was given. ${HOW_TO_CHOOSE}`)
    }
    const clusters = new Map<ProviderCluster, Cluster>()
    for (const provider of providers) {
      clusters.set(provider, await (isChosen ? this.forLine(target) : this.#useProvider(provider)))
    }
    return clusters
  }

  /** What to call each cluster, where the run spans several: its context, unless another server's has the same name. */
  names(): Map<Cluster, string> {
    const connections = this.used.map(({ connection }) => connection)
    const names = new Map<Cluster, string>()
    if (new Set(connections.map(({ server }) => server)).size < 2) return names
    for (const cluster of this.used) {
      const { connection } = cluster
      const { label, server } = connection
      const isShared = connections.some((other) => other.label === label && other.server !== server)
      const name = isShared ? (this.#providerLabels.get(connection) ?? label) : label
      const isTaken = isShared && [...names.values()].includes(name)
      names.set(cluster, isTaken ? `${name} (${cluster.id + 1})` : name)
    }
    return names
  }

  close(): void {
    for (const connection of this.#connections.values()) connection.close()
  }

  async #countServers(providers: readonly ProviderCluster[]): Promise<number> {
    const servers = new Set<unknown>()
    for (const provider of providers) {
      // A provider that cannot be read here may be any cluster.
      servers.add(
        await this.#connectAs(provider).then(
          ({ server }) => server,
          () => provider,
        ),
      )
    }
    return servers.size
  }

  /** Nobody has typed this server or its plugin, so the log names both before the first request. */
  async #useProvider(provider: ProviderCluster): Promise<Cluster> {
    const connection = await this.#connectAs(provider)
    const isAmbient = !(provider.kubeconfig ?? provider.context ?? provider.cluster)
    if (!isAmbient && !this.#announced.has(connection)) {
      this.#announced.add(connection)
      this.#listeners.onNote(`The Pulumi provider "${provider.label}" connects to ${connection.description}.`)
    }
    return this.#use(connection)
  }

  async #connectAs(provider: ProviderCluster): Promise<OpenConnection> {
    const { label, kubeconfig = 'auto', context, cluster, unreadable } = provider
    const unknown = `Cannot tell the cluster of the Pulumi provider "${label}"`
    if (unreadable) throw new InputError(`${unknown}: ${unreadable}. Export with --show-secrets, or give a kubeconfig.`)
    try {
      const connection = await this.#connect(kubeconfig, { context, cluster }, false)
      if (!this.#providerLabels.has(connection)) this.#providerLabels.set(connection, label)
      return connection
    } catch (error) {
      throw new InputError(`${unknown}. ${messageOf(error)} ${FROM_ANOTHER_JOB}`)
    }
  }

  async #connect(kubeconfig: string, choice: Choice, isUsers = true): Promise<OpenConnection> {
    const { workingDirectory, token, caCert, targets } = this.#settings
    const server = this.#settings.server ?? (token === undefined ? undefined : serverOfUrls(targets))
    const direct = isUsers && [server, token, caCert].some(Boolean) ? { server, token, caCert } : undefined
    const source = direct ? '' : kubeconfig
    const access =
      this.#accesses.get(source) ??
      loadAccess({ kubeconfig, ...direct, workingDirectory, env: process.env, onSecret: this.#listeners.onSecret })
    this.#accesses.set(source, access)

    const key = JSON.stringify([source, choice.context, choice.cluster])
    const connection = this.#connections.get(key) ?? (await (await access).connect(choice))
    this.#connections.set(key, connection)
    return connection
  }

  #use(connection: Connection): Cluster {
    const known = this.used.find((one) => one.connection === connection)
    if (known) return known
    const { pollIntervalMs, rules, targets } = this.#settings
    const needsAllKinds = ![...rules, ...targets.flatMap(({ skips }) => skips)].every(({ kind }) => isBuiltIn(kind))
    const cluster = new Cluster(this.used.length, connection, pollIntervalMs, needsAllKinds)
    this.used.push(cluster)
    return cluster
  }
}
