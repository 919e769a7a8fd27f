import { unfinishedOfSync } from '../members/argo.js'
import { releaseOf } from '../members/flux.js'
import { peekRelease } from '../members/helm.js'
import { InputError } from '../model/errors.js'
import { POD } from '../model/kinds.js'
import type { ObjectMember } from '../model/member.js'
import { isKind, type KubeObject } from '../model/object.js'
import type { Finding } from '../model/result.js'
import type { View } from '../model/view.js'
import { appliesLocally } from '../readiness/gitops/flux-status.js'
import { assess } from '../readiness/judge.js'
import { runsPods } from '../readiness/revision.js'
import { diagnoseMissingRelease } from './missing.js'
import { diagnosePod } from './pods.js'
import { about, MOST_FINDINGS } from './warnings.js'
import { diagnoseWorkload } from './workloads.js'

/** What is wrong with the pods that a deploy tool waits for. Hooks, and an upgrade under way, have no rows to say it. */
function diagnoseAwaited(awaited: readonly ObjectMember[], view: View): Finding[] {
  const unready = awaited
    .filter(({ kind }) => runsPods(kind))
    .flatMap(({ kind, namespace, name }) => {
      const object = view.peek(kind, namespace, { name })?.[0]
      return object && assess(object).state !== 'ready' ? { object, subject: `${kind.kind} ${name}` } : []
    })
  const findings: Finding[] = []
  for (const { object, subject } of unready) {
    if (findings.length >= MOST_FINDINGS) break
    findings.push(...about(subject, (isKind(object, POD) ? diagnosePod : diagnoseWorkload)(object, view)))
  }
  return findings.slice(0, MOST_FINDINGS)
}

/** Why Helm is still waiting, or has given up; `undefined` where there is no record to read. */
function diagnoseRecord(name: string, namespace: string, view: View): Finding[] | undefined {
  try {
    const record = peekRelease(name, namespace, view)
    return record && diagnoseAwaited([...record.unfinishedHooks(), ...record.members()], view)
  } catch (error) {
    // A record that cannot be read matters only where a verdict needs it.
    if (error instanceof InputError) return []
    throw error
  }
}

export function diagnoseRelease(name: string, namespace: string, view: View): Finding[] {
  return diagnoseRecord(name, namespace, view) ?? diagnoseMissingRelease(name, namespace, view)
}

export function diagnoseHelmRelease(release: KubeObject, view: View): Finding[] {
  const { name, namespace } = releaseOf(release)
  return appliesLocally(release) ? (diagnoseRecord(name, namespace, view) ?? []) : []
}

export function diagnoseApplication(app: KubeObject, view: View): Finding[] {
  return diagnoseAwaited(unfinishedOfSync(app), view)
}
