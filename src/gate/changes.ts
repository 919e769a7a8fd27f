import type { Connection } from '../cluster/connection.js'
import { ClusterView } from '../cluster/view.js'
import { contextFlag } from '../kinds/findings.js'
import { definitionOf, judgeAlone } from '../kinds/index.js'
import { isTerminating } from '../model/object.js'
import type { Change } from '../model/result.js'
import { Computation, Scheduler } from '../view/computation.js'
import type { Remote } from '../view/reading.js'
import { identityOf } from './checks/check.js'
import type { Item } from './item.js'
import type { RowContext } from './rows.js'

const MOST_WORKLOADS = 10
const PATIENCE_MS = 2000

/** The workloads that have failed or run out of time, or are the cause of an item that has, each with one item. */
function blamedAmong(items: readonly Item[], { statusOf }: RowContext) {
  const blamed = items.filter((item) => statusOf(item).timedOut || statusOf(item).verdict.state === 'failed')
  const own = blamed.flatMap((item) => (item.check.type === 'object' ? { item, ref: item.check.ref } : []))
  const causes = blamed.flatMap((item) =>
    statusOf(item).findings.flatMap(({ path, subject }) => [...path, subject].map((ref) => ({ item, ref }))),
  )
  const seen = new Set<string>()
  return [...own, ...causes].filter(({ item, ref }) => {
    const identity = identityOf(item.check.cluster, ref)
    return definitionOf(ref).change && !seen.has(identity) && seen.add(identity)
  })
}

/** A command that changes something must not run on whichever cluster the reader's shell is on. */
function onContextOf(change: Change, { label, server }: Connection): Change {
  const { command } = change
  const hasContext = label !== new URL(server).host
  return command && hasContext ? { ...change, command: `${command} ${contextFlag(command, label)}` } : change
}

/** Reads what has changed in those workloads, once the verdict stands. What cannot be read in time is left out. */
export async function readChanges(
  items: readonly Item[],
  context: RowContext,
  remotes: readonly Remote[],
): Promise<Map<number, Change[]>> {
  const scheduler = new Scheduler({ background: true })
  const found = new Map<Computation, readonly [Item, Change]>()
  for (const { item, ref } of blamedAmong(items, context).slice(0, MOST_WORKLOADS)) {
    const { cluster } = item.check
    if (!cluster) continue
    const computation: Computation = new Computation(scheduler, (tracker) => {
      const view = new ClusterView(cluster, tracker)
      const [object] = view.peek(ref, ref.namespace, { name: ref.name }) ?? []
      // One that is ready by itself is red for another reason than its template, such as a condition or a rollback.
      const isBroken = object && !isTerminating(object) && judgeAlone(object).state !== 'ready'
      const change = isBroken && definitionOf(ref).change?.(object, view)
      if (change && !tracker.loading) found.set(computation, [item, onContextOf(change, cluster.connection)])
    })
  }

  const timeUp = AbortSignal.timeout(PATIENCE_MS)
  scheduler.settle()
  while (scheduler.loading.size > 0 && !timeUp.aborted) {
    await new Promise<void>((resolve) => {
      for (const remote of remotes) remote.wake = resolve
      timeUp.onabort = () => {
        resolve()
      }
    })
    scheduler.settle()
  }
  const changes = new Map<number, Change[]>()
  for (const [{ id }, change] of found.values()) changes.set(id, [...(changes.get(id) ?? []), change])
  return changes
}
