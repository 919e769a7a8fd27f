import { setTimeout as sleep } from 'node:timers/promises'
import { startRelay, status } from '../../__tests__/e2e/network/relay.js'
import { seededRandom } from '../../__tests__/gate/simulation/clock.js'
import { parallelKubectl, parallelRollouts, product, rawRead, rolloutStatus } from './contenders.js'
import { namesOf, setReady } from './deploys.js'
import { across } from './link.js'

const WAITING_MS = 30_000
const ONE = 'deploy/app-0'

/** Works across a network. */
export function distantWorks(plane, deploys, { one: shop, crowded, thirty: shops }) {
  const releasesIn = (all) => product(all.map(({ name }) => `--helm-release web -n ${name}`))
  const away = (roundTripMs, ns) => across(plane, roundTripMs, ns)

  return {
    async 'far-one'() {
      const ns = await deploys(1)
      const floor = rawRead(`/apis/apps/v1/namespaces/${ns.name}/deployments`)
      const contenders = [rolloutStatus(ONE), ...product([ONE]), floor]
      return { ...(await away(100, ns)), title: '1 ready Deployment, 100 ms', rounds: 7, contenders }
    },

    async 'far-hundred'() {
      const lines = namesOf(100).map((name) => `deploy/${name}`)
      return {
        ...(await away(100, await deploys(100))),
        title: '100 ready Deployments, named one by one, 100 ms',
        rounds: 3,
        contenders: [parallelRollouts(lines), ...product(lines)],
      }
    },

    async 'far-deploy'() {
      const workloads = namesOf(3).map((name) => `deploy/${name}`)
      const commands = [
        ...workloads.map((workload) => `rollout status ${workload}`),
        'wait ingress/app-0 --for=jsonpath={.status.loadBalancer.ingress}',
      ]
      const lines = [...workloads, 'ingress/app-0']
      const among = { variant: 'among 200 Services', options: { namespace: (await crowded()).name } }
      const contenders = [parallelKubectl(commands), ...product(lines), ...product(lines, among)]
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
          await sleep(1500)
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
        title: 'Those with one pending Deployment, from the last change to the exit, 200 ms',
        rounds: 0,
        atOnce: true,
        contenders: releasesIn(all),
        async act(run) {
          const from = Date.now() + 8000
          await sleep(from + WAITING_MS - Date.now())
          await setReady(all[0], 'app-0', true)
          return async () => {
            const sent = (await run.requests()).filter(({ at }) => at >= from && at < from + WAITING_MS)
            return `${(sent.length * 60_000) / WAITING_MS} requests a minute while waiting`
          }
        },
      }
    },

    async 'far-throttled'() {
      const [lines, user] = [[], await plane.claimUser()]
      for (let copy = 0; copy < 30; copy++) {
        const { name } = await deploys(4, copy)
        await plane.grant(user, [{ apiGroups: ['apps'], resources: ['deployments'], verbs: ['list'] }], name)
        lines.push(`${ONE} -n ${name}`)
      }
      const [, limited] = product(lines, { variant: 'with only a Role in each', options: { user } })
      const [relay, random, { finish, ...place }] = [await startRelay(plane), seededRandom(1), await away(100)]
      relay.on(
        () => random() < 0.3,
        (call) => call.answer(429, status(429, 'TooManyRequests'), { 'retry-after': '1' }),
      )
      return {
        ...place,
        title: '30 ready Deployments in 30 namespaces, 30% of requests get 429, 100 ms',
        cluster: relay.cluster,
        rounds: 3,
        contenders: [...product(lines), limited],
        countRequests: () => relay.calls.splice(0).length,
        finish() {
          finish()
          relay.close()
        },
      }
    },
  }
}
