import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  bareNode,
  kubectlWait,
  parallelRollouts,
  product,
  program,
  rawHttp2Read,
  rawRead,
  rolloutStatus,
} from './contenders.js'
import { inTurns, namesOf, pulumiExport, setReady } from './deploys.js'
import { usageOf } from './measure.js'

const references = (count) => namesOf(count).map((name) => `deploy/${name}`)
const listPath = (ns) => `/apis/apps/v1/namespaces/${ns.name}/deployments`
const ONE = 'deploy/app-0'

/** Changes ready Deployments at a steady rate, and tells what share of a core the run took meanwhile. */
async function churn(run, ns, count, { perSecond, seconds }) {
  const [began, before] = [performance.now(), usageOf(run.pid)]
  await inTurns([...Array(perSecond * seconds).keys()], async (index) => {
    await sleep(Math.max(0, began + (index * 1000) / perSecond - performance.now()))
    const object = { apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: `app-${1 + (index % (count - 1))}` } }
    await ns.patch(object, { metadata: { labels: { touched: `${Date.now()}` } } })
  })
  const [elapsed, after] = [(performance.now() - began) / 1000, usageOf(run.pid)]
  const rate = `${Math.round((perSecond * seconds) / elapsed)} changes/s`
  return after ? `${((after.cpuSeconds - before.cpuSeconds) / elapsed).toFixed(2)} of a core at ${rate}` : rate
}

/** Works on loopback, where the time is that of the processor. */
export function loopbackWorks(plane, deploys, shops) {
  const inside = (ns) => ({ plane, namespace: ns.name })
  const within = (ns, contenders) => contenders.map((one) => ({ ...one, options: { namespace: ns.name } }))
  async function limitedTo(verbs, ns, lines) {
    const rules = [{ apiGroups: ['apps'], resources: ['deployments'], verbs }]
    const [, commandLine] = product(lines, { variant: `with only \`${verbs.join()}\`` })
    return { ...commandLine, options: { user: await plane.claimUser(rules, ns.name) } }
  }

  return {
    async one() {
      const ns = await deploys(1)
      const contenders = [kubectlWait(ONE), rolloutStatus(ONE), ...product([ONE]), await limitedTo(['get'], ns, [ONE])]
      return {
        title: '1 ready Deployment',
        options: inside(ns),
        rounds: 15,
        contenders: [...contenders, bareNode, rawRead(listPath(ns)), rawHttp2Read(listPath(ns))],
      }
    },

    async hundred() {
      const [ns, lines] = [await deploys(100), references(100)]
      const limited = [await limitedTo(['list'], ns, lines), await limitedTo(['get'], ns, lines)]
      const contenders = [
        parallelRollouts(lines),
        kubectlWait(...lines),
        ...product(lines),
        ...limited,
        rawRead(listPath(ns)),
      ]
      return { title: '100 ready Deployments, named one by one', options: inside(ns), rounds: 5, contenders }
    },

    async all() {
      const ns = await deploys(1500)
      const get = program('`kubectl get -o json`', 'kubectl', ['get', 'deploy', '-o', 'json'])
      return {
        title: '1,500 ready Deployments by `--all`',
        rounds: 5,
        options: inside(ns),
        contenders: [get, ...product(['deploy --all']), rawRead(listPath(ns))],
      }
    },

    async together() {
      const [ns, names, lines] = [await deploys(20), namesOf(20), references(20)]
      return {
        title: '20 Deployments become ready together: from the last change to the exit',
        options: inside(ns),
        rounds: 3,
        contenders: [parallelRollouts(lines), ...product(lines), await limitedTo(['list'], ns, lines)],
        prepare: () => inTurns(names, (name) => setReady(ns, name, false)),
        async act() {
          await sleep(1200 + Math.random() * 1000)
          await inTurns(names, (name) => setReady(ns, name, true))
        },
      }
    },

    async red() {
      const ns = await deploys(100, 'red')
      await setReady(ns, 'app-0', false)
      const contenders = product(references(100), { timeout: '0' })
      return {
        title: '100 named Deployments, one not ready, checked once',
        options: inside(ns),
        rounds: 5,
        code: 1,
        contenders,
      }
    },

    async namespaces() {
      const lines = []
      for (let copy = 0; copy < 50; copy++) {
        const { name } = await deploys(4, copy)
        lines.push(...references(4).map((reference) => `${reference} -n ${name}`))
      }
      return {
        title: '200 Deployments in 50 namespaces',
        options: { plane },
        rounds: 3,
        contenders: [parallelRollouts(lines), ...product(lines)],
      }
    },

    async release() {
      const { ns, helm, objects, flags } = await shops.large()
      const upgrade = (name, more) => ({
        name,
        asAdmin: true,
        start: () => helm.startUpgrade(objects, { flags: [...flags, ...more] }),
      })
      const contenders = [
        upgrade('`helm upgrade --wait`', ['--wait']),
        upgrade('`helm upgrade`', []),
        ...product(['--helm-release web']),
      ]
      return { title: 'A Helm release of 500 objects of 15 kinds', options: inside(ns), rounds: 3, contenders }
    },

    async pulumi() {
      const ns = await deploys(100)
      const file = join(plane.folder, 'stack.json')
      writeFileSync(file, pulumiExport(ns.name, namesOf(100), 50))
      const parse = `JSON.parse(require('node:fs').readFileSync(process.argv[1], 'utf8'))`
      const floor = program('`JSON.parse` in Node', process.execPath, ['-e', parse, file])
      return {
        title: 'A Pulumi export of 50 MB with 100 Deployments',
        options: inside(ns),
        rounds: 3,
        contenders: [floor, ...product([`-f ${file}`])],
      }
    },

    async haystack() {
      return {
        title: '1 named Deployment among 10,000',
        options: inside(await deploys(10_000)),
        rounds: 7,
        contenders: [...product([ONE]), ...product(references(5), { variant: 'with 5 names' })],
      }
    },

    async growth() {
      const contenders = []
      for (const count of [1000, 10_000]) {
        contenders.push(
          ...within(await deploys(count), product(['deploy --all'], { variant: count.toLocaleString('en') })),
        )
      }
      return { title: 'Ready Deployments by `--all`', options: { plane }, rounds: 3, contenders }
    },

    async churn() {
      const ns = await deploys(10_000)
      return {
        title: '10,000 Deployments and 200 changes a second for 10 s: from the last change to the exit',
        options: inside(ns),
        rounds: 0,
        contenders: product(['deploy --all']),
        prepare: () => setReady(ns, 'app-0', false),
        async act(run) {
          await sleep(3000)
          const note = await churn(run, ns, 10_000, { perSecond: 200, seconds: 10 })
          await setReady(ns, 'app-0', true)
          return () => note
        },
      }
    },
  }
}
