import { definitionOf } from '../../kinds/index.js'
import type { ObjectMember } from '../../model/member.js'
import type { GroupKind } from '../../model/object.js'
import { isDeploy, type Expectation, type Target } from '../../model/target.js'
import { USUAL_OPTIONS, type CheckOptions } from './check.js'
import { waitsForDeletion, wantsAddress } from './expectation.js'

// What a line asks, and how much of that each of its members is asked.

/** A kind with any of these holds data or serves traffic. Any other may have a pod template somewhere. */
const IMAGELESS_TRAITS = ['metadataOnly', 'address', 'certificate', 'sites'] as const

function keyed(options: Omit<CheckOptions, 'key'>): CheckOptions {
  const { expectation, shallow, revision } = options
  const { conditions, failWhen, images, exports, sharesImages, sharesAddress } = expectation
  const parts = [
    ...conditions.map(({ text }) => `for ${text}`),
    ...failWhen.map(({ text }) => `fail ${text}`),
    ...images.map((image) => `${sharesImages ? 'shared image' : 'image'} ${image}`),
    ...exports.map(({ name }) => `export ${name}`),
    ...(sharesAddress ? ['shared address'] : []),
    ...(shallow ? ['shallow'] : []),
    ...(revision === undefined ? [] : [`revision ${revision}`]),
  ]
  return { ...options, key: parts.join('\n') }
}

const asking = (options: CheckOptions, changes: Partial<Expectation>): CheckOptions =>
  keyed({ ...options, expectation: { ...options.expectation, ...changes } })

export function optionsOf({ expectation, shallow, revision, subjects }: Target): CheckOptions {
  const isShared = subjects.some(isDeploy)
  const sharesImages = isShared && expectation.images.length > 0
  const sharesAddress = isShared && wantsAddress(expectation)
  return keyed({ expectation: { ...expectation, sharesImages, sharesAddress }, shallow, revision })
}

/** What a release passes on to its members. */
export function passedOn({ expectation }: CheckOptions): CheckOptions {
  const { conditions, images, sharesImages, sharesAddress } = expectation
  return asking(USUAL_OPTIONS, {
    ...(sharesImages && { images, sharesImages }),
    ...((sharesAddress === true || waitsForDeletion(expectation)) && { conditions, sharesAddress }),
  })
}

/** For a kind in a deploy; `undefined` where nothing is asked of it, as of a ConfigMap under `--for address`. */
export function optionsOfKind(kind: GroupKind, options: CheckOptions): CheckOptions | undefined {
  const { conditions, failWhen, sharesAddress, sharesImages } = options.expectation
  if (!sharesAddress || definitionOf(kind).judgeAddress) return options
  const others = conditions.filter(({ form }) => form !== 'address')
  if (others.length === 0 && failWhen.length === 0 && !sharesImages) return undefined
  return asking(options, { conditions: others, sharesAddress: false })
}

/** A member whose kind cannot run images has no use for them, and so stays one check with those of other lines. */
export function optionsOfMember(member: ObjectMember, options: CheckOptions): CheckOptions | undefined {
  const definition = definitionOf(member.kind)
  const takesImages = !options.expectation.sharesImages || !IMAGELESS_TRAITS.some((trait) => trait in definition)
  return optionsOfKind(member.kind, takesImages ? options : asking(options, { images: [], sharesImages: false }))
}
