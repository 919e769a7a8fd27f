import { randomUUID } from 'node:crypto'
import { describe, expect, test } from '@jest/globals'
import { pulumiProvider, pulumiResource, stackExport } from '../sources/fixtures.js'
import { sharedPlane } from '../support/index.js'
import { configMap, endedAs, PASSED, rowsOf } from './deploy-objects.js'
import { allow, GET, scene, warningsOf } from './workloads.js'

const plane = sharedPlane()
const ambient = pulumiProvider('default')
const ELSEWHERE = 'the cluster that Pulumi deployed to'

const entryOf = ({ metadata }, fields) =>
  pulumiResource('core/v1:ConfigMap', `${metadata.namespace}/${metadata.name}`, {
    provider: ambient,
    outputs: { metadata },
    ...fields,
  })

describe("the uids in the state tell the stack's cluster", () => {
  /** Two ConfigMaps, of which the first `differing` have another uid in the state. */
  async function waitWith(differing, { provider = ambient, flags = '', ...options } = {}) {
    const { ns, once } = await scene(plane)
    const live = await ns.createAll([configMap('a'), configMap('b')])
    const entries = live.map(({ metadata }, index) =>
      entryOf({ metadata: index < differing ? { ...metadata, uid: randomUUID() } : metadata }, { provider }),
    )
    return once(`-f state.json ${flags}`, { files: { 'state.json': stackExport([provider, ...entries]) }, ...options })
  }

  test.concurrent.each([0, 1])('%d of 2 differing is normal', async (differing) => {
    const result = await waitWith(differing)
    expect(result).toMatchObject(PASSED)
    expect(warningsOf(result)).toEqual([])
  })

  test.concurrent.each([
    ['no kubeconfig', {}],
    ['only a path', { kubeconfig: '~/.kube/config' }],
    ['only a context', { context: 'test' }],
  ])('none matching is an error where the provider records %s', async (_, settings) => {
    const result = await waitWith(2, { provider: pulumiProvider('k8s', settings) })
    expect(result).toMatchObject(endedAs('error', expect.stringContaining(`is not ${ELSEWHERE}`)))
  })

  test.concurrent.each([
    ['the step', () => ({ kubeconfig: plane.kubeconfig() })],
    ['the provider', () => ({ provider: pulumiProvider('k8s', { kubeconfig: plane.kubeconfig() }) })],
  ])('none matching is a warning where %s gives the kubeconfig', async (_, optionsOf) => {
    const result = await waitWith(2, optionsOf())
    expect(result).toMatchObject(PASSED)
    expect(warningsOf(result)).toEqual([expect.stringContaining(`may not be ${ELSEWHERE}`)])
  })

  test.concurrent('it takes no read of what the line skips', async () => {
    const rules = [{ ...allow(GET, 'configmaps')[0], resourceNames: ['b'] }]
    expect(await waitWith(1, { flags: '--skip cm/a', rules })).toMatchObject(PASSED)
  })
})

describe('a create that a cancelled update left in the state', () => {
  async function waitWith(creating) {
    const { ns, once } = await scene(plane)
    const created = '2026-01-01T00:00:00Z'
    const live = entryOf(await ns.create(configMap('settings')), { created })
    const inputs = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'settings-1a2b', namespace: ns.name } }
    const resource = { ...live, id: undefined, outputs: undefined, created: undefined, inputs, ...creating }
    const state = stackExport([ambient, live], { pending_operations: [{ type: 'creating', resource }] })
    const result = await once('-f state.json', { files: { 'state.json': state } })
    expect(warningsOf(result)).toEqual([expect.stringContaining('pulumi refresh --clear-pending-creates')])
    return result
  }
  const urn = 'urn:pulumi:prod::shop::kubernetes:core/v1:ConfigMap::other'

  test.concurrent.each([
    ['its URN has since been created', {}],
    ['its provider is gone', { urn, provider: `${ambient.urn}::earlier` }],
  ])('is left out where %s', async (_, creating) => {
    const result = await waitWith(creating)
    expect(result).toMatchObject(PASSED)
    expect(Object.keys(rowsOf(result))).toEqual(['ConfigMap/settings'])
  })

  test.concurrent.each([
    ['nothing has superseded it', { urn }],
    ['it was to replace the one that is there', { created: '2026-01-01T00:00:00Z' }],
  ])('is waited for where %s', async (_, creating) => {
    expect(await waitWith(creating)).toMatchObject(endedAs('timeout', expect.stringContaining('settings-1a2b')))
  })
})
