// The resources of `@pulumi/kubernetes` as members. That package is never imported: its resources are read by shape.
import * as pulumi from '@pulumi/pulumi'
import { InputError } from '../model/errors.js'
import { at, childrenOf, fieldsAt, isFields, textAt, type Fields } from '../model/json.js'
import type { Member } from '../model/member.js'
import {
  memberOfEntry,
  nameInUrn,
  PROVIDER_TYPE,
  providersOf,
  secretTextsIn,
  type Provider,
} from '../sources/pulumi/entry.js'
import { contentOf, UnknownInput, type Inputs } from './inputs.js'

const PROVIDER_SETTINGS = ['kubeconfig', 'context', 'cluster', 'namespace', 'renderYamlToDirectory']
const WAIT_FOR = 'pulumi.com/waitFor'

/** `urn:pulumi:STACK::PROJECT::PARENT$TYPE::NAME` has the types of a resource's ancestors, and last its own. */
const typesInUrn = (urn: string): string[] => (urn.split('::')[2] ?? '').split('$')
const typeInUrn = (urn: string): string => typesInUrn(urn).at(-1) ?? ''
const kindInUrn = (urn: string): string => typeInUrn(urn).split(':').at(-1) ?? ''
const titleOf = (urn: string): string => `the ${kindInUrn(urn)} "${nameInUrn(urn)}"`
const urnOf = async (resource: pulumi.Resource): Promise<string> => textAt(await contentOf(resource.urn))

const outputNamesOf = (resource: pulumi.Resource): string[] =>
  Object.keys(resource).filter((name) => pulumi.Output.isInstance(at(resource, name)))

/** Settings as a stack's state holds them, so that one piece of code gives them their meaning. */
const providerWith = (inputs: Fields, urn = '::::::default'): Provider =>
  providersOf([{ urn, id: 'id', type: PROVIDER_TYPE, inputs }])(`${urn}::id`)

/** Whether another process made it, as with a v4 Chart's children. The copy in this one does not know its provider. */
function isCopy(resource: pulumi.Resource, urn: string): boolean {
  const parent = typesInUrn(urn).at(-2) ?? 'pulumi:pulumi:Stack'
  return parent !== 'pulumi:pulumi:Stack' && parent !== textAt(resource, '__parentResource', '__pulumiType')
}

/** What one resource stands for. */
export interface Listing {
  /** A Chart or the like. Any other resource is its one member. */
  readonly group?: { readonly kind: string; readonly name: string }
  readonly members: readonly Member[]
  readonly provider: Provider
  /** Pulumi keeps one of its fields secret, so a value that is read from the object may be that secret. */
  readonly holdsSecret?: boolean
}

export class Resources {
  readonly #secretValues: unknown[] = []
  readonly #ids: string[] = []
  readonly #inputs: Inputs
  readonly #isClusterGiven: boolean
  readonly #providers = new Map<pulumi.ProviderResource | undefined, Promise<Provider>>()

  constructor(inputs: Inputs, isClusterGiven: boolean) {
    this.#inputs = inputs
    this.#isClusterGiven = isClusterGiven
  }

