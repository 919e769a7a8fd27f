import * as gcp from '@pulumi/gcp'
import * as k8s from '@pulumi/kubernetes'
import * as pulumi from '@pulumi/pulumi'
import { Ready } from 'kube-await/pulumi'

const config = new pulumi.Config()
const domain = config.require('domain')
const provider = new k8s.Provider('gke', {
  kubeconfig: new pulumi.StackReference(config.require('appStack')).requireOutput('kubeconfig'),
  namespace: config.require('namespace'),
})

const certificate = new k8s.apiextensions.CustomResource(
  'web',
  { apiVersion: 'networking.gke.io/v1', kind: 'ManagedCertificate', metadata: {}, spec: { domains: [domain] } },
  { provider },
)

const ingress = new k8s.networking.v1.Ingress(
  'web',
  {
    metadata: {
      annotations: {
        'networking.gke.io/managed-certificates': certificate.metadata.name,
        // Ready does the waiting, and says why if no address comes.
        'pulumi.com/skipAwait': 'true',
      },
    },
    spec: { defaultBackend: { service: { name: 'web', port: { number: 80 } } } },
  },
  { provider },
)

const edge = new Ready('edge', { resources: [ingress], conditions: ['address'] })

const record = new gcp.dns.RecordSet('web', {
  managedZone: config.require('dnsZone'),
  name: `${domain}.`,
  type: 'A',
  ttl: 300,
  rrdatas: [edge.ingressIp],
})

// The certificate is issued only once DNS points at the load balancer.
const issued = new Ready('issued', { resources: [certificate] }, { dependsOn: record })

// Any earlier, it would raise a false alarm.
new gcp.monitoring.UptimeCheckConfig(
  'web',
  {
    displayName: domain,
    timeout: '10s',
    httpCheck: { useSsl: true, validateSsl: true },
    monitoredResource: { type: 'uptime_url', labels: { host: domain } },
  },
  { dependsOn: issued },
)

export const ip = edge.ingressIp
export const domains = issued.domains
