import { at, listAt, textAt, type Fields } from '../../model/json.js'
import { Fault } from '../../view/fault.js'
import { pause } from '../../view/pause.js'
import type { Attempt } from '../../view/reading.js'
import { ApiReading } from '../client.js'
import { isRefusal } from '../replies.js'
import { BUILT_IN } from './built-in.js'
import { Catalog, groupVersionPath, type ApiResource } from './catalog.js'

const ACCEPT = ['v2', 'v2beta1']
  .map((version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList`)
  .concat('application/json')
  .join(',')

interface GroupVersion {
  readonly group: string
  readonly version: string
  /** Absent where the API server behind the group does not answer. */
  readonly resources?: readonly ApiResource[]
}

function describe(entry: unknown, group: string, version: string, subresources: readonly string[]): ApiResource {
  // The aggregated and the older form of discovery name the same facts differently.
  const kind = textAt(entry, 'responseKind', 'kind') || textAt(entry, 'kind')
  const plural = textAt(entry, 'resource') || textAt(entry, 'name')
  const singular = textAt(entry, 'singularResource') || textAt(entry, 'singularName')
  return {
    group,
    version,
    kind,
    plural,
    names: [kind.toLowerCase(), plural, singular].filter(Boolean),
    shortNames: listAt(entry, 'shortNames').map(String),
    categories: listAt(entry, 'categories').map(String),
    namespaced: textAt(entry, 'scope') === 'Namespaced' || at(entry, 'namespaced') === true,
    hasStatusSubresource: subresources.includes('status'),
  }
}

function fromAggregated(document: Fields): GroupVersion[] {
  return listAt(document, 'items').flatMap((item) =>
    listAt(item, 'versions').map((entry) => {
      const [group, version] = [textAt(item, 'metadata', 'name'), textAt(entry, 'version')]
      if (textAt(entry, 'freshness') === 'Stale') return { group, version }
      const resources = listAt(entry, 'resources').map((resource) => {
        const subresources = listAt(resource, 'subresources').map((one) => textAt(one, 'subresource'))
        return describe(resource, group, version, subresources)
      })
      return { group, version, resources }
    }),
  )
}

/** The cluster's kinds, which until the first read are Kubernetes' own. They are read again only while one is missing. */
export class Discovery extends ApiReading {
  readonly grant = { url: '/apis' }
  catalog = BUILT_IN
  #core: GroupVersion[] | undefined

  protected async read(attempt: Attempt): Promise<void> {
    const [core, groups] = await Promise.all([
      this.#core ?? this.#readRoot('/api', attempt),
      this.#readRoot('/apis', attempt),
    ])
    this.#core = core
    const before = this.catalog
    const all = [...core, ...groups]
    // What an unavailable group served is kept, so that its objects are not taken for deleted.
    const resources = all.flatMap(
      ({ group, version, resources }) =>
        resources ?? before.resources.filter((known) => known.group === group && known.version === version),
    )
    const unavailable = all.filter(({ resources }) => !resources).map(({ group }) => group)
    if (
      this.loaded &&
      JSON.stringify([resources, unavailable]) === JSON.stringify([before.resources, before.unavailableGroups])
    )
      return
    this.catalog = new Catalog(resources, unavailable)
    this.publishAll()
  }

  protected override async keepUp(signal: AbortSignal): Promise<void> {
    do await pause(this.remote.pollIntervalMs, signal)
    while (!signal.aborted && this.uses.required === 0)
  }

  async #readRoot(path: string, attempt: Attempt): Promise<GroupVersion[]> {
    const document = await this.remote.json(path, { ...attempt, accept: ACCEPT })
    switch (textAt(document, 'kind')) {
      case 'APIGroupDiscoveryList':
        return fromAggregated(document)
      case 'APIVersions':
        return Promise.all(listAt(document, 'versions').map((one) => this.#readGroup('', String(one), attempt)))
      case 'APIGroupList':
        return Promise.all(
          listAt(document, 'groups').flatMap((group) =>
            listAt(group, 'versions').map((one) =>
              this.#readGroup(textAt(group, 'name'), textAt(one, 'version'), attempt),
            ),
          ),
        )
      default:
        throw new Fault('server', `${this.remote.connection.server} does not answer as a Kubernetes API server.`)
    }
  }

  /** Servers before 1.27, and some proxies, describe each group on its own. */
  async #readGroup(group: string, version: string, attempt: Attempt): Promise<GroupVersion> {
    try {
      const path = groupVersionPath({ group, version })
      const entries = listAt(await this.remote.json(path, { ...attempt, accept: 'application/json' }), 'resources')
      const names = new Set(entries.map((entry) => textAt(entry, 'name')))
      const resources = entries
        .filter((entry) => !textAt(entry, 'name').includes('/'))
        .map((entry) => describe(entry, group, version, names.has(`${textAt(entry, 'name')}/status`) ? ['status'] : []))
      return { group, version, resources }
    } catch (error) {
      if (group && isRefusal(error, 403, 404, 500, 502, 503, 504)) return { group, version }
      throw error
    }
  }
}
