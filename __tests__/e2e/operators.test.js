// Rules that look beyond their own object, under a Role that allows that and under one that does not.
import { beforeAll, describe, expect, test } from '@jest/globals'
import { condition, crd, deployment, runAction, sharedPlane } from '../support/index.js'
import { endsAs, scene } from './network/scene.js'

const plane = sharedPlane()
const GROUPS = {
  Subscription: 'operators.coreos.com',
  ClusterServiceVersion: 'operators.coreos.com',
  KafkaNodePool: 'kafka.strimzi.io',
  StrimziPodSet: 'core.strimzi.io',
  ClusterExternalSecret: 'external-secrets.io',
  ExternalSecret: 'external-secrets.io',
  Pipe: 'camel.apache.org',
  Integration: 'camel.apache.org',
  Canary: 'flagger.app',
  Jenkins: 'jenkins.io',
  Fleet: 'agones.dev',
  GameServerSet: 'agones.dev',
  SidecarSet: 'apps.kruise.io',
  ClusterSPIFFEID: 'spire.spiffe.io',
}
const pluralOf = (kind) => ({ Canary: 'canaries', Jenkins: 'jenkins' })[kind] ?? `${kind.toLowerCase()}s`

beforeAll(() =>
  Promise.all(
    Object.entries(GROUPS).map(([kind, group]) => {
      const scope = ['ClusterExternalSecret', 'SidecarSet', 'ClusterSPIFFEID'].includes(kind) ? 'Cluster' : 'Namespaced'
      return plane.api.installCrd(crd(`${group}/v1`, kind, { plural: pluralOf(kind), scope }))
    }),
  ),
)

const custom = (kind, name, status, metadata, spec = {}) => ({
  apiVersion: `${GROUPS[kind]}/v1`,
  kind,
  metadata: { name, ...metadata },
  spec,
  status,
})
const ownedBy = ({ apiVersion, kind, metadata: { name, uid } }) => ({
  ownerReferences: [{ apiVersion, kind, name, uid }],
})
const readyIf = (isReady) => ({ conditions: [{ ...condition('Ready'), status: isReady ? 'True' : 'False' }] })
const workload = (name, owner, isUp) => deployment(name, { ready: isUp ? 1 : 0, metadata: ownedBy(owner) })

/** Each has a status that says ready. `isUp` is the truth about what stands behind it. */
const SCENES = {
  async Subscription(ns, isUp) {
    await ns.create(custom('Subscription', ns.name, { state: 'AtLatestKnown', installedCSV: 'db.v1' }))
    await ns.create(custom('ClusterServiceVersion', 'db.v1', { phase: isUp ? 'Succeeded' : 'Installing' }))
  },
  async KafkaNodePool(ns, isUp) {
    const pool = await ns.create(custom('KafkaNodePool', ns.name, { observedGeneration: 1, replicas: 3 }))
    const counts = { observedGeneration: 1, pods: 3, readyPods: 3, currentPods: isUp ? 3 : 1 }
    await ns.create(custom('StrimziPodSet', 'brokers', counts, ownedBy(pool)))
  },
  async ClusterExternalSecret(ns, isUp) {
    const owner = await ns.create(custom('ClusterExternalSecret', ns.name, readyIf(true)))
    await ns.create(custom('ExternalSecret', 'token', readyIf(isUp), ownedBy(owner)))
  },
  async Pipe(ns, isUp) {
    await ns.create(custom('Pipe', ns.name, readyIf(true)))
    await ns.create(workload('route', await ns.create(custom('Integration', ns.name, readyIf(true))), isUp))
  },
  async Canary(ns, isUp) {
    await ns.create(deployment('web', { replicas: 0, ready: 0 }))
    const status = { phase: 'Succeeded', lastTransitionTime: '2999-01-01T00:00:00Z' }
    const canary = await ns.create(
      custom('Canary', ns.name, status, {}, { targetRef: { kind: 'Deployment', name: 'web' } }),
    )
    await ns.create(workload('web-primary', canary, isUp))
  },
  async Fleet(ns, isUp) {
    const counts = { replicas: 1, readyReplicas: 1 }
    const spec = (image) => ({ replicas: 1, template: { spec: { template: { spec: { containers: [{ image }] } } } } })
    const fleet = await ns.create(custom('Fleet', ns.name, counts, {}, spec('game:2')))
    await ns.create(custom('GameServerSet', 'set', counts, ownedBy(fleet), spec(isUp ? 'game:2' : 'game:1')))
  },
  async SidecarSet(ns, isUp) {
    const HASH = 'kruise.io/sidecarset-hash'
    const status = { observedGeneration: 1, matchedPods: 2, readyPods: 2, updatedPods: 1 }
    const spec = {
      selector: { matchLabels: { app: ns.name } },
      updateStrategy: { selector: { matchLabels: { track: 'canary' } } },
    }
    await plane.api.create(custom('SidecarSet', ns.name, status, { annotations: { [HASH]: 'new' } }, spec))
    await ns.create({
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: {
        name: 'old',
        labels: { app: ns.name, track: isUp ? 'stable' : 'canary' },
        annotations: { [HASH]: JSON.stringify({ [ns.name]: { hash: 'old' } }) },
      },
      spec: deployment('any').spec.template.spec,
      status: { phase: 'Running' },
    })
  },
  async Jenkins(ns, isUp) {
    await ns.create(custom('Jenkins', ns.name, { userConfigurationCompletedTime: '2026-01-01T00:00:00Z' }))
    const { spec } = deployment('any').spec.template
    await ns.create({
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { name: `jenkins-${ns.name}` },
      spec,
      status: readyIf(isUp),
    })
  },
}

