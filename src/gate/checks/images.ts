import { definitionOf } from '../../kinds/index.js'
import { satisfies } from '../../model/image.js'
import { at, descendantsOf, listAt, textAt } from '../../model/json.js'
import { kindOf, type KubeObject } from '../../model/object.js'
import { quote } from '../../model/text.js'
import { failed, pending, type Verdict } from '../../model/verdict.js'

const SHOWN_IMAGES = 5

/** `undefined` where the object is not one that runs images. */
function imagesOf(object: KubeObject): readonly string[] | undefined {
  const own = definitionOf(kindOf(object)).images?.(object)
  if (own) return [...new Set(own)]
  const pods = descendantsOf([at(object, 'spec'), at(object, 'template')])
  const containers = pods.flatMap((part) => [...listAt(part, 'containers'), ...listAt(part, 'initContainers')])
  const images = [...containers, at(object, 'spec')].map((holder) => textAt(holder, 'image')).filter(Boolean)
  return images.length > 0 ? [...new Set(images)] : undefined
}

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
  const { updated = 0, total = 0 } = definitionOf(kindOf(object)).rollout?.(object) ?? {}
  return updated < total ? pending(`only ${updated} of ${total} pods are of the template with that image`) : undefined
}
