import { beforeAll, describe, expect, test } from '@jest/globals'
import {
  certificateStatus,
  deployment,
  freePorts,
  job,
  loadBalancerStatus,
  managedCertificate,
  managedCertificateCrd,
  readyDeployment,
  runCli,
  service,
  sharedPlane,
} from '../support/index.js'
import { runPulumi } from './pulumi-program.js'

const plane = sharedPlane()
beforeAll(() => plane.api.installCrd(managedCertificateCrd))

const BUILT_IN = ['urn', 'exports']
const PRELUDE = `
  const k8s = require('@pulumi/kubernetes')
  const pulumi = require('@pulumi/pulumi')
  const { Ready } = require('kube-await/pulumi')
  class Other extends pulumi.CustomResource {
    constructor(name, args, opts) { super('other:index:Other', name, args, opts) }
  }
  const named = (name) => ({ metadata: { name }, spec: {} })`

const [CLOSED_PORT] = await freePorts(1)
const NOWHERE = { cluster: { server: `https://127.0.0.1:${CLOSED_PORT}` } }

/** The program has `kubeconfig` and a `provider` with it. Unless `ambient` is set, it can find no other cluster. */
function runProgram(ns, source, { ambient, user = plane.claimReader(), ...engine } = {}) {
  const constants = `
    const kubeconfig = ${JSON.stringify(JSON.stringify(plane.kubeconfig({ user })))}
    const nowhere = ${JSON.stringify(JSON.stringify(plane.kubeconfig({ user, ...NOWHERE })))}
    const namespace = '${ns.name}'
    const provider = new k8s.Provider('cluster', { kubeconfig: pulumi.secret(kubeconfig), namespace })`
  const files = ambient ? {} : { '.kube/config': plane.kubeconfig({ user, ...NOWHERE }) }
  const settings = { namespace: ns.name, ...engine }
  return runPulumi(`${PRELUDE}\n${constants}\n${source}`, settings, { plane, user, namespace: ns.name, files })
}

async function namespaceWith(...objects) {
  const ns = await plane.api.namespace()
  await ns.createAll(objects)
  return ns
}

const secret = (name, stringData) => ({ apiVersion: 'v1', kind: 'Secret', metadata: { name }, stringData })
const configMap = (name, data, metadata) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name, ...metadata },
  data,
})

