import { at, fieldsAt, listAt, textAt } from '../../model/json.js'
import { pause } from '../../view/pause.js'
import type { Attempt } from '../../view/reading.js'
import type { StatusSchema } from '../../view/view.js'
import { ApiReading, type Client } from '../client.js'
import type { ApiResource } from './catalog.js'

const keepsUnknownFields = (schema: unknown): boolean => at(schema, 'x-kubernetes-preserve-unknown-fields') === true

/** The server prunes what a schema does not name, so an object without properties stays empty. */
function holdsNothing(schema: unknown): boolean {
  const hasFields = Object.keys(fieldsAt(schema, 'properties')).length > 0 || at(schema, 'additionalProperties')
  return textAt(schema, 'type') === 'object' && !hasFields && !keepsUnknownFields(schema)
}

export function statusSchemaOf(root: unknown): StatusSchema {
  const status = at(root, 'properties', 'status')
  if (status !== undefined) return holdsNothing(status) ? 'none' : 'declared'
  // A CRD from before schemas were required is published without properties.
  return keepsUnknownFields(root) || at(root, 'properties') === undefined ? 'open' : 'none'
}

/**
 * What the kinds of one group and version allow as a status.
 * OpenAPI tells this to every user, whereas reading the CRDs would take a ClusterRole.
 */
export class Schema extends ApiReading {
  readonly grant: { readonly url: string }
  readonly #kinds = new Map<string, StatusSchema>()
  readonly #asked = new Set<string>()

  constructor(client: Client, groupVersionPath: string) {
    super(client)
    this.grant = { url: `/openapi/v3${groupVersionPath}` }
  }

  statusOf({ group, kind, hasStatusSubresource }: ApiResource): StatusSchema | undefined {
    this.#asked.add(`${group}/${kind}`)
    const found = this.#kinds.get(`${group}/${kind}`)
    return found === 'open' && hasStatusSubresource ? 'declared' : found
  }

  protected async read(attempt: Attempt): Promise<void> {
    const document = await this.remote.json(this.grant.url, { ...attempt, accept: 'application/json' })
    for (const schema of Object.values(fieldsAt(document, 'components', 'schemas'))) {
      for (const id of listAt(schema, 'x-kubernetes-group-version-kind')) {
        this.#kinds.set(`${textAt(id, 'group')}/${textAt(id, 'kind')}`, statusSchemaOf(schema))
      }
    }
    this.publishAll()
  }

  /** It is read again only while a kind is missing, since a new CRD takes a moment to be published. */
  protected override async keepUp(signal: AbortSignal): Promise<void> {
    do await pause(this.remote.pollIntervalMs, signal)
    while (!signal.aborted && [...this.#asked].every((kind) => this.#kinds.has(kind)))
  }
}
