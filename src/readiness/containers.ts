import { at, listAt, numberAt, textAt } from '../model/json.js'
import type { KubeObject } from '../model/object.js'
import { chained, oneLine } from '../model/text.js'

export type Ailment =
  | 'invalid-image'
  | 'image-pull'
  | 'configuration'
  | 'crash-loop'
  /** It has failed, and has not been started again. */
  | 'exited'
  /** It runs, but is not ready. */
  | 'unready'
  | 'starting'

/** A container that keeps its pod from being ready. */
export interface UnreadyContainer {
  readonly name: string
  readonly isInit: boolean
  readonly image: string
  readonly ailment: Ailment
  /** The kubelet's word for why it is waiting; '' if it is not. */
  readonly reason: string
  /** What the kubelet says about a container that it cannot start. Never a termination message. */
  readonly message: string
  readonly isRunning: boolean
  readonly restarts: number
  readonly lastExit?: { readonly code: number; readonly reason: string }
  /** Its entry in the pod's spec. */
  readonly spec: unknown
}

const BY_WAITING_REASON = new Map<string, Ailment>([
  ['InvalidImageName', 'invalid-image'],
  ['ErrImagePull', 'image-pull'],
  ['ImagePullBackOff', 'image-pull'],
  ['ErrImageNeverPull', 'image-pull'],
  ['ImageInspectError', 'image-pull'],
  ['RegistryUnavailable', 'image-pull'],
  ['SignatureValidationFailed', 'image-pull'],
  ['CreateContainerConfigError', 'configuration'],
  ['CreateContainerError', 'configuration'],
  ['CrashLoopBackOff', 'crash-loop'],
  ['RunContainerError', 'crash-loop'],
  ['PostStartHookError', 'crash-loop'],
])

const restartsOf = (status: unknown): number => numberAt(status, 'restartCount') ?? 0

/** Whether the pod has been ready since this run of the container began, which makes its restarts history. */
function hasRecovered(status: unknown, pod: KubeObject): boolean {
  const readiness = listAt(pod, 'status', 'conditions').find((entry) => textAt(entry, 'type') === 'Ready')
  const startedAt = textAt(status, 'state', 'running', 'startedAt')
  return Date.parse(textAt(readiness, 'lastTransitionTime')) > Date.parse(startedAt)
}

function ailmentOf(status: unknown, pod: KubeObject): Ailment {
  const named = BY_WAITING_REASON.get(textAt(status, 'state', 'waiting', 'reason'))
  if (named) return named
  // Between two back-offs, a crashing container shows as running and then as terminated.
  if (restartsOf(status) > 0 && !hasRecovered(status, pod)) return 'crash-loop'
  if (at(status, 'state', 'terminated')) return 'exited'
  return at(status, 'state', 'running') ? 'unready' : 'starting'
}

function messageOf(status: unknown): string {
  const reason = textAt(status, 'state', 'waiting', 'reason')
  const message = textAt(status, 'state', 'waiting', 'message')
  if (reason === 'CrashLoopBackOff') return ''
  // A pull's error and its back-off alternate, and should read the same.
  return oneLine(message.replace(/^Back-off pulling image "[^"]*"(: ErrImagePull: )?/, ''))
}

function unreadyAmong(pod: KubeObject, isInit: boolean): UnreadyContainer[] {
  const specs = listAt(pod, 'spec', isInit ? 'initContainers' : 'containers')
  return listAt(pod, 'status', isInit ? 'initContainerStatuses' : 'containerStatuses').flatMap((status) => {
    const name = textAt(status, 'name')
    const spec = specs.find((entry) => textAt(entry, 'name') === name)
    const podPolicy = textAt(pod, 'spec', 'restartPolicy') || 'Always'
    const mayFinish = (textAt(spec, 'restartPolicy') || (isInit ? 'OnFailure' : podPolicy)) !== 'Always'
    const isDone = mayFinish && numberAt(status, 'state', 'terminated', 'exitCode') === 0
    if (isDone || at(status, 'ready') === true) return []

    const exit = at(status, 'state', 'terminated') ?? at(status, 'lastState', 'terminated')
    return {
      name,
      isInit,
      image: textAt(spec, 'image') || textAt(status, 'image'),
      ailment: ailmentOf(status, pod),
      reason: textAt(status, 'state', 'waiting', 'reason'),
      message: messageOf(status),
      isRunning: at(status, 'state', 'running') !== undefined,
      restarts: restartsOf(status),
      ...(exit ? { lastExit: { code: numberAt(exit, 'exitCode') ?? 0, reason: textAt(exit, 'reason') } } : {}),
      spec,
    }
  })
}

/** Init containers first, in the order in which they run. */
export function unreadyContainersOf(pod: KubeObject): UnreadyContainer[] {
  return [...unreadyAmong(pod, true), ...unreadyAmong(pod, false)]
}

export function totalRestartsOf(pod: KubeObject): number {
  const statuses = [...listAt(pod, 'status', 'initContainerStatuses'), ...listAt(pod, 'status', 'containerStatuses')]
  return statuses.reduce<number>((sum, status) => sum + restartsOf(status), 0)
}

function describeExit({ lastExit }: UnreadyContainer): string {
  if (!lastExit) return ''
  const reason = lastExit.reason === 'OOMKilled' ? 'OOMKilled, out of memory' : lastExit.reason
  return `exit code ${lastExit.code}${reason ? ` (${reason})` : ''}`
}

/** One wording for all the states that the kubelet cycles through while the trouble lasts. */
export function describeContainer(container: UnreadyContainer): string {
  const { name, isInit, image, ailment, reason, message } = container
  const pullStates = ['ErrImagePull', 'ImagePullBackOff']
  const states: Record<Ailment, string> = {
    'invalid-image': `has an invalid image name, "${image}" (InvalidImageName)`,
    'image-pull': `cannot pull image ${image} (${pullStates.includes(reason) ? pullStates.join(', ') : reason})`,
    configuration: `cannot be created (${reason})`,
    'crash-loop': chained('keeps exiting (CrashLoopBackOff)', describeExit(container)),
    exited: `ended with ${describeExit(container)}`,
    unready: isInit ? 'is still running' : 'is running but not ready',
    starting: 'has not started yet',
  }
  return oneLine(chained(`${isInit ? 'init container' : 'container'} ${name} ${states[ailment]}`, message))
}