describe('an update', () => {
  test.concurrent('resolves a generated name and the cluster, and holds back all that depends on it', async () => {
    const edge = service('edge-5d41402a', { type: 'LoadBalancer' })
    const ns = await namespaceWith(edge, readyDeployment('web'))
    const run = runProgram(
      ns,
      `const service = new k8s.core.v1.Service('edge', {}, { provider })
      const edge = new Ready('edge', { resources: [service], conditions: ['address'] })
      new Other('record', { ip: edge.ingressIp })
      new Other('test', {}, { dependsOn: [edge] })
      const next = new Ready('next', { resources: 'deploy/web' }, { provider, dependsOn: edge })
      module.exports = { ip: edge.ingressIp, ready: edge.ready, results: edge.results, next: next.outcome }`,
    )
    await run.waitForLog(/pending .*edge-5d41402a/)
    expect(run.log()).not.toMatch(/other:index:Other|Deployment /)
    await ns.patchStatus(edge, loadBalancerStatus({ ip: '192.0.2.1' }))

    const { code, log, outputs, dependencies } = await run.done
    expect({ code, outputs }).toMatchObject({
      code: 0,
      outputs: { ip: '192.0.2.1', ready: true, results: [{ name: 'edge-5d41402a', state: 'ready' }], next: 'ready' },
    })
    expect(log).toContain('"name":"record","inputs":{"ip":"192.0.2.1"}')
    expect(log).toContain('"name":"test"')
    // So that Pulumi deletes the record before the Service.
    expect(dependencies.record).toEqual(['edge'])
  })

  test.concurrent("has each of the action's outputs, in camelCase", async () => {
    const ns = await namespaceWith(managedCertificate('web', ['shop.example'], 'Active'))
    const source = `
      const spec = { apiVersion: 'networking.gke.io/v1', kind: 'ManagedCertificate', ...named('web') }
      const ready = new Ready('cert', { resources: new k8s.apiextensions.CustomResource('web', spec, { provider }) })
      module.exports = Object.fromEntries(Object.entries(ready).filter(([, value]) => pulumi.Output.isInstance(value)))`
    const [{ outputs }, command] = await Promise.all([
      runProgram(ns, source).done,
      runCli(['mcrt/web', '-o', 'json'], { plane, namespace: ns.name }).done,
    ])
    const asText = Object.entries(outputs)
      .filter(([name]) => !BUILT_IN.includes(name))
      .map(([name, value]) => [
        name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
        typeof value === 'string' ? value : JSON.stringify(value),
      ])
    expect(Object.fromEntries(asText)).toEqual(command.outputs)
    expect(outputs.domains).toMatchObject([{ domain: 'shop.example', status: 'Active' }])
  })

  test.concurrent('a failure says why, releases nothing, and ends the other waits', async () => {
    const ns = await namespaceWith(job('migrate', { state: 'failed' }), deployment('slow', { ready: 0 }))
    const { code, log, outputs } = await runProgram(
      ns,
      `const migrated = new Ready('migrated', { resources: ['job/migrate'] }, { provider })
      new Ready('slow', { resources: ['deploy/slow'], timeout: -1 }, { provider })
      new Other('app', {}, { dependsOn: migrated })
      new Other('user', { outcome: migrated.outcome })
      exports.ready = migrated.ready`,
    ).done
    expect({ code, outputs }).toEqual({ code: 1, outputs: {} })
    expect(log.match(/^error: .*\/migrate: .*BackoffLimitExceeded/gm)).toHaveLength(1)
    expect(log).toContain('Stopped waiting, since the program has failed.')
    expect(log).not.toMatch(/other:index:Other|serializing|bundle\.js/)
  })

  test.concurrent('a resource that was not created does not pass', async () => {
    const source = `
      const web = new k8s.apps.v1.Deployment('web', named('web'), { provider })
      new Other('after', {}, { dependsOn: new Ready('web', { resources: [web] }) })`
    const { code, log } = await runProgram(await namespaceWith(readyDeployment('web')), source, { created: ['web'] })
      .done
    expect(code).toBe(1)
    expect(log).toContain('the Deployment "web" is unknown')
    expect(log).not.toContain('other:index:Other')
  })

  test.concurrent('waitFor still works inside apply', async () => {
    const source = `
      const { waitFor } = require('kube-await')
      exports.outcome = pulumi.output(kubeconfig).apply(async (kubeconfig) =>
        (await waitFor({ kubeconfig, namespace, resources: 'deploy/web' })).outputs.outcome)`
    const ending = await runProgram(await namespaceWith(readyDeployment('web')), source).done
    expect(ending).toMatchObject({ code: 0, outputs: { outcome: 'ready' } })
  })
})

describe('the cluster', () => {
  const WEB = `(opts) => new k8s.apps.v1.Deployment('web', named('web'), opts)`

  test.concurrent('comes from the options, the providers, a parent or the resources beside a line', async () => {
    const source = `
      const web = (${WEB})({ provider })
      const parent = new pulumi.ComponentResource('my:index:App', 'app', {}, { providers: [provider] })
      const { KubeConfig } = require('@kubernetes/client-node/dist/config.js')
      const client = new KubeConfig()
      client.loadFromString(kubeconfig)
      const cases = {
        option: [{ kubeconfig: pulumi.output(JSON.parse(kubeconfig)), namespace, resources: 'deploy/web' }],
        client: [{ kubeconfig: client, namespace, resources: 'deploy/web', signal: new AbortController().signal }],
        provider: [{ resources: 'deploy/web' }, { provider }],
        parent: [{ resources: 'deploy/web' }, { parent }],
        beside: [{ resources: ['# first\\r\\n\\r\\ndeploy/web', web] }],
        child: [{ resources: [new k8s.apps.v1.Deployment('child', named('web'), { parent })] }],
        patch: [{ resources: [new k8s.apps.v1.DeploymentPatch('patch', named('web'), { provider })] }],
      }
      for (const [name, args] of Object.entries(cases)) exports[name] = new Ready(name, ...args).outcome`
    const { code, outputs } = await runProgram(await namespaceWith(readyDeployment('web')), source).done
    expect([code, ...Object.values(outputs)]).toEqual([0, ...Array(7).fill('ready')])
  })

  test.concurrent.each(['configuration', 'surroundings'])('of the default provider comes from its %s', async (from) => {
    const ns = await namespaceWith(readyDeployment('web'))
    const config = { 'kubernetes:kubeconfig': JSON.stringify(plane.kubeconfig()), 'kubernetes:namespace': ns.name }
    const source = `
      exports.resource = new Ready('resource', { resources: [(${WEB})()] }).outcome
      exports.line = new Ready('line', { resources: 'deploy/web' }).outcome`
    const ending = await runProgram(ns, source, from === 'configuration' ? { config } : { ambient: true }).done
    expect(ending).toMatchObject({ code: 0, outputs: { resource: 'ready', line: 'ready' } })
  })
})

