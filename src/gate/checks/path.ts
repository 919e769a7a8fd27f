import type { Cluster } from '../../cluster/cluster.js'
import { InputError } from '../../model/errors.js'
import { pending, ready } from '../../model/verdict.js'
import { uniqueKey, type Check, type Policy, type Terms } from './check.js'
import { namedCheck } from './named.js'

const OBJECT_PATH = /^\/(?:api|apis\/([^/]+))\/([^/]+)(?:\/namespaces\/([^/]+))?\/([^/]+)\/([^/]+?)(?:\/status)?\/?$/

/** A path that names an object stands for that object alone; any other is ready on HTTP 200. */
export function pathCheck(
  cluster: Cluster,
  path: string,
  fallbackNamespace: string,
  terms: Terms,
  policy: Policy,
): Check {
  // The query is never shown, since it can hold a credential.
  const route = path.replace(/\?.*/s, '')
  const [, group, version, namespace = fallbackNamespace, plural, name] = OBJECT_PATH.exec(route) ?? []
  if (plural && name) {
    const naming = {
      spelling: [plural, version, group].filter(Boolean).join('.'),
      namespace,
      name: decodeURIComponent(name),
    }
    return namedCheck(cluster, naming, { ...terms, shallow: true, key: `${terms.key} shallow` }, policy)
  }
  if (Object.values(terms.expectation).some((list: readonly unknown[]) => list.length > 0) || terms.revision) {
    throw new InputError(`${route} names no object, so it takes no conditions: it is ready when it answers HTTP 200.`)
  }
  return {
    key: uniqueKey(),
    cluster,
    type: 'path',
    kind: { group: '', kind: 'Path' },
    namespace: '',
    name: route,
    judge(view) {
      const status = view.status(path)
      if (status === undefined) return undefined
      return { verdict: status === 200 ? ready('answers HTTP 200') : pending(`answers HTTP ${status}, expected 200`) }
    },
  }
}
