import { fieldsAt, textAt } from '../../model/json.js'
import { GATEWAY, INGRESS, SECRET } from '../../model/kinds.js'
import { isKind, type KubeObject } from '../../model/object.js'
import type { Address, Report } from '../../model/result.js'
import type { SecretListener } from '../../model/secrets.js'
import type { Export } from '../../model/target.js'
import { addressOf } from '../../readiness/address.js'

/** The object's address; an empty one where it is still owed one. */
export function addressOrBlank(object: KubeObject): Address | undefined {
  const isOwedOne =
    isKind(object, INGRESS) || isKind(object, GATEWAY) || textAt(object, 'spec', 'type') === 'LoadBalancer'
  return addressOf(object) ?? (isOwedOne ? { ip: '', hostname: '' } : undefined)
}

/** The exports that have a value. One from a Secret is reported before anything can show it. */
export function exportsOf(object: KubeObject, exports: readonly Export[], onSecret: SecretListener): Report['exports'] {
  const secret = isKind(object, SECRET)
  return exports.flatMap(({ name, read }) => {
    const value = read(object)
    if (value === undefined) return []
    if (secret) {
      onSecret(value, 'export')
      for (const encoded of Object.values(fieldsAt(object, 'data'))) {
        if (typeof encoded !== 'string' || !encoded || !value.includes(encoded)) continue
        if (encoded !== value) onSecret(encoded, 'export')
        onSecret(Buffer.from(encoded, 'base64').toString(), 'export')
      }
    }
    return [{ name, value, secret }]
  })
}
