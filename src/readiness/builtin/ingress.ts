import { at, listAt, textAt } from '../../model/json.js'
import type { Judging } from '../../model/judging.js'
import { SERVICE } from '../../model/kinds.js'
import { namespaceOf, type KubeObject } from '../../model/object.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import { addressText } from '../address.js'
import { oneLine } from '../wording.js'
import { isExternalName, judgeEndpoints } from './service.js'

/** The names of the Services that an Ingress routes to. */
export function backendsOf(ingress: KubeObject): string[] {
  const paths = listAt(ingress, 'spec', 'rules').flatMap((rule) => listAt(rule, 'http', 'paths'))
  const names = [at(ingress, 'spec', 'defaultBackend'), ...paths.map((path) => at(path, 'backend'))]
    // With this port name, AWS's load balancer controller reads the name as an action, such as a redirect.
    .filter((backend) => textAt(backend, 'service', 'port', 'name') !== 'use-annotation')
    .map((backend) => textAt(backend, 'service', 'name'))
  return [...new Set(names)].filter(Boolean)
}

/** Ready when it has an address, and each backend Service has a ready endpoint. */
export function judgeIngress(ingress: KubeObject, { view, shallow }: Judging): Verdict {
  const address = oneLine(addressText(ingress))
  if (!address) return pending('no address yet')
  if (shallow) return ready(`address ${address}`)

  // All backends are looked at before any is reported, so that they are fetched together.
  const [problem] = backendsOf(ingress).flatMap((name) => {
    const service = view.get(SERVICE, namespaceOf(ingress), name)
    if (!service) return `backend Service ${name} does not exist`
    if (isExternalName(service)) return []
    const { state, reason } = judgeEndpoints(service, view, false)
    return state === 'ready' ? [] : `backend Service ${name} has ${reason}`
  })
  return problem ? pending(`address ${address}, but ${problem}`) : ready(`address ${address}`)
}
