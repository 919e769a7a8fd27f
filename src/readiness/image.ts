import { satisfies } from '../model/image.js'
import { at, descendantsOf, listAt, numberAt, textAt } from '../model/json.js'
import { ARGO_APPLICATION, DAEMON_SET, DEPLOYMENT, STATEFUL_SET } from '../model/kinds.js'
import { isKind, type KubeObject } from '../model/object.js'
import { quote } from '../model/text.js'
import { failed, pending, type Verdict } from '../model/verdict.js'

const SHOWN_IMAGES = 5

/** Not ready, unless the object's spec has all of these images. */
export function missingImage(object: KubeObject, wanted: readonly string[]): Verdict | undefined {
  if (wanted.length === 0) return undefined
  const present = imagesOf(object)
  if (!present) return failed('--image does not apply, since it has no pod template')
  const missing = wanted.find((reference) => !present.some((image) => satisfies(image, reference)))
  if (missing === undefined) return undefined
  const shown = present.slice(0, SHOWN_IMAGES).map(quote).join(', ')
  return pending(`${shown ? `has the image ${shown}` : 'reports no image yet'}, expected ${quote(missing)}`)
}

/** Not ready while pods of an earlier template remain, as they do under `OnDelete` or with a lenient `--for`. */
export function outdatedPods(object: KubeObject): Verdict | undefined {
  const count = (...path: string[]): number => numberAt(object, ...path) ?? 0
  let [updated, total] = [count('status', 'updatedReplicas'), numberAt(object, 'spec', 'replicas') ?? 1]
  if (isKind(object, DAEMON_SET)) {
    ;[updated, total] = [count('status', 'updatedNumberScheduled'), count('status', 'desiredNumberScheduled')]
  } else if (isKind(object, STATEFUL_SET)) {
    // A partition holds pods back on purpose, but at least one must run the image.
    total = Math.max(total - count('spec', 'updateStrategy', 'rollingUpdate', 'partition'), Math.min(total, 1))
  } else if (isKind(object, DEPLOYMENT)) {
    total = Math.max(total, count('status', 'replicas'))
  } else {
    return undefined
  }
  return updated < total ? pending(`only ${updated} of ${total} pods are of the template with that image`) : undefined
}

/** `undefined` where the object is not one that runs images. */
function imagesOf(object: KubeObject): string[] | undefined {
  const pods = descendantsOf([at(object, 'spec'), at(object, 'template')])
  const containers = pods.flatMap((part) => [...listAt(part, 'containers'), ...listAt(part, 'initContainers')])
  const images = isKind(object, ARGO_APPLICATION)
    ? listAt(object, 'status', 'summary', 'images').map((image) => textAt(image))
    : [...containers.map((container) => textAt(container, 'image')), textAt(object, 'spec', 'image')]
  const distinct = [...new Set(images)].filter(Boolean)
  return distinct.length > 0 || isKind(object, ARGO_APPLICATION) ? distinct : undefined
}
