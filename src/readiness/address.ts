import { listAt, textAt } from '../model/json.js'
import { GATEWAY, INGRESS, SERVICE } from '../model/kinds.js'
import { isKind, type KubeObject } from '../model/object.js'
import type { Address } from '../model/result.js'

function entriesOf(object: KubeObject): Address[] {
  if (isKind(object, GATEWAY)) {
    return listAt(object, 'status', 'addresses').map((entry) => {
      const type = textAt(entry, 'type') || 'IPAddress'
      const value = textAt(entry, 'value')
      return { ip: type === 'IPAddress' ? value : '', hostname: type === 'Hostname' ? value : '' }
    })
  }
  if (!isKind(object, SERVICE) && !isKind(object, INGRESS)) return []
  return listAt(object, 'status', 'loadBalancer', 'ingress').map((entry) => ({
    ip: textAt(entry, 'ip'),
    hostname: textAt(entry, 'hostname'),
  }))
}

/** The first IP and the first hostname that a Service, an Ingress or a Gateway has been given. */
export function addressOf(object: KubeObject): Address | undefined {
  const entries = entriesOf(object)
  const ip = entries.find((entry) => entry.ip)?.ip ?? ''
  const hostname = entries.find((entry) => entry.hostname)?.hostname ?? ''
  return ip || hostname ? { ip, hostname } : undefined
}

/** The IP, else the hostname, else ''. */
export function addressText(object: KubeObject): string {
  const address = addressOf(object)
  return address ? address.ip || address.hostname : ''
}
