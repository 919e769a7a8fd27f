import { isDeepStrictEqual } from 'node:util'
import { at, isFields, numberAt } from '../../model/json.js'
import { unansweredEditOf } from '../../model/managed-fields.js'
import type { KubeObject } from '../../model/object.js'
import { pending, type Verdict } from '../../model/verdict.js'
import { NO_READY_CONDITION, type RuleContext } from '../definition.js'
import { operator } from '../generic/evidence.js'
import { ownedBy, prefetchOwned } from '../generic/owned.js'
import { allOf, byField, byPhase, judgeCount } from '../generic/rules.js'
import { amountOf } from '../quantity.js'

const GAME_SERVER_SET = { group: 'agones.dev', kind: 'GameServerSet' }
const HOLDS_QUANTITIES = /^(?:limits|requests|overhead|sizeLimit|divisor)$/

/** A set's template has been through Go, which adds and drops empty values, and writes `0.5` as `500m`. */
function canonical(value: unknown, isQuantity = false): unknown {
  if (Array.isArray(value)) return value.length > 0 ? value.map((item) => canonical(item)) : undefined
  if (isFields(value)) {
    const entries = Object.entries(value)
      .map(([key, inner]) => [key, canonical(inner, isQuantity || HOLDS_QUANTITIES.test(key))] as const)
      .filter(([, inner]) => inner !== undefined)
    return entries.length > 0 ? Object.fromEntries(entries) : undefined
  }
  const plain = isQuantity && typeof value === 'string' ? amountOf(value) : value
  return [null, '', 0, false].some((empty) => empty === plain) ? undefined : plain
}

const templateOf = (object: KubeObject): unknown => canonical(at(object, 'spec', 'template'))

const inUseOf = (object: KubeObject): number =>
  (numberAt(object, 'status', 'allocatedReplicas') ?? 0) + (numberAt(object, 'status', 'reservedReplicas') ?? 0)

/** Servers that fail are deleted and made again, so a set may want some and have none. */
const keepsSpares = (set: KubeObject): boolean =>
  (numberAt(set, 'status', 'readyReplicas') ?? 0) > 0 || (numberAt(set, 'spec', 'replicas') ?? 0) > inUseOf(set)

/** While the new set cannot be created, the Fleet's status stays as it was. */
function unfinishedRollout(fleet: KubeObject, sets: readonly KubeObject[]): Verdict | undefined {
  // The status is written only once the set is made, so without any set only an edit since then speaks against it.
  if (sets.length === 0 && unansweredEditOf(fleet) === undefined) return undefined
  const template = templateOf(fleet)
  if (!sets.some((set) => isDeepStrictEqual(templateOf(set), template))) {
    return pending("no GameServerSet has its present template yet; if none comes, the controller's log says why")
  }
  const isMixed = sets.filter(keepsSpares).length > 1
  return isMixed ? pending('game servers of an earlier template have yet to be replaced') : undefined
}

/** Its counts add up all templates. A server that is in use is not counted as ready, and outlasts a rollout. */
function judgeFleet(fleet: KubeObject, context: RuleContext): Verdict {
  const inUse = inUseOf(fleet)
  const spare = Math.max((numberAt(fleet, 'spec', 'replicas') ?? 0) - inUse, 0)
  const sets = ownedBy(fleet, GAME_SERVER_SET, context)
  const byCounts = allOf(
    () => judgeCount(fleet, 'readyReplicas', spare),
    () => judgeCount(fleet, 'replicas', spare + inUse),
  )
  return (sets && unfinishedRollout(fleet, sets)) ?? byCounts(fleet)
}

export const agonesKinds = [
  ...operator('Agones', ['agones.dev'], {
    Fleet: {
      source: 'googleforgames/agones/pkg/fleets/controller.go',
      meaning:
        'A GameServerSet has its present template, and every game server is ready, allocated or reserved. Only those in use may be of an earlier template.',
      ...NO_READY_CONDITION,
      prefetch: prefetchOwned(GAME_SERVER_SET),
      judge: judgeFleet,
    },
    GameServer: {
      source: 'googleforgames/agones/pkg/apis/agones/v1/gameserver.go',
      meaning: 'The state is `Ready`, `Allocated` or `Reserved`.',
      ...NO_READY_CONDITION,
      judge: byPhase({ field: 'state', ready: ['Ready', 'Allocated', 'Reserved'] }),
    },
  }),
  ...operator('Agones', ['autoscaling.agones.dev'], {
    FleetAutoscaler: {
      source: 'googleforgames/agones/pkg/fleetautoscalers/controller.go',
      meaning: '`ableToScale` is true.',
      ...NO_READY_CONDITION,
      judge: (object) =>
        at(object, 'status', 'ableToScale') === false
          ? pending('ableToScale is false')
          : byField('ableToScale')(object),
    },
  }),
]
