import { chained, oneLine } from '../../model/text.js'
import type { Pod } from '../builtin.js'

export type ContainerProblem =
  | 'invalid-image'
  | 'image-pull'
  | 'configuration'
  | 'crash-loop'
  /** It has failed, and has not been started again. */
  | 'exited'
  /** It runs, but is not ready. */
  | 'unready'
  | 'starting'

type PodStatus = NonNullable<Pod['status']>
type ContainerStatus = NonNullable<PodStatus['containerStatuses']>[number]
export type Container = NonNullable<NonNullable<Pod['spec']>['containers']>[number]

/** A container that keeps its pod from being ready. */
export interface UnreadyContainer {
  readonly name: string
  readonly isInit: boolean
  readonly image: string
  readonly problem: ContainerProblem
  /** The kubelet's word for why it is waiting; '' if it is not. */
  readonly reason: string
  /** What the kubelet says about a container that it cannot start. Never a termination message. */
  readonly message: string
  readonly isRunning: boolean
  readonly restarts: number
  readonly lastExit?: { readonly code: number; readonly reason: string; readonly afterMs: number }
  readonly spec?: Container
}

const PROOF_MARGIN_MS = 10_000
const LONGEST_PROOF_MS = 60_000

const BY_WAITING_REASON = new Map<string | undefined, ContainerProblem>([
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

/** Whether the pod has been ready since this run of the container began, which makes its restarts history. */
function hasRecovered({ state }: ContainerStatus, pod: Pod): boolean {
  const readiness = pod.status?.conditions?.find(({ type }) => type === 'Ready')
  return Date.parse(readiness?.lastTransitionTime ?? '') > Date.parse(state?.running?.startedAt ?? '')
}

function problemOf(status: ContainerStatus, pod: Pod): ContainerProblem {
  const named = BY_WAITING_REASON.get(status.state?.waiting?.reason)
  if (named) return named
  // Between two back-offs, a crashing container shows as running and then as terminated.
  if (status.restartCount && !hasRecovered(status, pod)) return 'crash-loop'
  if (status.state?.terminated) return 'exited'
  return status.state?.running ? 'unready' : 'starting'
}

function unreadyAmong(pod: Pod, isInit: boolean): UnreadyContainer[] {
  const specs = isInit ? pod.spec?.initContainers : pod.spec?.containers
  const statuses = isInit ? pod.status?.initContainerStatuses : pod.status?.containerStatuses
  return (statuses ?? []).flatMap((status) => {
    const { name = '', state, lastState, restartCount = 0 } = status
    const spec = specs?.find((entry) => entry.name === name)
    const policy = spec?.restartPolicy ?? (isInit ? 'OnFailure' : pod.spec?.restartPolicy) ?? 'Always'
    if (status.ready || (policy !== 'Always' && state?.terminated?.exitCode === 0)) return []

    const { reason = '', message = '' } = state?.waiting ?? {}
    const exit = state?.terminated ?? lastState?.terminated
    const ranMs = Date.parse(exit?.finishedAt ?? '') - Date.parse(exit?.startedAt ?? '')
    return {
      name,
      isInit,
      image: spec?.image ?? status.image ?? '',
      problem: problemOf(status, pod),
      reason,
      // A pull's error and its back-off alternate, and should read the same.
      message:
        reason === 'CrashLoopBackOff'
          ? ''
          : oneLine(message.replace(/^Back-off pulling image "[^"]*"(: ErrImagePull: )?/, '')),
      isRunning: state?.running !== undefined,
      restarts: restartCount,
      lastExit: exit && { code: exit.exitCode ?? 0, reason: exit.reason ?? '', afterMs: ranMs > 0 ? ranMs : 0 },
      spec,
    }
  })
}

/** Init containers first, in the order in which they run. */
export const unreadyContainersOf = (pod: Pod): UnreadyContainer[] => [
  ...unreadyAmong(pod, true),
  ...unreadyAmong(pod, false),
]

export function totalRestartsOf({ status }: Pod): number {
  const statuses = [...(status?.initContainerStatuses ?? []), ...(status?.containerStatuses ?? [])]
  return statuses.reduce((sum, { restartCount = 0 }) => sum + restartCount, 0)
}

/** Without a probe, a container is ready for as long as it runs. So a run counts once it has outlasted the last. */
export function proofTimeOf({ spec, isInit, lastExit }: UnreadyContainer): number | undefined {
  const isProbed = spec?.readinessProbe !== undefined || spec?.startupProbe !== undefined
  return isInit || isProbed ? undefined : Math.min((lastExit?.afterMs ?? 0) + PROOF_MARGIN_MS, LONGEST_PROOF_MS)
}

function describeExit({ lastExit }: UnreadyContainer): string {
  if (!lastExit) return ''
  const reason = lastExit.reason === 'OOMKilled' ? 'OOMKilled, out of memory' : lastExit.reason
  return `exit code ${lastExit.code}${reason ? ` (${reason})` : ''}`
}

/** A runtime wraps the registry's answer in one clause for each of its steps, and each names the image again. */
function registryAnswer({ message, image }: UnreadyContainer): string {
  const clauses = message.replace(/^rpc error: code = \w+ desc = /, '').split(': ')
  const namesImage = (clause: string): boolean =>
    [image, `${image}:latest`].some((name) => clause.replace(/"$/, '').endsWith(name))
  return clauses.slice(clauses.slice(0, -1).findLastIndex(namesImage) + 1).join(': ')
}

/** One wording for all the states that the kubelet cycles through while the problem lasts. */
export function describeContainer(container: UnreadyContainer): string {
  const { name, isInit, image, problem, reason } = container
  const message = problem === 'image-pull' ? registryAnswer(container) : container.message
  const pullStates = ['ErrImagePull', 'ImagePullBackOff']
  const states: Record<ContainerProblem, string> = {
    'invalid-image': `has an invalid image name, "${image}" (InvalidImageName)`,
    'image-pull': `cannot pull image ${image} (${pullStates.includes(reason) ? pullStates.join(', ') : reason})`,
    configuration: `cannot be created (${reason})`,
    'crash-loop': chained('keeps exiting (CrashLoopBackOff)', describeExit(container)),
    exited: `ended with ${describeExit(container)}`,
    unready: isInit ? 'is still running' : 'is running but not ready',
    starting: 'has not started yet',
  }
  return oneLine(chained(`${isInit ? 'init container' : 'container'} ${name} ${states[problem]}`, message))
}

/** What tells a container's problem from another, however often it has restarted. */
export const signatureOf = ({ problem, name, image, lastExit }: UnreadyContainer): string =>
  `${problem} ${name} ${image} ${lastExit?.code ?? ''}`
