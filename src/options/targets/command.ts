import { InputError } from '../../model/errors.js'
import { didYouMean, quote } from '../../model/text.js'
import { parseDuration } from './duration.js'
import type { Flag, Flags } from './flags.js'
import { valueOf } from './subjects.js'

const KUBECTL = /^(?:.*[\\/]bin[\\/]|\.[\\/])?(?:kubectl|oc)(?:\.exe)?$/i
/** What stands around kubectl in a script. Taken for a kind that comes later, it would use up the timeout. */
const OTHER_PROGRAM = /^(?:\$|run:|cd|echo|exit|helm|k3s|microk8s|minikube|sleep|sudo|timeout)$/

/** Takes a pasted command off the front of a line, and restates the flags to which that command gives another meaning. */
export function withoutCommand(
  operands: readonly string[],
  given: Flags,
): { operands: readonly string[]; flags: Flags } {
  const [program = ''] = operands
  if (OTHER_PROGRAM.test(program)) {
    throw new InputError(
      `${quote(program)} belongs to a script. Start the line with a target, kubectl wait or kubectl rollout status.`,
    )
  }
  const isKubectl = KUBECTL.test(program)
  const words = isKubectl || program === 'kube-await' ? operands.slice(1) : operands
  const [verb = '', object = ''] = words.map((word) => word.toLowerCase())
  const flags = new Map(given)
  if (verb === 'rollout' && object === 'status') {
    restateRolloutFlags(flags)
    return { operands: words.slice(2), flags }
  }
  if (flags.has('--watch')) {
    throw new InputError('--watch belongs to kubectl rollout status. Leave it out; --timeout 0 checks once.')
  }
  if (verb === 'wait') {
    // Unlike other kubectl commands, wait reads directories recursively by default.
    if (flags.has('--filename') && !flags.has('--recursive')) flags.set('--recursive', ['true'])
    return { operands: words.slice(1), flags }
  }
  if (isKubectl) {
    const command = verb === 'rollout' ? `${verb} ${object}` : verb
    throw new InputError(
      `${quote(`kubectl ${command}`.trim())} cannot be pasted; only kubectl wait and kubectl rollout status can.` +
        didYouMean(command, ['wait', 'rollout status']),
    )
  }
  if (words[1] === 'wait' && didYouMean(verb, ['kubectl'])) {
    throw new InputError(`${quote(verb)} is not a kind. Did you mean kubectl?`)
  }
  return { operands: words, flags }
}

function restateRolloutFlags(flags: Map<Flag, readonly string[]>): void {
  if ((valueOf(flags, '--revision') ?? '0') !== '0') {
    throw new InputError('--revision of kubectl rollout status is not supported. Use --image REF to pin what must run.')
  }
  flags.delete('--revision')
  const timeout = valueOf(flags, '--timeout')
  // There, zero means no limit.
  if (timeout !== undefined && parseDuration(timeout, '--timeout') === 0) flags.set('--timeout', ['-1'])
  if (valueOf(flags, '--watch') === 'false') flags.set('--timeout', ['0'])
}
