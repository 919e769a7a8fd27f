import { expect, test } from '@jest/globals'
import { rowOf } from '../../src/gate/rows.js'
import { findingOn } from '../../src/kinds/findings.js'
import { pending } from '../../src/model/verdict.js'

test.each([
  ['kubectl get pods', "See: kubectl get pods --context 'us east'"],
  ['helm history web', "See: helm history web --kube-context 'us east'"],
])('where a run spans clusters, "%s" names its context and not its provider', (command, nextStep) => {
  const cluster = { connection: { label: 'us east' } }
  const ref = { group: 'apps', kind: 'Deployment', namespace: 'shop', name: 'web' }
  const status = { verdict: pending('waiting'), findings: [findingOn(ref, 'broken', { advice: 'See', command })] }
  const context = { start: 0, clusterNames: new Map([[cluster, 'provider']]), statusOf: () => status }
  const row = rowOf({ check: { ref, cluster } }, context)
  expect(row).toMatchObject({ group: 'apps', cluster: 'provider', findings: [{ nextStep }] })
})
