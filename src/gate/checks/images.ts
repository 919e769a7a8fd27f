import { definitionOf } from '../../kinds/index.js'
import { containerImagesOf, isOfRepository, resembles, satisfies } from '../../model/image.js'
import { at, descendantsOf, listAt, textAt } from '../../model/json.js'
import type { ObjectMember } from '../../model/member.js'
import { kindOf, type GroupKind, type KubeObject } from '../../model/object.js'
import type { Expectation } from '../../model/target.js'
import { quote, quoted } from '../../model/text.js'
import { failed, pending, ready, warned, worstOf, type Verdict } from '../../model/verdict.js'
import { ofOneLine, type Check, type Peer } from './check.js'
import { isFinished } from './history.js'

const SHOWN_IMAGES = 5

type Wanted = Pick<Expectation, 'images' | 'sharesImages'>

const listed = (images: readonly string[]): string => images.slice(0, SHOWN_IMAGES).map(quote).join(', ')
const isAmong = (present: readonly string[], wanted: string): boolean => present.some((one) => satisfies(one, wanted))

/** `undefined` where the object is not one that runs images. */
function imagesOf(object: KubeObject): readonly string[] | undefined {
  const own = definitionOf(kindOf(object)).images?.(object)
  if (own) return [...new Set(own)]
  const pods = descendantsOf([at(object, 'spec'), at(object, 'template')])
  const containers = pods.flatMap((part) => [...listAt(part, 'containers'), ...listAt(part, 'initContainers')])
  const images = [...containers, at(object, 'spec')].map((holder) => textAt(holder, 'image')).filter(Boolean)
  return images.length > 0 ? [...new Set(images)] : undefined
}

/** Its images of the repositories that a file's, release's or stack's `--image` names. A finished Job runs none. */
export function sharedImagesOf(object: KubeObject, { images, sharesImages }: Wanted): readonly string[] | undefined {
  if (!sharesImages || isFinished(object)) return undefined
  return imagesOf(object)?.filter((image) => images.some((wanted) => isOfRepository(image, wanted)))
}

/** Not ready, unless the object's spec has all of these images or, where it shares them, no other tag of theirs. */
export function missingImage(object: KubeObject, wanted: Wanted): Verdict | undefined {
  const { images, sharesImages } = wanted
  if (images.length === 0) return undefined
  if (sharesImages) {
    const stray = sharedImagesOf(object, wanted)?.find((image) => !images.some((one) => satisfies(image, one)))
    if (!stray) return undefined
    return pending(
      `has the image ${quote(stray)}, expected ${listed(images.filter((one) => isOfRepository(stray, one)))}`,
    )
  }
  const present = imagesOf(object)
  if (!present) return failed('--image does not apply, since it has no pod template')
  const missing = images.find((reference) => !isAmong(present, reference))
  if (missing === undefined) return undefined
  const has = present.length > 0 ? `has the image ${listed(present)}` : 'reports no image yet'
  return pending(`${has}, expected ${quote(missing)}`)
}

/** Not ready while pods of an earlier template remain, as they do under `OnDelete` or with a lenient `--for`. */
export function outdatedPods(object: KubeObject, wanted: Wanted): Verdict | undefined {
  if ((wanted.sharesImages ? (sharedImagesOf(object, wanted) ?? []) : wanted.images).length === 0) return undefined
  const { updated = 0, total = 0 } = definitionOf(kindOf(object)).rollout?.(object) ?? {}
  return updated < total ? pending(`only ${updated} of ${total} pods are of the template with that image`) : undefined
}

/** Which of the wanted images one workload has had. Once it has lost one, waiting will not bring that back. */
export class ImageHistory {
  readonly #had = new Set<string>()

  /** The image that another deploy has replaced, if any. */
  lost(kind: GroupKind, present: readonly string[], wanted: readonly string[]): string | undefined {
    // Images that a status reports come and go with the pods.
    if (definitionOf(kind).images) return undefined
    for (const image of wanted) if (isAmong(present, image)) this.#had.add(image)
    return [...this.#had].find((had) => !wanted.some((one) => isOfRepository(one, had) && isAmong(present, one)))
  }

  /** For an object that has to run the images itself. */
  overtaken(object: KubeObject, { images, sharesImages }: Wanted): Verdict | undefined {
    const present = images.length > 0 && !sharesImages ? imagesOf(object) : undefined
    const lost = present && this.lost(kindOf(object), present, images)
    return lost
      ? failed(`overtaken: another deploy has replaced ${quote(lost)}, and it now has ${listed(present)}`)
      : undefined
  }
}

function imageWarnings(object: KubeObject, { images = [] }: ObjectMember): string[] {
  const live = containerImagesOf(object)
  return images.flatMap(({ container, image, isSecret }) => {
    const running = live.find((one) => one.container === container)?.image
    if (running === undefined || resembles(running, image)) return []
    return isSecret
      ? 'it does not run an image that its stack names as a secret. To insist on that, add --image'
      : `it runs ${quote(running)}, but its manifest names ${quote(image)}. To insist on that, add --image ${quoted(image)}`
  })
}

/** The verdict beside the images that the object's sources name: with a warning where it runs others. */
export function withDeclaredImages(
  verdict: Verdict,
  object: KubeObject,
  wanted: Wanted,
  declarations: readonly ObjectMember[],
): Verdict {
  // A hook that Helm did not run this time is as an earlier revision left it.
  const declaring = declarations.filter(({ images, isOptional }) => images && !isOptional)
  if (wanted.sharesImages && missingImage(object, wanted)?.reason === verdict.reason) {
    const isSecret = declaring.some(({ images }) => images?.some((one) => one.isSecret))
    return isSecret ? pending('has another tag than --image names; its stack keeps its image secret') : verdict
  }
  if (wanted.images.length > 0 && sharedImagesOf(object, wanted)?.length !== 0) return verdict
  // Of several manifests of one object, any may have been applied last.
  const each = declaring.map((declared) => imageWarnings(object, declared))
  const [warnings] = each.every(({ length }) => length > 0) ? each : []
  return warned(verdict, ...(warnings ?? []))
}

/** That some workload of a line runs each image. Each workload sees to it itself that it runs no other tag. */
export function sharedImagesCheck(images: readonly string[]): Check {
  const histories = new Map<string, ImageHistory>()

  function judgeLoss({ check: { key, ref }, judgement }: Peer): Verdict[] {
    if (!judgement?.images) return []
    const history = histories.get(key) ?? new ImageHistory()
    histories.set(key, history)
    const lost = history.lost(ref, judgement.images, images)
    return lost ? [failed(`overtaken: another deploy has replaced ${quote(lost)} in ${ref.kind} ${ref.name}`)] : []
  }

  function judgeImage(image: string, peers: readonly Peer[]): Verdict {
    const ref = peers.find(({ judgement }) => isAmong(judgement?.images ?? [], image))?.check.ref
    return ref
      ? ready(`${ref.kind} ${ref.name} runs ${quote(image)}`)
      : pending(`no workload runs ${quote(image)}; finished Jobs do not count`)
  }

  return {
    ...ofOneLine('set', 'Image', images.join(', ')),
    judge(_tracker, standing) {
      const peers = standing.peers()
      const verdict = worstOf([...peers.flatMap(judgeLoss), ...images.map((image) => judgeImage(image, peers))])
      const isUnknown = verdict?.state === 'pending' && peers.some(({ judgement }) => !judgement)
      return verdict && !isUnknown ? { verdict, leads: { supplies: [] } } : undefined
    },
  }
}
