import { listAt, textAt } from '../../model/json.js'
import { CERTIFICATE, MANAGED_CERTIFICATE } from '../../model/kinds.js'
import type { ObjectMember } from '../../model/member.js'
import { annotationOf, isKind, kindKey, namespaceOf, type GroupKind, type KubeObject } from '../../model/object.js'
import type { Certificate, CertificateStatus, Domain } from '../../model/result.js'
import type { State, Verdict } from '../../model/verdict.js'
import type { View } from '../../model/view.js'
import { terminating } from '../status.js'
import { certManagerDomains, judgeCertManagerCertificate } from './cert-manager.js'
import { judgeManagedCertificate, managedDomains } from './managed-certificate.js'

const STATUSES: Readonly<Record<State, CertificateStatus>> = {
  ready: 'Ready',
  pending: 'Provisioning',
  failed: 'Failed',
}

export function isCertificate(kind: GroupKind): boolean {
  return [MANAGED_CERTIFICATE, CERTIFICATE].map(kindKey).includes(kindKey(kind))
}

/** The status, domains and expiry of a GKE ManagedCertificate or a cert-manager Certificate. */
export function certificateOf(object: KubeObject, view: View): Certificate | undefined {
  const summary = (verdict: Verdict, domains: Domain[], expiryField: string): Certificate => {
    const expires = textAt(object, 'status', expiryField)
    return { status: STATUSES[(terminating(object) ?? verdict).state], domains, ...(expires ? { expires } : {}) }
  }
  if (isKind(object, MANAGED_CERTIFICATE)) {
    return summary(judgeManagedCertificate(object), managedDomains(object), 'expireTime')
  }
  if (isKind(object, CERTIFICATE)) {
    return summary(judgeCertManagerCertificate(object), certManagerDomains(object, view), 'notAfter')
  }
  return undefined
}

/** The ManagedCertificates that an Ingress names, and the Certificates that cert-manager makes for it. */
export function certificatesFor(ingress: KubeObject): ObjectMember[] {
  const members = (kind: GroupKind, names: string[]): ObjectMember[] =>
    [...new Set(names)].filter(Boolean).map((name) => ({ type: 'object', kind, namespace: namespaceOf(ingress), name }))

  const named = annotationOf(ingress, 'networking.gke.io/managed-certificates').split(',')
  const managed = members(
    MANAGED_CERTIFICATE,
    named.map((name) => name.trim()),
  )
  // cert-manager names each Certificate after its Secret, and skips entries without hosts.
  const entries = listAt(ingress, 'spec', 'tls').filter((entry) => listAt(entry, 'hosts').length > 0)
  const issued = members(
    CERTIFICATE,
    entries.map((entry) => textAt(entry, 'secretName')),
  )

  if (annotationOf(ingress, 'cert-manager.io/issuer') || annotationOf(ingress, 'cert-manager.io/cluster-issuer')) {
    return [...managed, ...issued]
  }
  if (annotationOf(ingress, 'kubernetes.io/tls-acme') !== 'true') return managed
  const mayBeAbsent = 'not made: kubernetes.io/tls-acme works only where cert-manager has a default issuer'
  return [...managed, ...issued.map((member) => ({ ...member, mayBeAbsent }))]
}
