import { expect, test } from '@jest/globals'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { bundlePath, readyDeployment, runProgram, sharedPlane } from '../support/index.js'
import { startProxy } from './network/proxy.js'

const plane = sharedPlane()
const CONFIG = pathToFileURL(
  join(dirname(createRequire(import.meta.url).resolve('@kubernetes/client-node')), 'config.js'),
)

/** The message of a wait whose `kubeconfig` is a real `KubeConfig`, which the code `load` fills. */
async function waitWith(load, options) {
  const ns = await plane.api.namespace()
  await ns.create(readyDeployment('web'))
  const program = `
    import { KubeConfig } from '${CONFIG}'
    import library from '${pathToFileURL(bundlePath('library'))}'
    const kubeconfig = new KubeConfig()
    ${load}
    const wait = library.waitFor({ kubeconfig, resources: 'deploy/web -n ${ns.name}', timeout: 0 })
    console.log((await wait.catch((error) => error)).message)`
  return (await runProgram(process.execPath, ['--input-type=module', '-e', program], options).done).log
}

const withUser = (user, cluster) => ({ ...plane.kubeconfig({ cluster }), users: [{ name: 'test', user }] })
const fromFile = "kubeconfig.loadFromFile('kube/config')"

test.concurrent('files beside the kubeconfig, and a proxy', async () => {
  const proxy = await startProxy()
  const { cert, key } = await plane.certificateUser()
  const config = withUser(
    { 'client-certificate': 'cert.pem', 'client-key': 'key.pem' },
    { 'certificate-authority-data': undefined, 'certificate-authority': 'ca.pem', 'proxy-url': proxy.url },
  )
  const files = { 'kube/config': config, 'kube/cert.pem': cert, 'kube/key.pem': key, 'kube/ca.pem': plane.ca }
  expect(await waitWith(fromFile, { files }).finally(proxy.close)).toMatch(/^Ready/)
  expect(proxy.tunnels).not.toEqual([])
})

test.concurrent('impersonation', async () => {
  const { token } = await plane.claimUser([{ apiGroups: [''], resources: ['users'], verbs: ['impersonate'] }])
  const files = { 'kube/config': withUser({ token, as: 'nobody' }) }
  expect(await waitWith(fromFile, { files })).toContain('User "nobody" cannot')
})

test.concurrent("a pod's service account", async () => {
  const account = 'pod/var/run/secrets/kubernetes.io/serviceaccount'
  const { hostname, port } = new URL(plane.server)
  const files = { [`${account}/token`]: plane.claimReader().token, [`${account}/ca.crt`]: plane.ca }
  const env = { KUBERNETES_SERVICE_HOST: hostname, KUBERNETES_SERVICE_PORT: port }
  expect(await waitWith("kubeconfig.loadFromCluster('pod')", { files, env })).toMatch(/^Ready/)
})

test.concurrent.each([
  ['a plugin runs', '', /^Ready/],
  [
    'a policy on plugins is refused',
    "kubeconfig.setExecCredentialPluginPolicy({ credentialPluginPolicy: 'DenyAll' })",
    /restricts exec plugins/,
  ],
  [
    'an authenticator is refused',
    'kubeconfig.addAuthenticator({ isAuthProvider: () => true })',
    /authenticator of its own/,
  ],
])('%s', async (_, more, words) => {
  const apiVersion = 'client.authentication.k8s.io/v1'
  const answer = JSON.stringify({ apiVersion, kind: 'ExecCredential', status: { token: plane.claimReader().token } })
  const exec = { apiVersion, command: process.execPath, args: ['-p', JSON.stringify(answer)], interactiveMode: 'Never' }
  expect(await waitWith(`${fromFile}; ${more}`, { files: { 'kube/config': withUser({ exec }) } })).toMatch(words)
})
