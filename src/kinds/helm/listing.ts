import {
  labelOf,
  namespaceOf,
  refKey,
  refTo,
  type GroupKind,
  type KubeObject,
  type ObjectRef,
} from '../../model/object.js'
import { lookupBy, type View } from '../../view/view.js'
import { CONFIG_MAP, SECRET } from '../builtin.js'
import { lingeringIn, markOf } from './marks.js'
import { latestOf, RELEASE, type Stored } from './release.js'

const RECORDS = { labels: { owner: 'helm' }, metadataOnly: true, isSet: true }

const releaseOf = (record: KubeObject): ObjectRef => refTo(RELEASE, namespaceOf(record), labelOf(record, 'name'))
const recordsAmong = lookupBy((record) => [refKey(releaseOf(record))])

/** In the pattern, `*` stands for any text. */
export function matchesPattern(name: string, pattern: string): boolean {
  const [start = '', ...parts] = pattern.split('*')
  const end = parts.pop()
  if (end === undefined) return name === pattern
  let from = start.length
  for (const part of parts) {
    const index = name.indexOf(part, from)
    if (index < 0) return false
    from = index + part.length
  }
  return name.startsWith(start) && name.slice(from).endsWith(end)
}

export interface ListedRelease {
  readonly ref: ObjectRef
  readonly state: 'deployed' | 'unsettled' | 'uninstalled'
  /** Its records as they are now, out of the one list. */
  readonly stored: (view: View) => Stored
}

function stateOf(records: readonly KubeObject[]): ListedRelease['state'] {
  const status = labelOf(latestOf(records), 'status')
  if (status.startsWith('uninstall')) return 'uninstalled'
  return status === 'deployed' ? status : 'unsettled'
}

/** The releases of a pattern in a namespace, or with '', in all. */
export class ReleaseListing {
  readonly #pattern: string
  readonly #namespace: string
  /** With no sign of the other driver, Secrets that may not be read are a refusal. */
  #required: GroupKind = SECRET

  constructor(pattern: string, namespace: string) {
    this.#pattern = pattern
    this.#namespace = namespace
  }

  read(view: View): ListedRelease[] {
    const namespace = this.#namespace
    const matches = (record: KubeObject): boolean => matchesPattern(labelOf(record, 'name'), this.#pattern)
    view.prefetch(SECRET, namespace, RECORDS)
    if (view.peek(CONFIG_MAP, namespace, RECORDS)?.some(matches)) this.#required = CONFIG_MAP
    return [CONFIG_MAP, SECRET].flatMap((driver: GroupKind) => {
      const records =
        driver === this.#required ? view.list(driver, namespace, RECORDS) : view.peek(driver, namespace, RECORDS)
      const refs = new Map(records?.filter(matches).map((record) => [refKey(releaseOf(record)), releaseOf(record)]))
      return [...refs].map(([key, ref]) => ({
        ref,
        state: stateOf(recordsAmong(records, key)),
        stored: this.#storedOf(driver, ref),
      }))
    })
  }

  /** Those that may have no record any more, but still have an object that is being deleted. */
  lingering(view: View): ListedRelease[] {
    return lingeringIn(this.#namespace, view).flatMap((object) => {
      const { name, namespace } = markOf(object)
      if (namespace !== namespaceOf(object) || !matchesPattern(name, this.#pattern)) return []
      const ref = refTo(RELEASE, namespace, name)
      return { ref, state: 'uninstalled', stored: this.#storedOf(this.#required, ref) }
    })
  }

  #storedOf(driver: GroupKind, ref: ObjectRef): ListedRelease['stored'] {
    return (view) => [driver, recordsAmong(view.list(driver, this.#namespace, RECORDS), refKey(ref))]
  }
}
