// The arguments of `Ready` as `waitFor`'s options, and what those cannot say.
import * as pulumi from '@pulumi/pulumi'
import type { WaitOptions } from '../library/options.js'
import { InputError } from '../model/errors.js'
import { at, descendantsOf, isFields, textAt, type Fields } from '../model/json.js'
import { kindKey } from '../model/object.js'
import type { Target } from '../model/target.js'
import type { Settings } from '../options/settings.js'
import { checkName } from '../options/targets/names.js'
import { Secrets } from '../report/secrets.js'
import type { Provider } from '../sources/pulumi/entry.js'
import type { Inputs } from './inputs.js'
import { explicitProviderOf, Resources, type Listing } from './resources.js'

const CHOOSE_A_CLUSTER = ['kubeconfig', 'server', 'token', 'context']
/** These only say how to reach the cluster, so what is read from it is no secret on their account. */
const ACCESS = [...CHOOSE_A_CLUSTER, 'caCert']

export interface ReadyRequest {
  readonly options: WaitOptions
  /** Gives the targets of `options` their providers and members. */
  readonly complete: (settings: Settings) => Settings
  /** Whether all that a line exports is secret. */
  readonly hasSecretExports: (target: Target) => boolean
  /** What to take out of all text. */
  readonly secrets: Secrets
  /** A secret input that reasons and outputs can quote. */
  readonly secretInput?: string
}

/** Whether an output has to be a secret, as the URL of a secret host does. */
export function mayQuoteSecret(value: unknown, { secretInput, secrets }: ReadyRequest): boolean {
  return (
    secretInput !== undefined ||
    descendantsOf(value).some((text) => typeof text === 'string' && secrets.redact(text) !== text)
  )
}

interface ResourceLine {
  readonly text: string
  readonly listing?: Listing
}

/** A v4 Chart's `resources` has bare ids that would read as target lines, so the Chart takes its place. */
async function ownerOrSelf(input: unknown): Promise<unknown> {
  if (Array.isArray(input)) return Promise.all(input.map(ownerOrSelf))
  if (!pulumi.Output.isInstance(input)) return input
  return [...(await pulumi.getAllResources(input))].find((resource) => at(resource, 'resources') === input) ?? input
}

/** The line that names the resource. A group borrows a stack's, and so takes the same flags. */
function lineFor({ group, members: [member] }: Listing): string {
  if (group || !member) return '--pulumi-stack part'
  const place = `${checkName(member.name)}${member.namespace && ` -n ${member.namespace}`}`
  return member.type === 'release' ? `--helm-release ${place}` : `${kindKey(member.kind)}/${place}`
}

async function itemOf(entry: unknown, index: number, resources: Resources): Promise<ResourceLine> {
  if (typeof entry === 'string') return { text: entry }
  const { resource, flags = '', ...rest } = isFields(entry) && 'resource' in entry ? entry : { resource: entry }
  if (!pulumi.Resource.isInstance(resource) || typeof flags !== 'string' || Object.keys(rest).length > 0) {
    throw new InputError(`resources, item ${index + 1} is not a target line, a resource or { resource, flags }.`)
  }
  const listing = await resources.list(resource)
  return { text: `${lineFor(listing)} ${flags}`, listing }
}

function withListing(target: Target, { group, members, provider }: Listing): Target {
  const [first, ...others] = target.subjects
  if (!group) return { ...target, provider: provider.cluster }
  if (first?.type !== 'stack' || first.component !== undefined) {
    throw new InputError(`resources, line ${target.line}: --component does not apply to a ${group.kind}.`)
  }
  const subject = { type: 'stack', name: group.name, part: { kind: group.kind, members } } as const
  return { ...target, subjects: [subject, ...others], provider: provider.cluster }
}

function listingsByLine(items: readonly ResourceLine[]): Map<number, Listing> {
  const listings = new Map<number, Listing>()
  let line = 1
  for (const { text, listing } of items) {
    if (listing) listings.set(line, listing)
    line += `${text}\n`.split(/\r\n?|\n/).length - 1
  }
  return listings
}

/** `home` is for the lines that are no resource. */
function completed(settings: Settings, listings: ReadonlyMap<number, Listing>, home: Partial<Provider>): Settings {
  const open = new Map(listings)
  const targets = settings.targets.map((target) => {
    const listing = open.get(target.line)
    // The line of `pulumiStack` comes last, and has the number 1 too.
    open.delete(target.line)
    return listing ? withListing(target, listing) : { ...target, provider: home.cluster }
  })
  const [swallowed] = open.keys()
  if (swallowed) throw new InputError(`resources, line ${swallowed - 1} ends with a backslash before a resource.`)
  return { ...settings, targets, namespace: settings.namespace ?? (home.namespace || undefined) }
}

/**
 * Where target lines are: with the component's own provider, else with the listed resources, else with the default
 * provider. Where this gives no answer, the gate finds one.
 */
async function homeOf(
  component: pulumi.Resource,
  items: readonly ResourceLine[],
  resources: Resources,
): Promise<Partial<Provider>> {
  const providers = [...new Set(items.flatMap(({ listing }) => listing?.provider ?? []))]
  const isExplicit = explicitProviderOf(component) !== undefined
  if (!isExplicit && providers.length > 0) return providers.length === 1 ? { ...providers[0] } : {}
  const own = await resources.providerOf(component)
  const { kubeconfig, context, cluster } = own.cluster
  // A `pulumiStack` says better where the lines are than a default provider without settings does.
  return isExplicit || (kubeconfig ?? context ?? cluster) ? own : { namespace: own.namespace }
}

export async function readRequest(component: pulumi.Resource, args: Fields, inputs: Inputs): Promise<ReadyRequest> {
  const options: Record<string, unknown> = {}
  const secrets = new Secrets()
  let secretInput: string | undefined
  for (const [name, input] of Object.entries(args)) {
    if (input === undefined) continue
    const { value, isSecret } = await inputs.read(name === 'resources' ? await ownerOrSelf(input) : input, name)
    // A stack's output that is missing must not fall back to the ambient cluster.
    options[name] = name === 'kubeconfig' ? (value ?? '') : value
    if (!isSecret || [value].flat().every((one) => pulumi.Resource.isInstance(one))) continue
    if (!ACCESS.includes(name)) secretInput ??= name
    // The gate finds a kubeconfig's credentials itself.
    else if (name !== 'kubeconfig') secrets.add(textAt(value))
  }

  const isClusterGiven = CHOOSE_A_CLUSTER.some((name) => options[name] && options[name] !== 'auto')
  const resources = new Resources(inputs, isClusterGiven)
  const entries: unknown[] = 'resources' in options ? [options.resources].flat() : []
  const items = await Promise.all(entries.map((entry, index) => itemOf(entry, index, resources)))
  for (const text of resources.secretTexts) secrets.add(text)
  const home = isClusterGiven ? {} : await homeOf(component, items, resources)
  const listings = listingsByLine(items)
  // A member hides its secret condition itself, but what a line names is not declared.
  const named = items.flatMap(({ listing }) => (listing && !listing.group ? listing.members : []))
  const guarded = named.find((member) => member.type === 'object' && member.hasSecretCondition)
  return {
    options: { ...options, resources: items.map(({ text }) => text) },
    complete: (settings) => completed(settings, listings, home),
    hasSecretExports: ({ line }) => listings.get(line)?.holdsSecret === true,
    secrets,
    secretInput: secretInput ?? (guarded && `the metadata of ${guarded.name}`),
  }
}
