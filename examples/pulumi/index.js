/* global require, module */
const gcp = require('@pulumi/gcp')
const pulumi = require('@pulumi/pulumi')
const { waitFor } = require('kube-await')

const config = new pulumi.Config()
const domain = config.require('domain')
const namespace = config.require('namespace')
const kubeconfig = new pulumi.StackReference(config.require('appStack')).requireOutput('kubeconfig')

/** The outputs of a wait that starts once `after` is known. A preview does not wait, and leaves them unknown. */
function whenReady(resources, after) {
  const outputs = pulumi.all([kubeconfig, after]).apply(async ([kubeconfig]) => {
    if (pulumi.runtime.isDryRun()) return pulumi.unknown
    const onProgress = ({ changed }) => {
      for (const { kind, name, reason } of changed) pulumi.log.info(`${kind} ${name}: ${reason}`)
    }
    return (await waitFor({ kubeconfig, namespace, resources, onProgress })).outputs
  })
  // Whatever comes from a secret kubeconfig would count as a secret too.
  return pulumi.unsecret(outputs)
}

const ip = whenReady('ingress/web --for address')['ingress-ip']

const record = new gcp.dns.RecordSet('web', {
  managedZone: config.require('dnsZone'),
  name: `${domain}.`,
  type: 'A',
  ttl: 300,
  rrdatas: [ip],
})

// The certificate is issued only once DNS points at the load balancer.
const domains = whenReady('managedcertificate/web', record.id).domains.apply(JSON.parse)

// Its host comes from the wait, which holds it back: any earlier, it would raise a false alarm.
new gcp.monitoring.UptimeCheckConfig('web', {
  displayName: domain,
  timeout: '10s',
  httpCheck: { useSsl: true, validateSsl: true },
  monitoredResource: { type: 'uptime_url', labels: { host: domains[0].domain } },
})

module.exports = { ip, domains }
