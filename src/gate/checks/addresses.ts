import type { AddressJudgement } from '../../kinds/definition.js'
import { addressText } from '../../model/result.js'
import type { Expectation } from '../../model/target.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import { ofOneLine, type Check } from './check.js'

// `--for address` on a whole deploy.

/** The verdict on one object's address. In a deploy, one that gets none holds nothing up. */
export const addressVerdict = ({ verdict, getsNone }: AddressJudgement, { sharesAddress }: Expectation): Verdict =>
  sharesAddress && getsNone ? ready('needs no address') : verdict

/** That the line has an address at all. Each load balancer sees to its own. */
export function someAddressCheck(): Check {
  return {
    ...ofOneLine('set', 'Address', 'of the deploy'),
    judge(_tracker, standing) {
      const peers = standing.peers()
      const balancer = peers.find(({ judgement }) => addressText(judgement?.address))?.check.ref
      if (balancer) return { verdict: ready(`${balancer.kind} ${balancer.name} has one`) }
      if (peers.some(({ judgement }) => !judgement)) return undefined
      // What is not ready holds the line, and tells better why there is none yet.
      const isToCome = peers.some(({ check, judgement }) => check.cluster && judgement?.verdict.state !== 'ready')
      if (isToCome) return { verdict: ready('is up to its objects') }
      const verdict = pending('nothing in it gets one: it has no load balancer, and no route to one')
      return { verdict, leads: { supplies: [] } }
    },
  }
}
