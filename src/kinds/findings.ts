import {
  kindKey,
  kindOf,
  nameOf,
  namespaceOf,
  refKey,
  refOf,
  type KubeObject,
  type ObjectRef,
} from '../model/object.js'
import type { Finding } from '../model/result.js'
import { chained, quoted } from '../model/text.js'
import { pending, type Verdict } from '../model/verdict.js'

export const MOST_FINDINGS = 4

export type NextStep = Pick<Finding, 'advice' | 'command'>

/** A command to suggest, safe to paste into a shell. */
export function kubectl(namespace: string, ...words: string[]): string {
  return ['kubectl', ...words, ...(namespace ? ['-n', namespace] : [])].map(quoted).join(' ')
}

/** `kubectl VERB… KIND/NAME`, in the object's namespace. */
export function kubectlOn(object: KubeObject, ...verb: string[]): string {
  const kind = kindOf(object)
  const type = kind.group.includes('.') ? kindKey(kind) : kind.kind
  return kubectl(namespaceOf(object), ...verb, `${type.toLowerCase()}/${nameOf(object)}`)
}

/** The flag by which a suggested command is told its context. */
export function contextFlag(command: string, context: string): string {
  return `${command.startsWith('helm ') ? '--kube-context' : '--context'} ${quoted(context)}`
}

export function describing(object: KubeObject, advice = 'See why'): NextStep {
  return { advice, command: kubectlOn(object, 'describe') }
}

export function withNextStep(finding: Finding, step: string | NextStep): Finding {
  const { advice, command } = typeof step === 'string' ? { advice: step, command: undefined } : step
  return { ...finding, advice, command, nextStep: chained(advice ?? '', command ?? '') || undefined }
}

/** A finding about something that may not exist. */
export function findingOn(subject: ObjectRef, text: string, step: string | NextStep): Finding {
  return withNextStep({ subject, path: [], key: `${refKey(subject)} ${text}`, text, cause: text }, step)
}

export function finding(object: KubeObject, text: string, step: string | NextStep): Finding {
  return findingOn(refOf(object), text, step)
}

/** The object behind a pod's trouble. Its state often only says that it has failed, and its first finding why. */
export function rootCause(object: KubeObject, state: string, [why]: readonly Finding[]): Finding {
  return { ...finding(object, why ? `${state}; ${why.cause}` : state, why ?? describing(object)), isRoot: true }
}

/** Pending because of the finding, although all that `own` says is true. */
export function despite(own: Verdict, { text, key }: Finding): Verdict {
  return { ...pending(`${own.reason}, but ${text}`), causeKey: key }
}

/** The findings, as found through another object than the one that is awaited. */
export function through(object: KubeObject, findings: readonly Finding[], label?: string): Finding[] {
  const ref = refOf(object)
  return findings.map((one) => ({
    ...one,
    path: [ref, ...one.path],
    cause: `${label ?? `${ref.kind} ${ref.name}`}: ${one.cause}`,
  }))
}
