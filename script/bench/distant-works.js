import { setTimeout as sleep } from 'node:timers/promises'
import { configMap, object } from '../../__tests__/e2e/deploy-objects.js'
import { helmIn } from '../../__tests__/e2e/helm-chart.js'
import { startRelay, status } from '../../__tests__/e2e/network/relay.js'
import { seededRandom } from '../../__tests__/gate/simulation/clock.js'
import { deploymentStatus, endpointSlice, loadBalancerStatus, service } from '../../__tests__/support/index.js'
import { parallelKubectl, product, rawRead, rolloutStatus } from './contenders.js'
import { inTurns, namesOf, realDeployment, setReady } from './deploys.js'

const WRITES_PER_SECOND = 20
const WAITING_MS = 60_000
const ONE = 'deploy/app-0'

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

/** A real cluster never stands still, if only for its leases. Resolves to a function that stops the writes. */
async function keepBusy(plane) {
  const ns = await plane.api.namespace()
  const lease = await ns.create(configMap('lease'))
  const renew = () => ns.patch(lease, { data: { at: String(Date.now()) } }).catch(() => {})
  const timer = setInterval(renew, 1000 / WRITES_PER_SECOND)
  return () => clearInterval(timer)
}

function once(make) {
  let made
  return () => (made ??= make())
}

/** Works across a network. */
export function distantWorks(plane, deploys) {
  const shop = once(() => installShop(plane, namesOf(3)))
  const shops = once(async () => {
    const more = [configMap('settings'), object('v1', 'ServiceAccount', 'app')]
    const all = []
    await inTurns(namesOf(30), async () => all.push(await installShop(plane, namesOf(1), more)), 2)
    return all
  })
  const releasesIn = (all) => product(all.map(({ name }) => `--helm-release web -n ${name}`))
  const away = async (roundTripMs, ns) => ({
    roundTripMs,
    options: { plane, namespace: ns?.name },
    finish: await keepBusy(plane),
  })

  async function throttled(title, place) {
    const lines = []
    for (let copy = 0; copy < 30; copy++) lines.push(`${ONE} -n ${(await deploys(4, copy)).name}`)
    const [relay, random, { finish, ...rest }] = [await startRelay(plane), seededRandom(1), await place()]
    relay.on(
      () => random() < 0.3,
      (call) => call.answer(429, status(429, 'TooManyRequests'), { 'retry-after': '1' }),
    )
    return {
      ...rest,
      title: `30 ready Deployments in 30 namespaces of ${title}, 30% of requests get 429, 100 ms`,
      cluster: relay.cluster,
      rounds: 3,
      contenders: product(lines),
      countRequests: () => relay.calls.splice(0).length,
      finish() {
        finish?.()
        relay.close()
      },
    }
  }

  return {
    async 'far-one'() {
      const ns = await deploys(1)
      const floor = rawRead(`/apis/apps/v1/namespaces/${ns.name}/deployments`)
      const contenders = [rolloutStatus(ONE), ...product([ONE]), floor]
      return { ...(await away(100, ns)), title: '1 ready Deployment, 100 ms', contenders }
    },

    async 'far-deploy'() {
      const workloads = namesOf(3).map((name) => `deploy/${name}`)
      const commands = [
        ...workloads.map((workload) => `rollout status ${workload}`),
        'wait ingress/app-0 --for=jsonpath={.status.loadBalancer.ingress}',
      ]
      const contenders = [parallelKubectl(commands), ...product([...workloads, 'ingress/app-0'])]
      return {
        ...(await away(100, await shop())),
        title: '3 Deployments and an Ingress, 100 ms',
        rounds: 7,
        contenders,
      }
    },

    async 'far-release'() {
      const contenders = product(['--helm-release web'])
      return { ...(await away(100, await shop())), title: 'A release of those, 100 ms', rounds: 7, contenders }
    },

    async 'far-change'() {
      const ns = await shop()
      return {
        ...(await away(100, ns)),
        title: 'That release, from the last change to the exit, 100 ms',
        rounds: 3,
        contenders: product(['--helm-release web']),
        prepare: () => setReady(ns, 'app-1', false),
        async act() {
          await sleep(2000)
          await setReady(ns, 'app-1', true)
        },
      }
    },

    async 'far-releases'() {
      const contenders = releasesIn(await shops())
      const title = '30 ready releases of 5 objects in 30 namespaces, 200 ms'
      return { ...(await away(200)), title, rounds: 3, contenders }
    },

    async 'far-waiting'() {
      const all = await shops()
      await setReady(all[0], 'app-0', false)
      return {
        ...(await away(200)),
        title: 'The same with one pending Deployment, from the last change to the exit',
        rounds: 0,
        atOnce: true,
        contenders: releasesIn(all),
        async act(run) {
          const from = Date.now() + 12_000
          await sleep(from + WAITING_MS - Date.now())
          await setReady(all[0], 'app-0', true)
          return async () => {
            const sent = (await run.requests()).filter(({ at }) => at >= from && at < from + WAITING_MS)
            return `${sent.length} requests a minute while waiting`
          }
        },
      }
    },

    'far-throttled': () => throttled('a busy cluster', () => away(100)),
    'far-throttled-idle': () => throttled('an idle cluster', () => ({ roundTripMs: 100, options: { plane } })),
  }
}
