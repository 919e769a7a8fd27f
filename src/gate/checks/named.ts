import type { Catalog } from '../../cluster/discovery/catalog.js'
import { ClusterView } from '../../cluster/view.js'
import { InputError } from '../../model/errors.js'
import { refTo } from '../../model/object.js'
import { pending, ready } from '../../model/verdict.js'
import type { Tracker } from '../../view/computation.js'
import { ofOneLine, type Check, type CheckOptions, type Home, type Judgement, type Policy } from './check.js'
import { objectCheck } from './members.js'
import { checkOptionsFit, judgeUnserved, pinnedVersion } from './resolution.js'

const OBJECT_PATH = /^\/(?:api|apis\/([^/]+))\/([^/]+)(?:\/namespaces\/([^/]+))?\/([^/]+)\/([^/]+?)(?:\/status)?\/?$/

/** An object as a line spells it. As soon as its kind is known, the object's own check takes over. */
export function namedCheck(home: Home, spelling: string, name: string, options: CheckOptions, policy: Policy): Check {
  const { cluster, namespace } = home

  function checkIn(catalog: Catalog): Check | undefined {
    const resource = catalog.resolve(spelling)
    if (!resource) return undefined
    checkOptionsFit(resource, options)
    const ref = refTo(resource, resource.namespaced ? namespace : '', name)
    return objectCheck(cluster, ref, options, policy, { version: pinnedVersion(spelling, resource) })
  }

  const known = cluster.knows([spelling]) && checkIn(cluster.discovery.catalog)
  if (known) return known
  let resolved: Judgement | undefined

  function judge(tracker: Tracker): Judgement | undefined {
    const view = new ClusterView(cluster, tracker)
    const catalog = view.catalog()
    if (!catalog) return undefined
    const object = checkIn(catalog)
    if (!object) return judgeUnserved(view, catalog, { spelling }, options)
    resolved = { verdict: ready('found'), members: [object], resolved: true }
    return resolved
  }

  return { ...ofOneLine('object', spelling, name, namespace), cluster, judge: (tracker) => resolved ?? judge(tracker) }
}

/** A path that names an object stands for that object alone; any other is ready on HTTP 200. */
export function pathCheck(home: Home, path: string, options: CheckOptions, policy: Policy): Check {
  const { cluster } = home
  // The query is never shown, since it can hold a credential.
  const route = path.replace(/\?.*/s, '')
  const [, group, version, namespace = home.namespace, plural, name] = OBJECT_PATH.exec(route) ?? []
  if (plural && name) {
    const spelling = [plural, version, group].filter(Boolean).join('.')
    const alone = { ...options, shallow: true, key: `${options.key} shallow` }
    return namedCheck({ cluster, namespace }, spelling, decodeURIComponent(name), alone, policy)
  }
  if (Object.values(options.expectation).some((list: readonly unknown[]) => list.length > 0) || options.revision) {
    throw new InputError(`${route} names no object, so it takes no conditions: it is ready when it answers HTTP 200.`)
  }
  return {
    ...ofOneLine('path', 'Path', route),
    cluster,
    judge(tracker) {
      const status = new ClusterView(cluster, tracker).status(path)
      if (status === undefined) return undefined
      return { verdict: status === 200 ? ready('answers HTTP 200') : pending(`answers HTTP ${status}, expected 200`) }
    },
  }
}
