import { once } from 'node:events'
import { connect } from 'node:net'
import { temporaryFolder } from '../lifetime.js'
import { crd } from '../objects.js'
import { Programs } from '../servers.js'
import { createAuthority, tlsSecret } from './authority.js'
import { Dns } from './dns.js'
import { isInPrivateNetwork } from './namespace.js'

export const BALANCER = '203.0.113.10'
export const GATEWAY_API = 'gateway.networking.k8s.io/v1'

/** Traefik watches all of these. */
const GATEWAY_CRDS = [
  ...['Gateway', 'HTTPRoute', 'GRPCRoute', 'TLSRoute'].map((kind) => crd(GATEWAY_API, kind)),
  crd(`${GATEWAY_API}beta1`, 'ReferenceGrant'),
  crd(GATEWAY_API, 'BackendTLSPolicy', { plural: 'backendtlspolicies' }),
  crd(GATEWAY_API, 'GatewayClass', { plural: 'gatewayclasses', scope: 'Cluster' }),
]

const GATEWAY_CLASS = {
  apiVersion: GATEWAY_API,
  kind: 'GatewayClass',
  metadata: { name: 'traefik' },
  spec: { controllerName: 'traefik.io/gateway-controller' },
}

/** It writes no Ingress's status, so that a test can say which address the cloud has given. */
const TRAEFIK_FLAGS = {
  'global.checknewversion': false,
  'entrypoints.web.address': `${BALANCER}:80`,
  'entrypoints.websecure.address': `${BALANCER}:443`,
  'entrypoints.websecure.http.tls': true,
  'providers.providersthrottleduration': '50ms',
  'providers.kubernetesingress.allowemptyservices': true,
}

async function isListening(port) {
  const socket = connect(port, BALANCER)
  const isOpen = await once(socket, 'connect').catch(() => false)
  socket.destroy()
  return isOpen
}

/** Starts name servers, and Traefik at `BALANCER` for the plane's Ingresses and, if asked, its Gateways. */
export async function startNetwork(plane, { gateways = false } = {}) {
  if (!isInPrivateNetwork()) throw new Error('Name servers and Traefik run only in a private network.')
  const { path: folder, remove } = temporaryFolder()
  const programs = new Programs(folder)
  const dns = new Dns(folder, programs)

  async function startTraefik() {
    if (gateways) {
      await Promise.all(GATEWAY_CRDS.map((definition) => plane.api.installCrd(definition)))
      await plane.api.create(GATEWAY_CLASS)
    }
    const flags = { ...TRAEFIK_FLAGS, ...(gateways && { 'providers.kubernetesgateway.statusaddress.ip': BALANCER }) }
    programs.start('traefik', flags, { KUBECONFIG: plane.kubeconfigFile({ user: plane.user('controllers') }) })
    await programs.until(() => isListening(443), 'Traefik')
  }
  const [authority] = await Promise.all([createAuthority(folder, 'Example CA'), dns.start(), startTraefik()])

  return {
    dns,
    authority,
    folder,
    /** For a run that is to trust `authority`. */
    env: { NODE_EXTRA_CA_CERTS: authority.file },
    /** Plays a cloud that puts a certificate of its own on the load balancer. Resolves to its expiry. */
    async serveCertificate(hosts) {
      const [cloud, issued] = await Promise.all([plane.api.namespace(), authority.issue(hosts)])
      const spec = { rules: [{ host: hosts[0] }], tls: [{ secretName: 'cloud' }] }
      const ingress = { apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', metadata: { name: 'cloud' }, spec }
      await cloud.createAll([tlsSecret('cloud', issued), ingress])
      return issued.expires
    },
    async stop() {
      await programs.stop()
      remove()
    },
  }
}
