import { manifestOf, object } from '../../__tests__/e2e/deploy-objects.js'
import { startWorld } from '../../__tests__/e2e/probes/shop.js'
import { condition, crd, job, readyDeployment } from '../../__tests__/support/index.js'
import { product } from './contenders.js'
import { inTurns, namesOf } from './deploys.js'
import { across } from './link.js'

const API = 'bench.example/v1'
const MANY = 200
const MANY_HOSTS = 200

/** Works for one feature each, small and large, across a network. */
export function featureWorks(plane, shops) {
  const work = async (title, ...variants) => ({
    ...(await across(plane, 100)),
    title: `${title}, 100 ms`,
    rounds: 2,
    contenders: variants.flat(),
  })

  async function owners(count) {
    const ns = await plane.api.namespace()
    await inTurns(namesOf(count), async (name) => {
      const status = { conditions: [{ ...condition('Ready'), observedGeneration: 1 }] }
      const { kind, metadata } = await ns.create(object(API, 'Shop', name, { status }))
      const ownerReferences = [{ apiVersion: API, kind, name, uid: metadata.uid, controller: true }]
      await ns.create(readyDeployment(name, { metadata: { ownerReferences } }))
    })
    return product([`shop ${namesOf(count).join(' ')} -n ${ns.name}`], { variant: `${count} named` })
  }

  async function goneJobs(count) {
    const ns = await plane.api.namespace()
    await inTurns(namesOf(count), (name) => {
      const involvedObject = { apiVersion: 'batch/v1', kind: 'Job', namespace: ns.name, name, uid: name }
      const lastTimestamp = new Date().toISOString()
      return ns.create(object('v1', 'Event', name, { involvedObject, reason: 'Completed', lastTimestamp }))
    })
    const jobs = namesOf(count).map((name) => job(name, { spec: { ttlSecondsAfterFinished: 0 } }))
    const options = { files: { 'jobs.yaml': manifestOf(...jobs) } }
    return product([`-f jobs.yaml -n ${ns.name}`], { variant: `${count} in a file`, options })
  }

  return {
    async owned() {
      await plane.api.installCrd(crd(API, 'Shop'))
      return work('Custom resources that each own a Deployment', await owners(1), await owners(MANY))
    },

    'gone-jobs': async () => work('Jobs that their TTL has removed', await goneJobs(1), await goneJobs(MANY)),

    async pattern() {
      const [one, others] = [await shops.one(), await shops.thirty()]
      return work(
        'Releases by a pattern',
        product([`--helm-release 'we*' -n ${one.name}`], { variant: '1 release' }),
        product([`--helm-release 'we*' -A`], { variant: `${others.length + 1} releases in as many namespaces` }),
      )
    },

    async category() {
      const [small, { ns: large }] = [await shops.one(), await shops.large()]
      return work(
        '`all` of a namespace',
        product([`all -n ${small.name}`], { variant: 'with 5 objects' }),
        product([`all -n ${large.name}`], { variant: 'with a release of 500' }),
      )
    },
  }
}

/** Needs a private network, and has a control plane of its own, which Traefik watches. */
export const probeWorks = () => ({
  async probes() {
    const world = await startWorld()
    async function probing(count) {
      const { ns } = await world.shop({ hosts: (host) => namesOf(count).map((name) => `${name}.${host}`) })
      return `ingress/web -n ${ns.name}`
    }
    const [one, many] = [await probing(1), await probing(MANY_HOSTS)]
    return {
      title: 'An Ingress behind Traefik',
      options: { plane: world.plane, env: world.env },
      rounds: 3,
      contenders: [
        ...product([one], { variant: 'not probed' }),
        ...product([`${one} --probe`], { variant: '1 host probed' }),
        ...product([`${many} --probe`], { variant: `${MANY_HOSTS} hosts probed` }),
      ],
      finish: world.stop,
    }
  },
})
