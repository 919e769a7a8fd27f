import type { ObjectMember } from '../../model/member.js'
import { kindKey, kindOf, nameOf, type GroupKind, type ObjectRef } from '../../model/object.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import type { View } from '../../view/view.js'
import { isOf, lingeringIn } from './marks.js'
import { recordIn } from './record.js'
import { latestOf, recordsOf, revisionOf, storedOf, type Stored } from './release.js'

/** Helm leaves what its policy keeps and what came from crds/, and cannot find what has only a generateName. */
const isRemoved = ({ isKept, mayBeAbsent, name }: ObjectMember): boolean => !isKept && !mayBeAbsent && name !== ''

/** A release that is to be uninstalled. Its record can go before its objects have, so they are remembered. */
export class Removal {
  readonly #release: ObjectRef
  readonly #held = new Map<string, ObjectMember>()
  #driver: GroupKind | undefined
  /** Its record went before it could be read, as it does when `helm uninstall` has returned. */
  #isUnrecorded = false
  #wasRead = false

  constructor(release: ObjectRef) {
    this.#release = release
  }

  get existed(): boolean {
    return this.#driver !== undefined
  }

  /** The objects that it has been seen to hold, and that go with it. */
  members(view: View): ObjectMember[] {
    const { namespace } = this.#release
    for (const object of this.#isUnrecorded ? lingeringIn(namespace, view) : []) {
      if (isOf(this.#release, object))
        this.#hold({ type: 'object', kind: kindOf(object), namespace, name: nameOf(object) })
    }
    return [...this.#held.values()].filter(isRemoved)
  }

  judge(view: View, listed?: Stored): Verdict {
    const { name, namespace } = this.#release
    const known = this.#driver
    const [driver, stored] =
      listed ?? (known ? [known, view.list(known, namespace, recordsOf(name))] : storedOf(name, namespace, view))
    this.#isUnrecorded = stored.length === 0 && !this.#wasRead
    if (stored.length === 0) return ready(known ? 'uninstalled' : `no such Helm release in namespace ${namespace}`)
    this.#driver = driver
    const latest = latestOf(stored)
    const object = view.get(driver, namespace, nameOf(latest))
    if (!object) return pending('its records are being removed')
    const record = recordIn(object)
    this.#wasRead = true
    for (const member of record.members()) this.#hold(member)
    if (record.status === 'uninstalled') return ready('uninstalled')
    return pending(`still installed: revision ${revisionOf(latest)} is ${record.status || 'without a status'}`)
  }

  #hold(member: ObjectMember): void {
    this.#held.set(`${kindKey(member.kind)} ${member.namespace} ${member.name}`, member)
  }
}
