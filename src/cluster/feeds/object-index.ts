import { labelOf, nameOf, namespaceOf, ownerUidsOf, type KubeObject } from '../../model/object.js'
import { EVERYTHING } from '../../view/reading.js'
import { lookupBy, ONE_PAGE } from '../../view/view.js'

export const nameTopic = (namespace: string, name: string): string => `${namespace}/${name}`
export const topicOf = (object: KubeObject): string => nameTopic(namespaceOf(object), nameOf(object))
const labelTopic = (key: string, value: string): string => `${key}=${value}`
const ownerTopic = (uid: string): string => `owner ${uid}`
const withOwner = lookupBy(ownerUidsOf)
/** Each key costs an entry for every object, and a selector can have thousands. */
const MOST_KEYS_OF_A_SELECTOR = 8

/** A feed's objects, by name and by the labels that someone has asked for. */
export class ObjectIndex {
  readonly byName = new Map<string, KubeObject>()
  readonly #labelKeys = new Set<string>()
  readonly #byLabel = new Map<string, Set<KubeObject>>()
  #all: readonly KubeObject[] | undefined
  #isReadByOwner = false

  /** Stores or removes an object, and returns the topics that this touches. */
  put(name: string, after: KubeObject | undefined): string[] {
    const before = this.byName.get(name)
    if (after) this.byName.set(name, after)
    else this.byName.delete(name)
    this.#all = undefined
    const topics = [name, EVERYTHING]
    for (const key of this.#labelKeys) {
      if (before) topics.push(this.#unfile(before, key))
      if (after) topics.push(this.#file(after, key))
    }
    if (!this.#isReadByOwner) return topics
    return [...topics, ...[before, after].flatMap((one) => (one ? ownerUidsOf(one).map(ownerTopic) : []))]
  }

  ownedBy(uid: string): { topic: string; objects: readonly KubeObject[] } {
    if (uid === ONE_PAGE.owner) return this.labelled({})
    this.#isReadByOwner = true
    return { topic: ownerTopic(uid), objects: withOwner(this.labelled({}).objects, uid) }
  }

  /** The objects that have all the labels, and a topic that covers each of them. */
  labelled(labels: Readonly<Record<string, string>>): { topic: string; objects: readonly KubeObject[] } {
    const wanted = Object.entries(labels)
    let topic = EVERYTHING
    let fewest: ReadonlySet<KubeObject> | undefined
    for (const [key, value] of wanted.slice(0, MOST_KEYS_OF_A_SELECTOR)) {
      if (!this.#labelKeys.has(key)) for (const object of this.byName.values()) this.#file(object, key)
      this.#labelKeys.add(key)
      const objects = this.#byLabel.get(labelTopic(key, value)) ?? new Set()
      if (!fewest || objects.size < fewest.size) [topic, fewest] = [labelTopic(key, value), objects]
    }
    // Rules index a whole list once, and know it again by its identity.
    if (!fewest) return { topic, objects: (this.#all ??= [...this.byName.values()]) }
    return { topic, objects: [...fewest].filter((one) => wanted.every(([key, value]) => labelOf(one, key) === value)) }
  }

  #file(object: KubeObject, key: string): string {
    const topic = labelTopic(key, labelOf(object, key))
    this.#byLabel.set(topic, (this.#byLabel.get(topic) ?? new Set<KubeObject>()).add(object))
    return topic
  }

  #unfile(object: KubeObject, key: string): string {
    const topic = labelTopic(key, labelOf(object, key))
    const objects = this.#byLabel.get(topic)
    objects?.delete(object)
    if (objects?.size === 0) this.#byLabel.delete(topic)
    return topic
  }
}