describe('a Chart', () => {
  const hook = job('hook', { state: 'complete', metadata: { annotations: { 'helm.sh/hook': 'pre-install' } } })
  // Two of them have one id.
  const objects = [deployment('web'), managedCertificate('web', ['shop.example']), hook]
  const CHARTS = {
    v3: `new k8s.helm.v3.Chart('shop', { path: '.' }, { provider })`,
    v4: `new k8s.helm.v4.Chart('shop', { chart: '.' }, { provider })`,
  }
  const charts = { shop: { objects } }

  test.concurrent.each([
    ['v3', CHARTS.v3],
    ['v4', CHARTS.v4],
    ['v4, given as its list of resources,', `${CHARTS.v4}.resources`],
  ])('%s stands for all its children, custom resources included', async (_, chart) => {
    const certificate = managedCertificate('web', ['shop.example'], 'Provisioning')
    const ns = await namespaceWith(readyDeployment('web'), certificate, hook)
    const run = runProgram(ns, `exports.results = new Ready('shop', { resources: [${chart}] }).results`, { charts })
    await run.waitForLog(/pending +ManagedCertificate /)
    await ns.patchStatus(certificate, certificateStatus('Active', { 'shop.example': 'Active' }))
    const { code, outputs } = await run.done
    expect([code, ...outputs.results.map(({ kind }) => kind).sort()]).toEqual([
      0,
      'Deployment',
      'Job',
      'ManagedCertificate',
    ])
  })

  test.concurrent("takes a line's flags", async () => {
    const source = `
      const resources = [{ resource: ${CHARTS.v4}, flags: '--skip managedcertificate --skip job/hook' }]
      exports.results = new Ready('shop', { resources }).results`
    const { outputs } = await runProgram(await namespaceWith(readyDeployment('web')), source, { charts }).done
    expect(outputs.results).toMatchObject([{ kind: 'Deployment' }])
  })

  test.concurrent('that a preview creates leaves the outputs unknown', async () => {
    const source = `exports.ready = new Ready('shop', { resources: [${CHARTS.v4}] }).ready`
    const run = runProgram(await namespaceWith(), source, { charts, preview: true, created: ['shop'] })
    expect(await run.done).toMatchObject({ code: 0, outputs: { ready: 'unknown' } })
    expect(await run.requests()).toEqual([])
  })
})

test.concurrent('a Helm Release is awaited as a release', async () => {
  const source = `
    const release = new k8s.helm.v3.Release('shop', { chart: '.' }, { provider })
    new Ready('shop', { resources: [release], timeout: 0 })`
  const { code, log } = await runProgram(await namespaceWith(), source).done
  expect(code).toBe(1)
  expect(log).toMatch(/^error: .*Release \S+\/shop-5d41402a: /m)
})

