import { nameOf, namespaceOf, uidOf } from '../../model/object.js'
import type { Pod } from '../builtin.js'
import type { ContainerRun } from '../definition.js'

/** The latest run of each of its containers that has been started. Before that, there is no log to ask for. */
export function runsOf(pod: Pod): ContainerRun[] {
  const { initContainerStatuses = [], containerStatuses = [] } = pod.status ?? {}
  return [...initContainerStatuses, ...containerStatuses]
    .filter(({ state, lastState }) => state?.running ?? state?.terminated ?? lastState?.terminated)
    .map(({ name = '', restartCount = 0, state }) => ({
      id: `${uidOf(pod)} ${name} ${restartCount}`,
      container: { namespace: namespaceOf(pod), pod: nameOf(pod), container: name, previous: false },
      hasEnded: !state?.running,
    }))
}
