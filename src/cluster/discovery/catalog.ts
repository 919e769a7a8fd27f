import { InputError } from '../../model/errors.js'
import { kindKey, KindMap, type GroupKind } from '../../model/object.js'
import { nearest } from '../../model/text.js'

/** One kind at one version, as discovery describes it. */
export interface ApiResource extends GroupKind {
  readonly version: string
  readonly plural: string
  /** Kind, singular and plural, in lower case. */
  readonly names: readonly string[]
  readonly shortNames: readonly string[]
  readonly categories: readonly string[]
  readonly namespaced: boolean
  readonly hasStatusSubresource?: boolean
}

export function apiVersionOf({ group, version }: Pick<ApiResource, 'group' | 'version'>): string {
  return group ? `${group}/${version}` : version
}

export function groupVersionPath(resource: Pick<ApiResource, 'group' | 'version'>): string {
  return `${resource.group ? '/apis' : '/api'}/${apiVersionOf(resource)}`
}

// Other groups under k8s.io, such as the Gateway API's and the metrics', are installed on top.
const BUILT_IN_GROUP =
  /^(|apps|autoscaling|batch|policy|(admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io)$/

/** The kinds that a cluster serves. `resources` come in the server's order of preference. */
export class Catalog {
  readonly resources: readonly ApiResource[]
  /** Groups whose API server did not answer, so that their kinds are unknown. */
  readonly unavailableGroups: readonly string[]
  readonly #versions = new KindMap<ApiResource[]>()
  readonly #bySpelling = new Map<string, ApiResource[]>()

  constructor(resources: readonly ApiResource[], unavailableGroups: readonly string[]) {
    this.resources = resources
    this.unavailableGroups = unavailableGroups
    for (const one of resources) this.#versions.set(one, [...(this.#versions.get(one) ?? []), one])
  }

  /** At the version asked for while that is served, else at the preferred one. */
  find(kind: GroupKind, version?: string): ApiResource | undefined {
    const versions = this.#versions.get(kind)
    return (version ? versions?.find((one) => one.version === version) : undefined) ?? versions?.[0]
  }

  /** Every kind that `deploy`, `Deployment.apps` or `deployments.v1.apps` can mean, one for each group. */
  candidates(spelling: string): readonly ApiResource[] {
    const known = this.#bySpelling.get(spelling)
    if (known) return known
    const [name = '', ...rest] = spelling.toLowerCase().split('.')
    const suffix = rest.join('.')
    const named = this.resources.filter(({ names, shortNames }) => names.includes(name) || shortNames.includes(name))
    const exact = named.filter(({ group, version }) =>
      [group, `${version}.${group}`, group ? '' : version].includes(suffix),
    )
    const matches = suffix === '' ? named : exact.length ? exact : named.filter(({ group }) => group.startsWith(suffix))
    const found = matches.filter(
      (one, index) => matches.findIndex((other) => kindKey(other) === kindKey(one)) === index,
    )
    this.#bySpelling.set(spelling, found)
    return found
  }

  resolve(spelling: string): ApiResource | undefined {
    const candidates = this.candidates(spelling)
    if (candidates.length === 0) this.#refuseCategory(spelling)
    if (candidates.length <= 1) return candidates[0]
    const builtIn = candidates.find(({ group }) => BUILT_IN_GROUP.test(group))
    if (builtIn) return builtIn
    const choices = candidates.map(({ plural, group }) => `${plural}.${group}`).join(', ')
    throw new InputError(`"${spelling}" names more than one kind on this cluster. Write one of: ${choices}.`)
  }

  #refuseCategory(spelling: string): void {
    const kinds = new Set(this.resources.filter((one) => one.categories.includes(spelling.toLowerCase())).map(kindKey))
    if (kinds.size === 0) return
    const examples = [...kinds].slice(0, 5).join(',')
    throw new InputError(`"${spelling}" is a category, not a kind. Name the kinds that you mean, such as ${examples}.`)
  }

  nearestSpelling(spelling: string): string | undefined {
    const spellings = this.resources.flatMap(({ names, shortNames, group }) =>
      [...names, ...shortNames].map((name) => (spelling.includes('.') && group ? `${name}.${group}` : name)),
    )
    return nearest(spelling, spellings)
  }
}
