import { definitionOf } from '../kinds/index.js'
import { InputError } from '../model/errors.js'
import type { ProbeOptions, Target } from '../model/target.js'
import { ownVerdict, type Item, type PlannedLine } from './item.js'

const WHAT_HAS_HOSTS = 'A probe needs an object that has hosts or a load balancer'

const isOn = (probe: ProbeOptions | undefined): probe is ProbeOptions => probe !== undefined && probe.mode !== 'false'

export const asksForProbes = ({ probe }: Target): boolean => isOn(probe) && probe.origin !== 'input'

export const needsProbes = ({ probe, subjects }: Target): boolean =>
  isOn(probe) || subjects.some(({ type }) => type === 'site')

/**
 * The probes that an object gets from the lines that reach it. What a line says of the object that it names overrides
 * what others say of all their members.
 */
export function probesFrom(lines: readonly Target[], naming: readonly Target[]): ProbeOptions[] {
  const isSpecific = naming.some(({ probe }) => probe && probe.origin !== 'input')
  const deciding = isSpecific ? naming.filter(({ probe }) => probe?.origin !== 'input') : lines
  return deciding.flatMap((line) =>
    isOn(line.probe) && (!line.probe.hosts[0] || naming.includes(line)) ? line.probe : [],
  )
}

/** Whether waiting for it could still bring a host to light. */
function mayYetHaveHosts(item: Item): boolean {
  if (ownVerdict(item).state === 'ready') return false
  const { identity, type, ref } = item.check
  const definition = definitionOf(ref)
  return type !== 'object' || identity === undefined || 'sites' in definition || 'members' in definition
}

/** Of the lines that ask for a probe, returns those that may yet get one. For one that will not, it throws. */
export function checkProbedLines(lines: readonly Target[], items: readonly Item[]): Target[] {
  return lines.filter((line) => {
    const own = items.filter((item) => item.lines.includes(line))
    const probes = own.flatMap(({ judgement, parent }) => (judgement?.probe ? { ...judgement.probe, parent } : []))
    const unmet = line.probe?.hosts.find((host) => !probes.some((probe) => probe.host === host))
    // A member may be left out, but not what the line names.
    const isEnough = ({ skipped, parent }: (typeof probes)[number]): boolean => !skipped || parent?.isMember === true
    if (!unmet && probes.some(isEnough)) return false
    if (own.some(mayYetHaveHosts)) return true

    const [first] = probes
    const why = unmet
      ? `Nothing that the line names can serve ${unmet}. --probe-host needs an object with an address, and a listener for that host`
      : first?.skipped
        ? `${first.host} is left out, as ${first.skipped}`
        : `${WHAT_HAS_HOSTS}. For any other URL, use --url`
    throw new InputError(`resources, line ${line.line}: there is nothing to probe. ${why}.`)
  })
}

/** For a run that passes, although probes were wanted and none was made. */
export function unprobedWarning(lines: readonly PlannedLine[], items: readonly Item[]): string[] {
  const probes = items.flatMap(({ judgement }) => judgement?.probe ?? [])
  if (!lines.some(({ target }) => isOn(target.probe)) || probes.some(({ skipped }) => !skipped)) return []
  const why = probes[0]
    ? `${probes[0].host} was left out, as ${probes[0].skipped ?? ''}`
    : `${WHAT_HAS_HOSTS}, on a line that waits for ready`
  return [`The run had nothing to probe. ${why}.`]
}
