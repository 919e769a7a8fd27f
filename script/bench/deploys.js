import { configMap, object } from '../../__tests__/e2e/deploy-objects.js'
import { helmIn } from '../../__tests__/e2e/helm-chart.js'
import { installLargeRelease } from '../../__tests__/e2e/large-release.js'
import {
  deployment,
  deploymentStatus,
  endpointSlice,
  loadBalancerStatus,
  readyDeployment,
  service,
} from '../../__tests__/support/index.js'

const probe = { httpGet: { path: '/healthz', port: 8080 }, periodSeconds: 5 }

/** About the size of a real service's Deployment: 4 kB as the server returns it. */
const SHAPE = {
  podSpec: {
    containers: [
      {
        name: 'app',
        image: 'registry.example/shop/app:1.42.0',
        ports: [{ name: 'http', containerPort: 8080 }],
        env: ['LOG_LEVEL', 'REGION', 'DATABASE_HOST', 'CACHE_HOST'].map((name) => ({
          name,
          value: name.toLowerCase(),
        })),
        resources: { requests: { cpu: '100m', memory: '128Mi' }, limits: { memory: '256Mi' } },
        readinessProbe: probe,
        livenessProbe: probe,
      },
    ],
  },
}

export const realDeployment = (name) => deployment(name, SHAPE)

export const namesOf = (count) => Array.from({ length: count }, (_, index) => `app-${index}`)

export async function inTurns(items, action, atOnce = 16) {
  const queue = items.values()
  const work = async () => {
    for (const item of queue) await action(item)
  }
  await Promise.all(Array.from({ length: atOnce }, work))
}

export const setReady = (ns, name, ready) =>
  ns.patchStatus(deployment(name), deploymentStatus({ ready: Number(ready) }))

/** Namespaces of ready Deployments, each made when it is first asked for. */
export function deploysOn(plane) {
  const made = new Map()
  async function make(count) {
    const ns = await plane.api.namespace()
    await inTurns(namesOf(count), (name) => ns.create(readyDeployment(name, SHAPE)))
    return ns
  }
  return (count, copy = 0) => {
    const key = `${count}/${copy}`
    if (!made.has(key)) made.set(key, make(count))
    return made.get(key)
  }
}

function ingress(name) {
  const paths = [{ path: '/', pathType: 'Prefix', backend: { service: { name, port: { number: 80 } } } }]
  return object('networking.k8s.io/v1', 'Ingress', name, {
    spec: { rules: [{ host: 'shop.example', http: { paths } }] },
  })
}

/** Installs Deployments with a Service and an Ingress in front of the first, and makes all of it ready. */
async function installShop(plane, names, more = []) {
  const ns = await plane.api.namespace()
  const [front] = names
  await helmIn(plane, ns).upgrade([...names.map(realDeployment), service(front), ingress(front), ...more])
  await Promise.all([
    ...names.map((name) => ns.patchStatus(realDeployment(name), deploymentStatus())),
    ns.patchStatus(ingress(front), loadBalancerStatus({ ip: '192.0.2.10' })),
    ns.create(endpointSlice(front)),
  ])
  return ns
}

export function once(make) {
  let made
  return () => (made ??= make())
}

/** Ready releases, each made when it is first asked for. */
export const shopsOn = (plane) => ({
  one: once(() => installShop(plane, namesOf(3))),
  crowded: once(async () => {
    const ns = await installShop(plane, namesOf(3))
    const others = namesOf(200).map((name) => `other-${name}`)
    await inTurns(others, (name) => ns.createAll([service(name, { spec: { clusterIP: 'None' } }), endpointSlice(name)]))
    return ns
  }),
  thirty: once(async () => {
    const more = [configMap('settings'), object('v1', 'ServiceAccount', 'app')]
    const all = []
    await inTurns(namesOf(30), async () => all.push(await installShop(plane, namesOf(1), more)), 3)
    return all
  }),
  large: once(async () => {
    const ns = await plane.api.namespace()
    const helm = helmIn(plane, ns)
    return { ns, helm, ...(await installLargeRelease(plane, ns, helm)) }
  }),
})

/** An export of these Deployments, filled up to `megabytes` with cloud resources. */
export function pulumiExport(namespace, names, megabytes) {
  const urn = (type, name) => `urn:pulumi:prod::shop::${type}::${name}`
  const type = 'kubernetes:apps/v1:Deployment'
  const objects = names.map((name) => {
    const state = readyDeployment(name, { ...SHAPE, metadata: { namespace } })
    return { urn: urn(type, name), type, custom: true, id: `${namespace}/${name}`, inputs: state, outputs: state }
  })
  const bucket = (index) => {
    const outputs = { tags: Object.fromEntries(namesOf(40).map((name) => [name, `${name}-${index}`])) }
    return {
      urn: urn('aws:s3/bucket:Bucket', index),
      type: 'aws:s3/bucket:Bucket',
      custom: true,
      id: `${index}`,
      outputs,
    }
  }
  const count = Math.ceil((megabytes * 2 ** 20) / JSON.stringify(bucket(10_000)).length)
  const resources = [...objects, ...Array.from({ length: count }, (_, index) => bucket(index))]
  return JSON.stringify({ version: 3, deployment: { manifest: {}, resources } })
}
