import { at, listAt, numberAt, textAt } from '../../model/json.js'
import type { Judging } from '../../model/judging.js'
import { SERVICE } from '../../model/kinds.js'
import { namespaceOf, type KubeObject } from '../../model/object.js'
import { oneLine } from '../../model/text.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import { addressText } from '../address.js'
import { isExternalName, judgeEndpoints, portsOf } from './service.js'

interface Backend {
  /** Of the Service. */
  readonly name: string
  /** A name or a number. */
  readonly port: string
}

/** The Services that an Ingress routes to, once for each port. */
export function backendsOf(ingress: KubeObject): Backend[] {
  const paths = listAt(ingress, 'spec', 'rules').flatMap((rule) => listAt(rule, 'http', 'paths'))
  const backends = [at(ingress, 'spec', 'defaultBackend'), ...paths.map((path) => at(path, 'backend'))]
    .map((backend) => ({
      name: textAt(backend, 'service', 'name'),
      port: textAt(backend, 'service', 'port', 'name') || String(numberAt(backend, 'service', 'port', 'number')),
    }))
    // With this port name, AWS's load balancer controller reads the name as an action, such as a redirect.
    .filter(({ name, port }) => name && port !== 'use-annotation')
  return [...new Map(backends.map((backend) => [`${backend.name}:${backend.port}`, backend])).values()]
}

/** ingress-nginx also finds a Service's port by its targetPort. */
const isKnownAs = (entry: unknown, port: string): boolean =>
  ['name', 'port', 'targetPort'].some((field) => String(numberAt(entry, field) ?? textAt(entry, field)) === port)

/** Ready when it has an address, and each backend Service has a ready endpoint. */
export function judgeIngress(ingress: KubeObject, { view, shallow }: Judging): Verdict {
  const address = oneLine(addressText(ingress))
  if (!address) return pending('no address yet')
  if (shallow) return ready(`address ${address}`)

  // All backends are looked at before any is reported, so that they are fetched together.
  const [problem] = backendsOf(ingress).flatMap(({ name, port }) => {
    const service = view.get(SERVICE, namespaceOf(ingress), name)
    if (!service) return `backend Service ${name} does not exist`
    if (isExternalName(service)) return []
    const ports = portsOf(service).filter((entry) => isKnownAs(entry, port))
    if (ports.length === 0) return `backend Service ${name} has no port ${port}`
    const { state, reason } = judgeEndpoints(service, ports, view, false)
    return state === 'ready' ? [] : `backend Service ${name} has ${reason}`
  })
  return problem ? pending(`address ${address}, but ${problem}`) : ready(`address ${address}`)
}
