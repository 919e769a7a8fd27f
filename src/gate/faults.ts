import { ApiReading } from '../cluster/client.js'
import { isRefusal } from '../cluster/replies.js'
import { rolesFor } from '../cluster/role.js'
import type { FaultType } from '../view/fault.js'
import type { Reading } from '../view/reading.js'
import type { Item } from './item.js'

/** How long a fault may last before it ends the run: on a cluster that has never answered, and on one that has. */
const PATIENCE_MS: Readonly<Record<FaultType, readonly [number, number]>> = {
  fatal: [0, 0],
  untrusted: [0, 30_000],
  // A server that is starting up can reject a good token, and a new binding needs a moment.
  credential: [3000, 8000],
  forbidden: [10_000, 10_000],
  unreachable: [60_000, Infinity],
  server: [60_000, Infinity],
  backend: [Infinity, Infinity],
}

const PLUGIN_PATIENCE_MS = 120_000

/** Whether the reading has failed for so long that waiting on is pointless. */
export function isHopeless({ fault, faultSince, remote }: Reading, now: number): boolean {
  if (!fault) return false
  // A plugin that has worked before and fails now has most likely lost its own network for a while.
  const isPluginDown = remote.reached && fault.type === 'credential' && !isRefusal(fault, 401)
  return now - faultSince >= (isPluginDown ? PLUGIN_PATIENCE_MS : PATIENCE_MS[fault.type][remote.reached ? 1 : 0])
}

/** Whether what was refused lies behind an object or a release, rather than being what a line, file or stack names. */
function shallowWouldHelp({ parent, judgement }: Item): boolean {
  return judgement?.object !== undefined || parent?.check.type === 'object' || parent?.check.type === 'release'
}

/** The error for readings that failed, the first being the one to blame. `items` are all that is awaited. */
export function explainFaults(readings: readonly Reading[], items: readonly Item[]): string {
  const first = readings.find(({ fault }) => fault) ?? readings[0]
  if (!first?.fault) return `Cannot reach the cluster: ${first?.remote.name ?? 'it'} did not answer in time.`
  const { fault } = first
  const line = isRefusal(fault, 400, 422)
    ? items.find(({ computation }) => computation.tracker.fault === fault)?.lines[0]?.line
    : undefined
  if (line !== undefined) return `resources, line ${line}: ${fault.message}`
  if (first.fault.type !== 'forbidden') return first.fault.message
  // A Role for the anonymous user would open the cluster to everyone.
  if (fault.message.includes('"system:anonymous"')) {
    return `${fault.message}\nThe request carried no credential that the server accepts. Check the kubeconfig's user, or token.`
  }

  const refused = readings.filter(({ fault, remote }) => fault?.type === 'forbidden' && remote === first.remote)
  const blocked = items.filter(({ computation }) => computation.tracker.fault?.type === 'forbidden')
  return [
    first.fault.message,
    'Bind this to the user. With "list" and "watch" it need not poll.',
    rolesFor(refused.filter((one) => one instanceof ApiReading).map(({ grant }) => grant)),
    ...(blocked.some(shallowWouldHelp)
      ? ['Or add --shallow to the line, to judge what it names without members, endpoints or webhooks.']
      : []),
  ].join('\n')
}