  /** Those of the resources that have been listed. */
  get secretTexts(): string[] {
    return secretTextsIn(this.#secretValues, this.#ids)
  }

  /** Resolves once Pulumi has deployed the resource, or all its children. */
  async list(resource: pulumi.Resource): Promise<Listing> {
    const urn = await urnOf(resource)
    this.#inputs.dependencies.add(resource)
    if (!typeInUrn(urn).startsWith('kubernetes:')) {
      throw new InputError(
        `resources cannot take ${titleOf(urn)}, which is not from @pulumi/kubernetes. List the Kubernetes resources ` +
          'in it, or put it in dependsOn if the wait only has to start after it.',
      )
    }
    if (isCopy(resource, urn)) this.#requireCluster(titleOf(urn), 'List the Chart or group that it is in, or give')
    const provider = await this.providerOf(resource)
    const members = await this.#membersOf(resource, provider)
    if (!pulumi.CustomResource.isInstance(resource)) {
      return { members, provider, group: { kind: kindInUrn(urn), name: nameInUrn(urn) } }
    }
    const fields = await Promise.all(outputNamesOf(resource).map((name) => this.#inputs.settle(at(resource, name))))
    return { members, provider, holdsSecret: fields.some(({ isSecret }) => isSecret) }
  }

  /** The provider that the resource was given or has inherited, or else the default one. */
  providerOf(resource: pulumi.Resource): Promise<Provider> {
    const explicit = explicitProviderOf(resource)
    const provider = this.#providers.get(explicit) ?? this.#readProvider(explicit)
    this.#providers.set(explicit, provider)
    return provider
  }

  #requireCluster(title: string, remedy: string): void {
    if (this.#isClusterGiven) return
    throw new InputError(`Cannot tell the cluster of ${title}, since another program made it. ${remedy} a kubeconfig.`)
  }

  async #readProvider(provider: pulumi.ProviderResource | undefined): Promise<Provider> {
    if (!provider) {
      const config = new pulumi.Config('kubernetes')
      return providerWith(Object.fromEntries(PROVIDER_SETTINGS.map((name) => [name, config.get(name)])))
    }
    const urn = await urnOf(provider)
    const title = `the provider "${nameInUrn(urn)}"`
    if (!at(provider, 'kubeconfig')) this.#requireCluster(title, 'Give')
    const settings: Record<string, unknown> = {}
    for (const name of PROVIDER_SETTINGS) {
      const output = at(provider, name)
      settings[name] = pulumi.Output.isInstance(output) ? await contentOf(output) : undefined
    }
    if (pulumi.containsUnknowns(settings)) throw new UnknownInput(title)
    // A provider that has not been created may show no settings, and that must not pass for the ambient cluster.
    if (!Object.values(settings).some(Boolean)) await this.#inputs.read(provider.id, title)
    return providerWith(settings, urn)
  }

  async #membersOf(resource: pulumi.Resource, provider: Provider): Promise<Member[]> {
    const urn = await urnOf(resource)
    if (pulumi.CustomResource.isInstance(resource)) return [await this.#memberOf(resource, urn, provider)]

    const listed = at(resource, 'resources')
    const children = childrenOf((await this.#inputs.read(listed, titleOf(urn))).value)
    const ids = children.filter((child) => typeof child === 'string')
    // In a preview, a Chart is empty until its cluster exists, and a child without an id comes as its URN.
    if (pulumi.runtime.isDryRun() && (children.length === 0 || ids.some((id) => id.startsWith('urn:pulumi:')))) {
      throw new UnknownInput(titleOf(urn))
    }
    if (children.length === 0) throw new InputError(`There is no Kubernetes object to wait for in ${titleOf(urn)}.`)

    const objects = children.filter((child) => pulumi.Resource.isInstance(child))
    const urns = await Promise.all(objects.map(urnOf))
    const others = await urnsOfIds(ids, listed, new Set([urn, ...urns]))
    if (!others || objects.length + ids.length < children.length) {
      throw new InputError(
        `Cannot tell the kinds of all that is in ${titleOf(urn)}, such as "${ids[0] ?? ''}". Name its objects in target ` +
          'lines, or select them by label, and put it in dependsOn.',
      )
    }
    const ofObjects = objects.map(async (child, index) =>
      this.#membersOf(child, isCopy(child, urns[index] ?? '') ? provider : await this.providerOf(child)),
    )
    return [...(await Promise.all(ofObjects)).flat(), ...others.map((other) => memberFrom(other, provider))]
  }

  async #memberOf(resource: pulumi.CustomResource, urn: string, provider: Provider): Promise<Member> {
    const { value: id } = await this.#inputs.read(resource.id, titleOf(urn))
    const field = (name: string) => this.#inputs.settle(at(resource, name))
    const [kind, metadata, spec] = await Promise.all([field('kind'), field('metadata'), field('spec')])
    this.#ids.push(textAt(id))
    // Of the metadata and the status, most is the server's.
    const declared = outputNamesOf(resource).filter((name) => name !== 'metadata' && name !== 'status')
    for (const { value, isSecret } of await Promise.all(declared.map(field)))
      if (isSecret) this.#secretValues.push(value)
    if (metadata.isSecret) this.#secretValues.push(at(metadata.value, 'annotations'), at(metadata.value, 'labels'))
    // Pulumi deploys a Helm hook as it does any other child, so Helm's annotation must not leave it out.
    const annotations = { ...fieldsAt(metadata.value, 'annotations'), 'helm.sh/hook': undefined }
    const inputs = { kind: kind.value, metadata: { annotations }, spec: spec.value }
    const member = memberFrom({ urn, id: textAt(id), inputs }, provider)
    const maySetCondition = !metadata.isKnown || at(annotations, WAIT_FOR) !== undefined
    return member.type === 'object' && metadata.isSecret && maySetCondition
      ? { ...member, hasSecretCondition: true }
      : member
  }
}

export const explicitProviderOf = (resource: pulumi.Resource): pulumi.ProviderResource | undefined =>
  resource.getProvider('kubernetes:core/v1:Namespace')

interface StateEntry {
  readonly urn: string
  readonly id: string
  readonly inputs?: Fields
}

function memberFrom(entry: StateEntry, provider: Provider): Member {
  const title = titleOf(entry.urn)
  const member = memberOfEntry({ ...entry, type: typeInUrn(entry.urn), custom: true }, provider, title)
  if (member) return member
  throw new InputError(`There is nothing to wait for in ${title}, since it is only rendered and never deployed.`)
}

/**
 * A v4 Chart lists a custom resource as a bare id, `NAMESPACE/NAME`, but its list depends on each child's URN, which
 * has the kind and ends in that id. Unless the ids and the URNs account for each other, there is no answer.
 */
async function urnsOfIds(
  ids: readonly string[],
  listed: unknown,
  known: Set<string>,
): Promise<StateEntry[] | undefined> {
  if (ids.length === 0 || !isFields(listed)) return []
  const sources = await Promise.all([...(await pulumi.getAllResources(pulumi.output(listed)))].map(urnOf))
  const open = new Set(ids)
  const entries = [...new Set(sources)].flatMap((urn) => {
    if (known.has(urn) || !typeInUrn(urn).startsWith('kubernetes:')) return []
    // The name is PREFIX:ID, and either part can hold colons.
    const parts = nameInUrn(urn).split(':')
    const id = parts.map((_, start) => parts.slice(start).join(':')).find((end) => open.has(end))
    return id === undefined ? [] : { urn, id }
  })
  const sorted = (list: readonly string[]): string => list.toSorted().join('\n')
  return sorted(entries.map(({ id }) => id)) === sorted(ids) ? entries : undefined
}
