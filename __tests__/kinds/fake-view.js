import { definitionOf } from '../../src/kinds/index.js'
import { kindKey, kindOf } from '../../src/model/object.js'

const fieldOf = (object, path) => path.split('.').reduce((value, key) => value?.[key], object)

function passes(object, { name, labels = {}, owner, fields } = {}) {
  const terms = fields ? fields.split(',').map((term) => term.split('=')) : []
  return (
    (name === undefined || object.metadata.name === name) &&
    (owner === undefined || owner === '*' || object.metadata.ownerReferences?.some(({ uid }) => uid === owner)) &&
    Object.entries(labels).every(([key, value]) => object.metadata.labels?.[key] === value) &&
    terms.every(([path, value]) => fieldOf(object, path) === value)
  )
}

/**
 * A view of fixed objects. `forbidden` lists kinds (`Pod`) that peek as unreadable and throw when they are needed;
 * `statusSchema` maps kinds to the answer; `view.reads` records each read, as `peek Pod`.
 */
export function fakeView(objects = [], { forbidden = [], statusSchema = {}, now = Date.now() } = {}) {
  const reads = []
  const read = (verb, kind, namespace, filter) => {
    reads.push(`${verb} ${kind.kind}`)
    if (forbidden.includes(kind.kind)) {
      if (verb === 'peek') return undefined
      throw new Error(`${kind.kind} is forbidden`)
    }
    return objects.filter(
      (object) =>
        kindKey(kindOf(object)) === kindKey(kind) &&
        (!namespace || !object.metadata.namespace || object.metadata.namespace === namespace) &&
        passes(object, filter),
    )
  }
  return {
    reads,
    get: (kind, namespace, name) => read('get', kind, namespace, { name })[0],
    list: (kind, namespace, filter) => read('list', kind, namespace, filter),
    peek: (kind, namespace, filter) => read('peek', kind, namespace, filter),
    prefetch: () => {},
    hasPassed: (moment) => now >= moment,
    statusSchema: (kind) => {
      reads.push(`statusSchema ${kind.kind}`)
      return statusSchema[kind.kind]
    },
  }
}

/** A `RuleContext` for a named object, over `fakeView(objects)` unless `overrides` brings a view. */
export function fakeContext(objects = [], overrides = {}) {
  return { view: fakeView(objects), shallow: false, member: false, isAwaited: () => false, ...overrides }
}

export const membersOf = (object, context = fakeContext()) =>
  definitionOf(kindOf(object)).members?.(object, context) ?? []
