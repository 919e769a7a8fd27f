import { isFields, textAt } from '../../model/json.js'
import type { ProviderCluster } from '../../model/member.js'
import { ENCRYPTED, revealAt, revealTextAt } from './secrets.js'

export interface Provider {
  readonly cluster: ProviderCluster
  /** For objects that name none. */
  readonly namespace: string
  /** It writes YAML files instead of deploying. */
  readonly rendersOnly: boolean
}

const CLUSTER_SETTINGS = ['kubeconfig', 'context', 'cluster'] as const

/** The name in `urn:pulumi:STACK::PROJECT::TYPE::NAME`, which can itself hold `::`. */
export const nameInUrn = (urn: string): string => urn.split('::').slice(3).join('::')

function settingsOf(entry: unknown): Omit<ProviderCluster, 'label'> {
  if (!entry) return { unreadable: 'it is missing from the state' }
  const settings: Partial<Record<(typeof CLUSTER_SETTINGS)[number], string>> = {}
  for (const name of CLUSTER_SETTINGS) {
    const value = revealAt(entry, 'inputs', name)
    if (value === ENCRYPTED) return { unreadable: 'its settings are encrypted' }
    const text = isFields(value) ? JSON.stringify(value) : textAt(value)
    if (text) settings[name] = text
  }
  return settings
}

/** Looks up a resource's `provider` reference. Providers with equal settings share one cluster. */
export function providersOf(resources: readonly unknown[]): (reference: string) => Provider {
  const entries = new Map(
    resources
      .filter((resource) => textAt(resource, 'type') === 'pulumi:providers:kubernetes')
      .map((entry) => [`${textAt(entry, 'urn')}::${textAt(entry, 'id')}`, entry]),
  )
  const clusters = new Map<string, ProviderCluster>()
  const providers = new Map<string, Provider>()

  function read(reference: string): Provider {
    const entry = entries.get(reference)
    const settings = reference ? settingsOf(entry) : {}
    const key = settings.unreadable ? reference : JSON.stringify(settings)
    const label = nameInUrn(reference.slice(0, reference.lastIndexOf('::'))) || 'default'
    const cluster = clusters.get(key) ?? { label, ...settings }
    clusters.set(key, cluster)
    return {
      cluster,
      namespace: revealTextAt(entry, 'inputs', 'namespace'),
      rendersOnly: Boolean(revealAt(entry, 'inputs', 'renderYamlToDirectory')),
    }
  }

  return (reference) => {
    const provider = providers.get(reference) ?? read(reference)
    providers.set(reference, provider)
    return provider
  }
}
