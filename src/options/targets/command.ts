// A kubectl command that was pasted as a target line, and what came along from its script.
import { InputError } from '../../model/errors.js'
import { didYouMean, quote } from '../../model/text.js'
import { timeLimit } from '../values.js'
import type { Flag } from './flag-table.js'
import { takesValue, valueOf, type Flags } from './flags.js'

/** Under any path, prefix or version, and by its usual other names. */
const KUBECTL = /(?:kubectl(?:[-_.]?v?\d[\d.]{0,9})?|(?:^|[\\/])(?:k|oc|kubecolor))(?:\.exe)?$/i
/** What starts kubectl and changes nothing else. Anything else before it may choose another cluster or ending. */
const LAUNCHER = /^(?:(?:.*\/)?(?:sudo|env|command|exec|time|microk8s|k3s|k0s|minikube)|-E|--)$/
/** What stands around kubectl in a script. Taken for a kind that comes later, it would use up the timeout. */
const OTHER_PROGRAM = /^(?:\$|run:|cd|echo|exit|export|helm|k0s|k3s|microk8s|minikube|sleep|sudo|timeout)$/

/** The value is never shown, since it can be a credential. */
export function assignmentIn(words: readonly string[]): InputError | undefined {
  const first = words.find((word) => !LAUNCHER.test(word) && word !== 'export') ?? ''
  const name = /^([A-Z_][A-Z\d_]*|\w+_proxy)=/.exec(first)?.[1]
  if (name === undefined) return undefined
  const remedy = name === 'KUBECONFIG' ? 'Use the kubeconfig input' : "Set it in the step's env"
  return new InputError(`${quote(`${name}=…`)} needs a shell, and none reads this text. ${remedy}, and remove it here.`)
}

function ofScript(word: string): InputError {
  // What follows "=" or a short flag may be a credential.
  const shown = word.replace(/(=|^-\w(?=.)).*/s, '$1…')
  return new InputError(
    `${quote(shown)} belongs to a script. Start the line with a target, kubectl wait or kubectl rollout status.`,
  )
}

/** The words from kubectl on. This comes before the flags are read, since those before kubectl are not its own. */
export function withoutLaunchers(words: readonly string[]): readonly string[] {
  const assignment = assignmentIn(words)
  if (assignment) throw assignment
  const operands = words.map((word, index) => (word.startsWith('-') || takesValue(words[index - 1] ?? '') ? '' : word))
  const program = operands.findIndex((word) => KUBECTL.test(word))
  const verb = operands.slice(program + 1).find(Boolean) ?? ''
  if (!operands[0] || program < 1 || !/^(?:wait|rollout)$/i.test(verb)) return words
  const stray = words.slice(0, program).find((word) => !LAUNCHER.test(word))
  if (stray !== undefined) throw ofScript(stray)
  return words.slice(program)
}

/** `pod/kubectl` is an object, unless a bare word follows it, as none can follow an object. */
function startsWithKubectl([first = '', second]: readonly string[]): boolean {
  return KUBECTL.test(first) && (!first.includes('/') || second?.includes('/') === false)
}

/** Takes a pasted command off the front of a line, and restates the flags to which that command gives another meaning. */
export function withoutCommand(
  operands: readonly string[],
  given: Flags,
): { operands: readonly string[]; flags: Flags } {
  const [program = ''] = operands
  if (OTHER_PROGRAM.test(program)) throw ofScript(program)
  const isKubectl = startsWithKubectl(operands)
  const words = isKubectl || program === 'kube-await' ? operands.slice(1) : operands
  const [verb = '', object = '', third] = words.map((word) => word.toLowerCase())
  const flags = new Map(given)
  if (verb === 'rollout' && object === 'status') {
    restateRolloutFlags(flags)
    return { operands: words.slice(2), flags }
  }
  // An alias can hold a --context, so it is not taken for kubectl. `job wait` names a Job.
  const isWait = object === 'wait' && ((words.length > 3 && flags.has('--for')) || didYouMean(verb, ['kubectl']))
  if (!isKubectl && (isWait || (object === 'rollout' && third === 'status'))) {
    throw new InputError(`${quote(verb.replace(/=.*/s, '=…'))} is not a known command. Did you mean kubectl?`)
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
  return { operands: words, flags }
}

function restateRolloutFlags(flags: Map<Flag, readonly string[]>): void {
  if ((valueOf(flags, '--revision') ?? '0') !== '0') {
    throw new InputError('--revision of kubectl rollout status is not supported. Use --image REF to pin what must run.')
  }
  flags.delete('--revision')
  // There, zero means no limit.
  if (timeLimit(valueOf(flags, '--timeout'), '--timeout') === 0) flags.set('--timeout', ['-1'])
  if (valueOf(flags, '--watch') === 'false') flags.set('--timeout', ['0'])
}
