import { object } from '../../__tests__/e2e/deploy-objects.js'
import { crd, until } from '../../__tests__/support/index.js'
import { product } from './contenders.js'
import { inTurns, namesOf, once, realDeployment } from './deploys.js'

/** These objects are nearly alike, so gzip would hide how much is read. */
const COUNTED = { roundTripMs: 0, cluster: { 'disable-compression': true } }

const CROWD = 5000
const LATE_BINDING = 'late-binding'

const secret = (name) => object('v1', 'Secret', name, { stringData: { key: 'x'.repeat(4000) } })
const pod = (name) => object('v1', 'Pod', name, { spec: realDeployment('app').spec.template.spec })

function largeCrd(name) {
  const definition = crd(`${name}.bench.example/v1`, 'Thing')
  definition.spec.versions[0].schema.openAPIV3Schema.description = 'x'.repeat(300_000)
  return definition
}

/** Works beside many objects that are not awaited, where the figure is what is read. */
export function crowdedWorks(plane) {
  const crowd = once(async () => {
    const ns = await plane.api.namespace()
    await inTurns(namesOf(CROWD), async (name) => {
      await ns.create(secret(name))
      await ns.create({ ...pod(name), status: { phase: 'Running' } })
    })
    const spec = {
      accessModes: ['ReadWriteOnce'],
      storageClassName: LATE_BINDING,
      resources: { requests: { storage: '1Gi' } },
    }
    await ns.createAll([
      object('storage.k8s.io/v1', 'StorageClass', LATE_BINDING, {
        provisioner: 'bench.example/disk',
        volumeBindingMode: 'WaitForFirstConsumer',
      }),
      object('v1', 'PersistentVolumeClaim', 'data', { spec }),
    ])
    return ns
  })

  const beside = (title, line, code) => async () => ({
    title,
    options: { plane, namespace: (await crowd()).name },
    ...COUNTED,
    rounds: 3,
    code,
    contenders: product([line], { timeout: '0' }),
  })

  return {
    'missing-secret': beside('A missing Secret among 5,000, checked once', 'secret/missing', 1),
    'missing-pod': beside('A missing pod among 5,000, checked once', 'pod/missing', 1),
    claim: beside('An unbound claim beside 5,000 pods', 'pvc/data', 0),

    // Last, since so many CRDs slow the server down.
    async crds() {
      const definitions = namesOf(300).map(largeCrd)
      await inTurns(definitions, (definition) => plane.api.create(definition), 2)
      await until(async () => (await plane.api.get(definitions.at(-1))).status.conditions?.length > 1)
      return {
        title: '4 named CRDs among 300 of 300 kB',
        options: { plane },
        ...COUNTED,
        rounds: 3,
        contenders: product(definitions.slice(0, 4).map(({ metadata }) => `crd/${metadata.name}`)),
      }
    },
  }
}
