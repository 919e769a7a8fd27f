import { at, fieldsAt, listAt, textAt } from '../../model/json.js'
import { pause } from '../../view/pause.js'
import type { Attempt } from '../../view/reading.js'
import { ApiReading, type Client } from '../client.js'
import { groupVersionPath, type ApiResource } from './catalog.js'

/**
 * Whether a kind has a status in its schema.
 * OpenAPI tells this to every user, whereas reading the CRD would take a ClusterRole.
 */
export class Schema extends ApiReading {
  readonly grant: { readonly url: string }
  readonly #resource: ApiResource
  hasStatus: boolean | undefined

  constructor(client: Client, resource: ApiResource) {
    super(client)
    this.#resource = resource
    this.grant = { url: `/openapi/v3${groupVersionPath(resource)}` }
  }

  protected async read(attempt: Attempt): Promise<void> {
    const { group, kind } = this.#resource
    const document = await this.remote.json(this.grant.url, { ...attempt, accept: 'application/json' })
    const schema = Object.values(fieldsAt(document, 'components', 'schemas')).find((one) =>
      listAt(one, 'x-kubernetes-group-version-kind').some(
        (id) => textAt(id, 'group') === group && textAt(id, 'kind') === kind,
      ),
    )
    this.hasStatus = schema === undefined ? undefined : at(schema, 'properties', 'status') !== undefined
    this.publishAll()
  }

  /** A new CRD takes a moment to be published. */
  protected override keepUp(signal: AbortSignal): Promise<void> {
    return pause(this.hasStatus === undefined ? this.remote.pollIntervalMs : Infinity, signal)
  }
}
