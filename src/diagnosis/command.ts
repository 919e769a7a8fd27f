import { kindKey, kindOf, nameOf, namespaceOf, type KubeObject } from '../model/object.js'
import { quoted } from '../model/text.js'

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