const allow = (apiGroups, resources, verbs = ['get', 'list', 'watch']) => ({ apiGroups, resources, verbs })

describe.each(Object.keys(SCENES))('%s', (kind) => {
  const own = allow([GROUPS[kind]], [pluralOf(kind)])
  // Its own status counts a pod that is not updated.
  const alone = kind === 'SidecarSet' ? 'timeout' : 'ready'
  test.concurrent.each([
    ['waits for what stands behind it', false, undefined, 'timeout'],
    ['is judged alone under a Role for its own kind', false, [own], alone],
    ['passes when that is ready, which it needs only to list', true, [own, allow(['*'], ['*'], ['list'])], 'ready'],
  ])('%s', async (_, isUp, rules, outcome) => {
    const ns = await plane.api.namespace()
    await SCENES[kind](ns, isUp)
    const user = rules && (await plane.claimUser(rules))
    const resources = `${pluralOf(kind)}.${GROUPS[kind]}/${ns.name}`
    const run = runAction({ resources, namespace: ns.name, timeout: 0 }, { plane, user })
    const { outputs } = await run.done
    expect(outputs.outcome).toBe(outcome)
  })
})

test.concurrent.each([
  ['a namespace', 'default', 'timeout'],
  ['none', 'absent', 'ready'],
])('a ClusterSPIFFEID without a status that selects %s', async (_, name, outcome) => {
  const namespaceSelector = { matchLabels: { 'kubernetes.io/metadata.name': name } }
  await plane.api.create(custom('ClusterSPIFFEID', name, undefined, {}, { namespaceSelector }))
  const run = runAction({ resources: `clusterspiffeids.spire.spiffe.io/${name}`, timeout: 0 }, { plane })
  expect((await run.done).outputs.outcome).toBe(outcome)
})

test.concurrent('a Pipe, its Integration and their workloads are read in one round trip', async () => {
  const { ns, relay, start } = await scene(plane)
  await SCENES.Pipe(ns, true)
  const isRead = ({ path }) => path.includes('/namespaces/')
  const held = []
  relay.on(isRead, (call) => held.push(call) === 5 && held.forEach((each) => each.forward()), 5)
  await endsAs('ready', start({ resources: `pipes.camel.apache.org/${ns.name}` }))
  expect(relay.calls.filter(isRead)).toHaveLength(5)
})
