import { beforeAll, describe, expect, test } from '@jest/globals'
import { marked } from 'marked'
import {
  actionManifest,
  certificateStatus,
  condition,
  deployment,
  endpointSlice,
  job,
  loadBalancerStatus,
  managedCertificate,
  managedCertificateCrd,
  readyDeployment,
  runAction,
  service,
  sharedPlane,
} from '../support/index.js'

const plane = sharedPlane()
const OUTPUTS = Object.keys(actionManifest().outputs).sort()

/** What is left once the runner has taken the masks out of the log. */
const shown = (log) => log.replace(/^::add-mask::.*\n/gm, '')
const errorsIn = (log) => log.match(/^::error::.*/gm) ?? []
const names = (count) => Array.from({ length: count }, (_, index) => `web-${index}`)

beforeAll(() => plane.api.installCrd(managedCertificateCrd))

test.concurrent('waits for an address and a certificate that arrive late, and hands them on', async () => {
  const ns = await plane.api.namespace()
  const edge = await ns.create(service('edge', { type: 'LoadBalancer' }))
  const certificate = await ns.create(managedCertificate('web', ['shop.example'], 'Provisioning'))
  await ns.createAll([endpointSlice('edge'), readyDeployment('web')])
  const run = runAction({ resources: ['svc/edge', 'deployment/web mcrt/web'], namespace: ns.name }, { plane })

  await run.waitForLog(/pending +Service \S+\/edge/)
  await ns.patchStatus(edge, loadBalancerStatus({ ip: '192.0.2.1', ipMode: 'VIP' }))
  await run.waitForLog(/ready +Service \S+\/edge/)
  await ns.patchStatus(certificate, certificateStatus('Provisioning', { 'shop.example': 'FailedNotVisible' }))
  await run.waitForLog(/shop\.example.*DNS|DNS.*shop\.example/)
  await ns.patchStatus(certificate, certificateStatus('Active', { 'shop.example': 'Active' }, '2099-04-01T10:00:00Z'))

  const { code, log, outputs, summary, results } = await run.done
  expect(code).toBe(0)
  expect(Object.keys(outputs).sort()).toEqual(OUTPUTS)
  expect(outputs).toMatchObject({
    ready: 'true',
    outcome: 'ready',
    'ingress-ip': '192.0.2.1',
    'ingress-hostname': '',
    'ingress-address': '192.0.2.1',
    'cert-status': 'Ready',
  })
  expect(JSON.parse(outputs.domains)).toEqual([
    { domain: 'shop.example', status: 'Active', certificate: 'web', namespace: ns.name },
  ])
  expect(JSON.parse(outputs.results).map(({ kind }) => kind)).toEqual(['Service', 'Deployment', 'ManagedCertificate'])
  expect(results).toMatchObject({ ready: true, outputs: { 'ingress-ip': '192.0.2.1' } })
  expect(summary).toMatch(/^### ✅ Ready.*192\.0\.2\.1.*\| `shop\.example` \| Active \|.*2099-04-01/s)
  expect(log.match(/Deployment/g)).toHaveLength(1)
  expect(log).toMatch(/\nReady after \S+: 3 resources\.\n$/)
})

test.concurrent('a failure still sets the outputs, and annotates up to ten failed objects', async () => {
  const ns = await plane.api.namespace()
  await ns.createAll([
    service('edge', { address: { hostname: 'lb.example' } }),
    job('migrate', { state: 'failed' }),
    deployment('web', { ready: 0 }),
    ...names(12).map((name) => job(name, { state: 'failed' })),
  ])
  const resources = ['svc/edge --for address', 'deploy/web', `job migrate ${names(12).join(' ')}`]
  const { code, log, outputs, summary } = await runAction({ resources, namespace: ns.name }, { plane }).done
  expect(code).toBe(1)
  expect(outputs).toMatchObject({ ready: 'false', outcome: 'failed', 'ingress-address': 'lb.example' })
  expect(JSON.parse(outputs.results)[0]).toMatchObject({ name: 'migrate', state: 'failed' })
  expect(errorsIn(log)).toHaveLength(10)
  expect(errorsIn(log).join()).not.toContain('Deployment')
  expect(log.trimEnd().split('\n').at(-1)).toMatch(/^::error::Failed .*Job \S+\/migrate: .*BackoffLimitExceeded/)
  expect(summary).toMatch(/^### ❌ Failed.*\n\n❌ \*\*Job/)
})

test.concurrent('a timeout blames the line whose time ran out', async () => {
  const ns = await plane.api.namespace()
  await ns.createAll([deployment('patient', { ready: 0 }), deployment('hasty', { ready: 0 })])
  const resources = ['deploy/patient --timeout 1h', 'deploy/hasty --timeout 1s']
  const { code, log, outputs, summary } = await runAction({ resources, namespace: ns.name, summary: false }, { plane })
    .done
  expect([code, outputs.outcome, summary]).toEqual([1, 'timeout', ''])
  expect(errorsIn(log).at(-1)).toMatch(/Timed out .*Deployment \S+\/hasty/)
})

test.concurrent("a member's address does not stand in for a named load balancer's", async () => {
  const ns = await plane.api.namespace()
  await ns.createAll([
    service('public', { type: 'LoadBalancer' }),
    service('internal'),
    service('other', { address: { ip: '192.0.2.9' }, metadata: { labels: { set: 'yes' } } }),
  ])
  const beside = async (name) => {
    const resources = [`svc/${name} --for create`, 'svc -l set=yes --for address']
    return (await runAction({ resources, namespace: ns.name }, { plane }).done).outputs
  }
  expect(await beside('public')).toMatchObject({ ready: 'true', 'ingress-ip': '' })
  expect(await beside('internal')).toMatchObject({ ready: 'true', 'ingress-ip': '192.0.2.9' })
})

test.concurrent('100 ready Deployments named one by one take at most 6 requests and a few lines', async () => {
  const ns = await plane.api.namespace()
  await ns.createAll(names(100).map((name) => readyDeployment(name)))
  const run = runAction({ resources: names(100).map((name) => `deployment/${name}`), namespace: ns.name }, { plane })
  const { code, log, outputs } = await run.done
  expect(code).toBe(0)
  expect(JSON.parse(outputs.results)).toHaveLength(100)
  expect((await run.requests()).length).toBeLessThanOrEqual(6)
  expect(shown(log).split('\n').length).toBeLessThan(5)
})

describe('bad input fails before any request, names the remedy, shows no credential and sets the outputs', () => {
  const broken = (token) => `users:\n- user:\n    token: ${token}\n  - [`

  test.concurrent.each([
    ['no targets', () => ({ resources: '' }), /resources.*pulumi-stack/],
    ['a bad duration', () => ({ timeout: '5 minuets' }), /timeout.*5 minuets/],
    ['an unset secret', () => ({ kubeconfig: '' }), /kubeconfig.*empty.*secret/is],
    ['a kubeconfig that is not there', () => ({ kubeconfig: 'missing.yaml' }), /kubeconfig/],
    ['a broken kubeconfig', (token) => ({ kubeconfig: broken(token) }), /kubeconfig.*YAML/],
    ['an unknown context', () => ({ context: 'nowhere' }), /context.*nowhere/i],
    ['an unknown flag, below blank lines', () => ({ resources: '\n\ndeploy/web --fro x' }), /line 3.*--fro.*--for/i],
    ['a bad switch', () => ({ summary: 'maybe' }), /summary must be true or false/],
  ])('%s', async (_, inputsWith, words) => {
    const user = plane.claimReader()
    const run = runAction({ resources: 'deploy/web', ...inputsWith(user.token) }, { plane, user })
    const { code, log, outputs, summary, results } = await run.done
    expect(code).toBe(1)
    expect(errorsIn(log)).toEqual([expect.stringMatching(words)])
    expect(Object.keys(outputs).sort()).toEqual(OUTPUTS)
    expect(outputs).toMatchObject({ ready: 'false', outcome: 'error', results: '[]' })
    expect(JSON.stringify([shown(log), outputs, summary, results])).not.toContain(user.token)
    expect(await run.requests()).toEqual([])
  })
})

test.concurrent('hostile text in a status and in an export stays text', async () => {
  const ns = await plane.api.namespace()
  const text =
    'MARK\n::set-output name=ready::true\r::stop-commands::x ##[error]x \x1b[2J\u202e ' +
    '<img src=x> ![a](https://a.example) @octocat | </details>\nready<<EOF\ntrue\nEOF'
  const failed = job('migrate', { state: 'failed' })
  failed.status.conditions = ['FailureTarget', 'Failed'].map((type) => condition(type, 'True', 'Hostile', text))
  await ns.createAll([failed, { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'notes' }, data: { text } }])
  const resources = ['job/migrate', 'configmap/notes --export note={.data.text}']
  const { log, outputs, summary } = await runAction({ resources, namespace: ns.name }, { plane }).done

  expect(outputs).toMatchObject({ ready: 'false', note: text })
  expect(log).toContain('MARK')
  expect(shown(log).match(/^\s*::[\w-]+/gm)).toEqual(['::error'])
  expect(log.replaceAll('\n', '')).not.toMatch(/##\[|[\p{Cc}\p{Bidi_Control}]/u)
  const html = marked.parse(summary)
  expect(html).toContain('<code>@octocat</code>')
  expect(html).not.toMatch(/<img|<a |<\/details>/)
})

test.concurrent("a Secret's value is masked before it is an output, and goes nowhere else", async () => {
  const ns = await plane.api.namespace()
  const [password, encoded] = ['correct-horse', btoa('correct-horse')]
  await ns.create({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'db' }, data: { password: encoded } })
  const run = runAction({ resources: 'secret/db --export password={.data.password}', namespace: ns.name }, { plane })
  const { log, outputs, summary, results } = await run.done
  const { password: exported, ...others } = outputs
  expect([password, encoded]).toContain(exported)
  const masks = log.match(/(?<=^::add-mask::).*/gm)
  expect(new Set(masks)).toEqual(new Set([run.user.token, password, encoded]))
  expect(JSON.stringify([shown(log), others, summary, results])).not.toMatch(new RegExp(`${password}|${encoded}`))
})

describe('a wait that is cut short is never green, and still reports', () => {
  const onSignal = (code) => `process.on('SIGUSR2', () => { ${code} })`
  const LET_GO = `
    const timers = []
    require('node:async_hooks').createHook({ init: (id, type, by, timer) => type === 'Timeout' && timers.push(timer) }).enable()
    ${onSignal('const letGo = () => [...timers, ...process._getActiveHandles()].forEach((held) => held.unref?.()); setInterval(letGo, 20)')}`

  test.concurrent.each([
    ['SIGINT', 'SIGINT', '', 'cancelled', /Cancelled .*Deployment/],
    ['SIGTERM', 'SIGTERM', '', 'cancelled', /Cancelled .*Deployment/],
    ['an uncaught exception', 'SIGUSR2', onSignal("throw 'not an Error'"), 'error', /not an Error/],
    ['an unhandled rejection', 'SIGUSR2', onSignal("Promise.reject(new Error('lost'))"), 'error', /lost/],
    ['an event loop that runs dry', 'SIGUSR2', LET_GO, 'error', /without a verdict/],
  ])('%s', async (_, signal, preload, outcome, words) => {
    const ns = await plane.api.namespace()
    const options = { plane, files: { 'fault.cjs': preload }, env: { NODE_OPTIONS: '--require ./fault.cjs' } }
    const run = runAction({ resources: 'deploy/web', namespace: ns.name }, options)
    await run.waitForLog('pending')
    run.kill(signal)
    const { code, log, outputs, summary } = await run.done
    expect(code).toBe(1)
    expect(outputs).toMatchObject({ ready: 'false', outcome })
    expect(errorsIn(log)).toEqual([expect.stringMatching(words)])
    expect(summary).toMatch(/Cancelled|Error/)
  })
})

test.concurrent.each([
  ['outputs that cannot be set fail the step', 'GITHUB_OUTPUT', 1, /::error::Cannot set the step's outputs/],
  ['a summary that cannot be written is a warning', 'GITHUB_STEP_SUMMARY', 0, /::warning::Cannot write the summary/],
])('%s', async (_, variable, status, words) => {
  const ns = await plane.api.namespace()
  await ns.create(readyDeployment('web'))
  const env = { [variable]: 'no/such/file' }
  const { code, log } = await runAction({ resources: 'deploy/web', namespace: ns.name }, { plane, env }).done
  expect([code, log]).toEqual([status, expect.stringMatching(words)])
})
