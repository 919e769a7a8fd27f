import { isIP } from 'node:net'
import type { Probe, ProbeLayer } from '../model/result.js'
import { isPrivate } from './addresses.js'
import { proxyOf, withConnection, type Patience } from './connect.js'
import type { Destination, Names } from './dns/names.js'
import { Page } from './page.js'
import { listed, Problem, settled } from './problem.js'
import { atEach, valuesOf, type Visit } from './visit.js'

/** A load balancer that is being changed mixes good answers with bad ones. */
const ANSWERS_RUNNING = 3
const KNOCK_PATIENCE_MS = 2000

export interface RoundResult extends Omit<Probe, 'host'> {
  /** DNS's first. Without any, it has passed or was skipped. */
  readonly problems: readonly Problem[]
}

/** What all rounds of a run share. */
export interface RoundContext {
  readonly names: Names
  /** Private addresses that the runner has reached, and so can be expected to reach again. */
  readonly reached: Set<string>
}

const COLUMNS = { DNS: 'dns', TCP: 'http', TLS: 'tls', HTTP: 'http' } as const

const good = (text: string): ProbeLayer => ({ ok: true, text })

function withProblem(outcome: RoundResult, problem: Problem, { host }: Visit): RoundResult {
  const { layer, subject, text } = problem
  const needsSubject = layer === 'TCP' || (layer === 'DNS' && subject !== host)
  const shown = { ok: false, text: needsSubject ? `${subject} ${text}` : text }
  return { ...outcome, [COLUMNS[layer]]: shown, problems: [...outcome.problems, problem] }
}

/** One look at a host: DNS, then the certificate, then HTTP. */
export async function runRound(visit: Visit, surroundings: RoundContext, patience: Patience): Promise<RoundResult> {
  const { host, mode, targets, isOptional } = visit
  const { names } = surroundings
  const found = targets.length > 0 ? await settled(names.destinationOf(targets)) : undefined
  if (found instanceof Problem && mode !== 'proxied') return withProblem({ problems: [] }, found, visit)
  const destination = found instanceof Problem ? undefined : found

  const lookUp = async (): Promise<readonly string[] | Problem> => {
    if (mode === 'direct') return destination?.addresses ?? []
    if (mode !== 'proxied') return settled(names.resolve(host, { destination, isPrivate: destination?.isPrivate }))
    return settled(names.resolve(host, { isPrivate: destination?.isPrivate || undefined }))
  }
  const isUnreached =
    isOptional && destination?.isPrivate && !(await answers(visit, destination, surroundings, patience))
  const skipped = { problems: [], skipped: `its private address ${listed(targets)} does not answer` }
  if (isUnreached && mode !== 'proxied') return skipped
  const addresses = await lookUp()
  // Behind NAT, the name may still lead to a public address.
  if (isUnreached && (addresses instanceof Problem || addresses.every(isPrivate))) return skipped

  if (addresses instanceof Problem) {
    const { scheme, ports, ownHosts } = visit
    const isLeftToProxy = !ownHosts && addresses.cause === 'route' && proxyOf({ scheme, host, port: ports[0] ?? 0 })
    if (isLeftToProxy) return reach(visit, undefined, { problems: [] }, names, patience)
    const outcome = withProblem({ problems: [] }, addresses, visit)
    // The other layers have their own troubles, which are worth knowing in the same run.
    return mode === 'true' ? reach(visit, destination?.addresses, outcome, names, patience) : outcome
  }
  const outcome = { problems: [], dns: mode === 'direct' ? undefined : good(shownAddresses(addresses, visit)) }
  return mode === 'dns' ? outcome : reach(visit, addresses, outcome, names, patience)
}

/** A load balancer's name, where its addresses come and go. */
function shownAddresses(addresses: readonly string[], { mode, targets }: Visit): string {
  const isNamed = mode !== 'proxied' && targets.some((target) => !isIP(target))
  return listed(isNamed ? targets : addresses)
}

/** Whether anything is there. A refusal comes from a machine that can be reached. */
async function answers(
  { host, scheme, ports: [port = 0] }: Visit,
  { addresses }: Destination,
  { reached }: RoundContext,
  { signal }: Patience,
): Promise<boolean> {
  const knock = async (address: string): Promise<void> => {
    const patience = { signal, patienceMs: KNOCK_PATIENCE_MS }
    // No handshake, but the same proxy as the requests would take.
    const endpoint = { scheme: scheme === 'https' ? 'tcp' : scheme, host, port, address } as const
    const problem = await settled(withConnection(endpoint, patience, () => undefined))
    if (!problem || problem.cause === 'refusal') reached.add(address)
  }
  if (!addresses.some((address) => reached.has(address))) await Promise.all(addresses.map(knock))
  return addresses.some((address) => reached.has(address))
}

/** Adds what the host's addresses answer. Without `addresses`, a proxy finds them. */
async function reach(
  visit: Visit,
  addresses: readonly string[] | undefined,
  before: RoundResult,
  names: Names,
  patience: Patience,
): Promise<RoundResult> {
  const { scheme, host, ports, paths, issuedUntil } = visit
  const pages: Page[] = []
  const expiries: (string | undefined)[] = []

  async function connect(address?: string): Promise<number[]> {
    const open = (port: number) =>
      settled(withConnection({ scheme, host, port, address, issuedUntil }, patience, ({ expires }) => expires))
    expiries.push(...valuesOf(await Promise.all(ports.map(open))))
    return []
  }

  async function browse(address?: string): Promise<number[]> {
    const own = paths.map((path) => new Page(visit, address, path, names, patience))
    pages.push(...own)
    const statuses: number[] = []
    for (let turn = 0; turn < (before.problems.length > 0 ? 1 : ANSWERS_RUNNING); turn++) {
      statuses.push(...valuesOf(await Promise.all(own.map((page) => settled(page.load())))))
    }
    return statuses
  }

  const work = paths.length > 0 ? browse : connect
  const results = await settled(addresses ? atEach(addresses, work).then((all) => all.flat()) : work())
  const [expires] = [...expiries, ...pages.map((page) => page.expires)].filter(Boolean).sort()
  const outcome = { ...before, expires, tls: expires ? good('valid') : undefined }
  if (results instanceof Problem) return withProblem(outcome, results, visit)
  if (paths.length > 0)
    return { ...outcome, statuses: [...new Set(results)].sort(), http: good(listed(results.map(String))) }
  const open = ports.length > 1 ? `ports ${ports.join(', ')} are open` : `port ${ports.join()} is open`
  return scheme === 'https' ? outcome : { ...outcome, http: good(open) }
}