describe('a preview', () => {
  test.concurrent('checks once: what is ready is known, and the rest unknown', async () => {
    const ns = await namespaceWith(service('edge', { address: { ip: '192.0.2.1' } }), deployment('slow', { ready: 0 }))
    const source = `
      const unknown = new Other('new', {}).id
      const late = new k8s.Provider('late', { kubeconfig: unknown })
      const edge = (name, opts = { provider }) => new k8s.core.v1.Service(name, named('edge'), opts)
      const conditions = ['address']
      const cases = {
        known: [{ resources: [edge('old')], conditions, stableFor: '1h' }],
        pending: [{ resources: 'deploy/slow --timeout 1h' }, { provider }],
        created: [{ resources: [edge('created')], conditions }],
        input: [{ kubeconfig: unknown, resources: 'svc/edge', conditions }],
        provider: [{ resources: [edge('late', { provider: late })], conditions }],
        unreachable: [{ kubeconfig: nowhere, resources: 'svc/edge' }],
      }
      for (const [name, args] of Object.entries(cases)) {
        const ready = new Ready(name, ...args)
        exports[name] = ready.ingressIp
        new Other('after-' + name, {}, { dependsOn: ready })
      }`
    const { code, log, outputs } = await runProgram(ns, source, {
      preview: true,
      created: ['new', 'created'],
      ambient: true,
    }).done
    const { known, ...rest } = outputs
    expect([code, known, ...Object.values(rest)]).toEqual([0, '192.0.2.1', ...Array(5).fill('unknown')])
    expect(log.match(/"name":"after-/g)).toHaveLength(6)
    expect(log).toMatch(/^info: .*outputs are unknown\. .*\/slow: /m)
    expect(log).toMatch(new RegExp(`^warning: .*outputs are unknown\\. .*127\\.0\\.0\\.1:${CLOSED_PORT}`, 'm'))
  })

  test.concurrent('fails on a mistake in a line', async () => {
    const source = `new Ready('web', { resources: 'deploy/web --timout 5m' }, { provider })`
    const { code, log } = await runProgram(await namespaceWith(), source, { preview: true }).done
    expect(code).toBe(1)
    expect(log).toContain('Did you mean --timeout?')
  })
})

describe('secrets', () => {
  test.concurrent("only a secret's export is secret, and none reaches the state or the log", async () => {
    const user = plane.claimReader()
    const ns = await namespaceWith(
      secret('db', { password: 'hunter2-hunter2' }),
      configMap('plain', { host: 'db.example' }),
      configMap('settings', { dsn: 'swordfish-1' }),
    )
    const source = `
      const data = { dsn: pulumi.secret('swordfish-1') }
      const settings = new k8s.core.v1.ConfigMap('settings', { ...named('settings'), data }, { provider })
      const resources = [
        'secret/db --export password={.data.password}',
        'cm/plain --export host={.data.host}',
        { resource: settings, flags: '--export dsn={.data.dsn}' },
      ]
      const ready = new Ready('db', { kubeconfig: pulumi.secret(kubeconfig), namespace, resources })
      const plain = new Ready('plain', { kubeconfig, namespace, resources: resources[1] })
      for (const name of ['password', 'host', 'dsn']) exports[name] = ready.getExport(name)
      Object.assign(exports, { all: ready.exports, plain: plain.exports, outcome: ready.outcome })
      new Other('user', { ...exports, results: ready.results })`
    const { code, log, outputs } = await runProgram(ns, source, { user }).done
    const password = btoa('hunter2-hunter2')
    expect({ code, outputs }).toEqual({
      code: 0,
      outputs: {
        password: { secret: password },
        dsn: { secret: 'swordfish-1' },
        host: 'db.example',
        all: { secret: { password, host: 'db.example', dsn: 'swordfish-1' } },
        plain: { host: 'db.example' },
        outcome: 'ready',
      },
    })
    expect(log).toContain('"name":"user"')
    expect([user.token, password, 'hunter2', 'swordfish'].filter((text) => log.includes(text))).toEqual([])
  })

  test.concurrent("a reason does not repeat a resource's secret", async () => {
    const backend = { service: { name: 'swordfish-1', port: { number: 80 } } }
    const ingress = { apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', metadata: { name: 'web' } }
    const status = loadBalancerStatus({ ip: '192.0.2.1' })
    const ns = await namespaceWith({ ...ingress, spec: { defaultBackend: backend }, status })
    const source = `
      const spec = { defaultBackend: { service: { name: pulumi.secret('swordfish-1') } } }
      const web = new k8s.networking.v1.Ingress('web', { ...named('web'), spec }, { provider })
      new Ready('web', { resources: [web], timeout: 0 })`
    const { log } = await runProgram(ns, source).done
    expect(log).toMatch(/Service .*\*\*\*/)
    expect(log).not.toContain('swordfish')
  })

  test.concurrent('nor one from outside its spec, in a status line or in the results', async () => {
    const ns = await namespaceWith(configMap('db', { dsn: 'swordfish-1' }, { annotations: { key: 'swordfish-2' } }))
    const source = `
      const metadata = pulumi.secret({ name: 'db', annotations: { key: 'swordfish-2' } })
      const data = { dsn: pulumi.secret('swordfish-1') }
      const resource = new k8s.core.v1.ConfigMap('db', { metadata, data }, { provider })
      const flags = "--for 'cel=data.dsn != metadata.annotations.key'"
      exports.results = new Ready('db', { resources: [{ resource, flags }] }).results`
    const { log, outputs } = await runProgram(ns, source).done
    expect(log + JSON.stringify(outputs)).not.toContain('swordfish')
    expect(outputs.results).toMatchObject([{ reason: expect.stringContaining('***') }])
  })

  test.concurrent('the URL of a secret host is a secret, and its address is not', async () => {
    const ingress = { apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', metadata: { name: 'web' } }
    const status = loadBalancerStatus({ ip: '192.0.2.1' })
    const ns = await namespaceWith({ ...ingress, spec: { rules: [{ host: 'swordfish.example' }] }, status })
    const source = `
      const spec = { rules: [{ host: pulumi.secret('swordfish.example') }] }
      const web = new k8s.networking.v1.Ingress('web', { ...named('web'), spec }, { provider })
      const { url, ingressIp } = new Ready('web', { resources: [web] })
      module.exports = { url, ingressIp }`
    const { outputs } = await runProgram(ns, source).done
    expect(outputs).toEqual({ url: { secret: 'http://swordfish.example' }, ingressIp: '192.0.2.1' })
  })

  test.concurrent('what could quote a secret input is withheld', async () => {
    const annotations = { 'pulumi.com/waitFor': 'jsonpath={.data.key}=swordfish' }
    const ns = await namespaceWith(configMap('a', { key: 'hunter2' }), configMap('b', { key: 'x' }, { annotations }))
    const source = `
      const line = (value) => pulumi.interpolate\`cm/a --for jsonpath={.data.key}=\${pulumi.secret(value)}\`
      const metadata = pulumi.secret({ name: 'b', annotations: ${JSON.stringify(annotations)} })
      const check = (name, args) => new Ready(name, args, { provider }).outcome
      exports.met = check('met', { resources: [line('hunter2')] })
      check('unmet', { resources: [line('swordfish')] })
      check('annotated', { resources: [new k8s.core.v1.ConfigMap('b', { metadata }, { provider })] })
      check('server', { resources: 'cm/a', server: pulumi.secret('${NOWHERE.cluster.server}/swordfish'), token: 'none' })`
    const { code, log, outputs } = await runProgram(ns, source, { preview: true }).done
    expect({ code, outputs }).toEqual({ code: 0, outputs: { met: { secret: 'ready' } } })
    expect(log).toContain('since resources is secret')
    expect(log).toContain('since the metadata of b is secret')
    expect(log).not.toMatch(/hunter2|swordfish/)
  })
})

describe('refusals', () => {
  const CHART = (name) => `new k8s.helm.v4.Chart('${name}', { chart: '.' }, { provider })`
  const WEB = (opts) => `new k8s.apps.v1.Deployment(name(), named('web'), ${opts})`
  const withProvider = (settings) => WEB(`{ provider: new k8s.Provider(name(), ${settings}) }`)
  const ROWS = [
    ['a misspelt option', `{ resorces: [] }`, 'Did you mean "resources"?'],
    ['nothing to wait for', `{ resources: [] }`, 'Nothing to wait for'],
    ['a missing item', `{ resources: ['deploy/web', undefined] }`, 'item 2 is not a target line'],
    ['a misspelt flags', `{ resources: [{ resource: ${WEB()}, flag: '--drain' }] }`, 'item 1 is not a target line'],
    ['a missing kubeconfig', `{ kubeconfig: pulumi.output(undefined), resources: 'deploy/web' }`, 'is empty'],
    ['another provider', `{ resources: [new Other('dns', {})] }`, 'cannot take the Other "dns"'],
    ['another component', `{ resources: new pulumi.ComponentResource('a:b:App', 'app') }`, 'cannot take the App'],
    ['a Chart with unknown kinds', `{ resources: [${CHART('bare')}] }`, 'the kinds of all that is in the Chart "bare"'],
    ['an empty Chart', `{ resources: [${CHART('empty')}] }`, 'no Kubernetes object to wait for in the Chart "empty"'],
    ["a v4 Chart's child", `{ resources: [${CHART('one')}.resources[0]] }`, 'List the Chart or group that it is in'],
    ['rendered YAML', `{ resources: [${withProvider(`{ renderYamlToDirectory: 'out' }`)}] }`, 'only rendered'],
    ['a swallowed resource', `{ resources: ['deploy/web \\\\', ${WEB()}] }`, 'ends with a backslash'],
    [
      'one kubeconfig for two clusters',
      `{ kubeconfig, resources: [${WEB('{ provider }')}, ${withProvider('{ kubeconfig: nowhere }')}] }`,
      'spans several clusters',
    ],
    [
      'a line beside two clusters',
      `{ resources: ['deploy/web', ${WEB('{ provider }')}, ${withProvider('{ kubeconfig: nowhere }')}] }`,
      'say which one',
    ],
  ]
  let errors

  beforeAll(async () => {
    const charts = {
      bare: { objects: [deployment('web'), managedCertificate('web', [])], withoutUrns: true },
      empty: { objects: [] },
      one: { objects: [deployment('web')] },
    }
    const source = `
      let count = 0
      const name = () => 'name' + count++
      const refusalOf = (args) => pulumi.recover(new Ready(name(), args).outcome, ({ message }) => message)
      exports.errors = [${ROWS.map(([, args]) => `refusalOf(${args})`).join(',\n')}]`
    const { outputs } = await runProgram(await namespaceWith(readyDeployment('web')), source, { charts, ambient: true })
      .done
    errors = outputs.errors
  })

  test.each(ROWS.map(([name, , message], index) => [name, message, index]))('%s', (_, message, index) => {
    expect(errors[index]).toContain(message)
  })
})
