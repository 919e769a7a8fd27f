// What Google's health checks make of an Ingress's backends: kubernetes/ingress-gce/pkg/loadbalancers/l7.go.
import { fieldsAt, parseJson } from '../../model/json.js'
import { annotationOf } from '../../model/object.js'
import type { Finding } from '../../model/result.js'
import { oneLine } from '../../model/text.js'
import type { Ingress } from '../builtin.js'
import { describing, finding } from '../findings.js'

/** GKE writes the annotation only when it syncs, which it does unasked every 10 minutes. */
export const BACKEND_HEALTH_TIMEOUT_MS = 20 * 60_000

function reportedHealth(ingress: Ingress): [string, unknown][] {
  // The annotation stays on an Ingress that has moved to another controller.
  const className = annotationOf(ingress, 'kubernetes.io/ingress.class') || (ingress.spec?.ingressClassName ?? 'gce')
  if (!className.startsWith('gce')) return []
  return Object.entries(fieldsAt(parseJson(annotationOf(ingress, 'ingress.kubernetes.io/backends'))))
}

/** Nothing is meant to answer on `idleNodePorts`, and the cluster's own default backend is no part of a deploy. */
export function unhealthyBackendOf(ingress: Ingress, idleNodePorts: () => readonly number[]): Finding | undefined {
  let idle: ReadonlySet<number> | undefined
  const isIdle = (backend: string): boolean =>
    (idle ??= new Set(idleNodePorts())).has(Number(/-be-(\d+)-/.exec(backend)?.[1]))
  const name = reportedHealth(ingress)
    .filter(([backend, health]) => health === 'UNHEALTHY' && !backend.includes('-kube-system-default-http-backend-'))
    .find(([backend]) => !isIdle(backend))?.[0]
  if (name === undefined) return undefined
  const advice =
    "Google's health check needs a 200 from its path, which is / unless a BackendConfig or the readiness probe names " +
    'another. GKE reports it only every 10 minutes; --probe asks the site itself. See its backends'
  return finding(ingress, oneLine(`GKE reports backend ${name} as UNHEALTHY`), describing(ingress, advice))
}
