import { InputError } from '../../model/errors.js'
import { uidOf } from '../../model/object.js'
import { counted } from '../../model/text.js'
import { warned } from '../../model/verdict.js'
import type { Check, Judgement } from './check.js'

const REMEDY = 'If the cluster is right and they were all created anew, run "pulumi refresh"'

/**
 * A stack's check, which also tells whether this is the cluster that Pulumi deployed to. Some of its objects may have
 * been created anew since, but not all. `isCertain` says that the user or the stack has named the cluster.
 */
export function onStackCluster(check: Check, isCertain: boolean): Check {
  let isConfirmed = false
  return {
    ...check,
    judge(tracker, standing): Judgement | undefined {
      const judgement = check.judge(tracker, standing)
      if (!judgement || isConfirmed) return judgement
      const uids = new Map(judgement.members?.map(({ identity, declaration }) => [identity, declaration?.uid]))
      const recorded = standing.peers().filter((peer) => uids.get(peer.check.identity))
      const matches = recorded.flatMap(({ check: { identity }, judgement: { object } = {} }) =>
        object ? uidOf(object) === uids.get(identity) : [],
      )
      isConfirmed = matches.includes(true) || ![...uids.values()].some(Boolean)
      if (isConfirmed || matches.length === 0 || recorded.some((peer) => !peer.judgement)) return judgement

      const evidence = `it has ${counted(matches.length, 'object')} of the stack's by name, but none with the uid in the state`
      const server = check.cluster?.connection.server ?? ''
      if (!isCertain) {
        throw new InputError(
          `${server} is not the cluster that Pulumi deployed to: ${evidence}. The provider records no kubeconfig of ` +
            `its own, as under Pulumi ESC, so pass the stack's as \`kubeconfig\`. ${REMEDY}.`,
        )
      }
      const warning = `${server} may not be the cluster that Pulumi deployed to: ${evidence}. ${REMEDY}`
      return { ...judgement, verdict: warned(judgement.verdict, warning) }
    },
  }
}
