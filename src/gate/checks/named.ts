import type { ApiResource, Catalog } from '../../cluster/catalog.js'
import type { Cluster } from '../../cluster/cluster.js'
import type { TrackedView } from '../../cluster/view.js'
import { waitsForDeletion } from '../../readiness/expectation.js'
import { ready } from '../../model/verdict.js'
import { checkTerms } from './applicability.js'
import { uniqueKey, type Check, type Judgement, type Policy, type Terms } from './check.js'
import { ObjectCheck } from './object.js'
import { judgeUnserved } from './unserved.js'

export interface Naming {
  readonly spelling: string
  readonly namespace: string
  readonly name: string
}

/** A spelling such as `deployments.v1.apps`, or an API path, asks for one version of the kind. */
export function pinnedVersion(spelling: string, resource: ApiResource): string | undefined {
  return spelling.toLowerCase().split('.')[1] === resource.version ? resource.version : undefined
}

/** An object as a line spells it. Once discovery knows the kind, the object's own check takes over. */
export function namedCheck(cluster: Cluster, naming: Naming, terms: Terms, policy: Policy): Check {
  const { spelling, namespace, name } = naming
  let resolved: Judgement | undefined

  function resolve(view: TrackedView, catalog: Catalog): Judgement {
    const resource = catalog.resolve(spelling)
    if (!resource) return judgeUnserved(view, catalog, { spelling, wantedGone: waitsForDeletion(terms.expectation) })
    checkTerms(resource, terms)
    const place = { kind: resource, version: pinnedVersion(spelling, resource), name }
    const object = new ObjectCheck(
      cluster,
      { ...place, namespace: resource.namespaced ? namespace : '' },
      terms,
      policy,
    )
    resolved = { verdict: ready('found'), members: [object], resolved: true }
    return resolved
  }

  return {
    key: uniqueKey(),
    cluster,
    type: 'object',
    kind: { group: '', kind: spelling },
    namespace,
    name,
    judge(view) {
      if (resolved) return resolved
      const catalog = view.catalog()
      return catalog && resolve(view, catalog)
    },
  }
}
