import { expect, test } from '@jest/globals'
import { assess } from '../../src/kinds/assess.js'
import { asObserved, unansweredEdit } from '../../src/kinds/generation.js'
import { readyDeployment } from '../support/objects.js'

const EDITED = Date.parse('2025-01-01T00:00:00Z')
const write = (field, time) => ({ time: new Date(time).toISOString(), fieldsV1: { [`f:${field}`]: {} } })

test.each([
  ['holds a status from before an edit', 1, EDITED - 1000, 5000, 'pending'],
  ['for ten seconds at most', 1, EDITED - 1000, 10_000, undefined],
  ['believes a status that was written since', 1, EDITED + 1000, 5000, undefined],
  ['believes one that names the generation after all', 2, EDITED - 1000, 5000, undefined],
])('--ignore-generation %s', (_, observedGeneration, answeredAt, ageMs, state) => {
  const metadata = { generation: 2, managedFields: [write('spec', EDITED), write('status', answeredAt)] }
  const view = { hasPassed: (moment) => moment <= EDITED + ageMs }
  expect(unansweredEdit({ metadata, status: { observedGeneration } }, view)?.state).toBe(state)
})

test('every generation in a status is taken for the present one, in its own type', () => {
  const statusAt = (seen) => ({
    observedGeneration: `${seen}`,
    parents: [{ conditions: [{ observedGeneration: seen }] }],
  })
  expect(asObserved({ metadata: { generation: 3 }, status: statusAt(1) }).status).toEqual(statusAt(3))
})

test('a ready Deployment says how many pods are still shutting down, where its status tells', () => {
  const web = readyDeployment('web')
  expect(assess({ ...web, status: { ...web.status, terminatingReplicas: 2 } })).toMatchObject({
    state: 'ready',
    reason: '1 of 1 replica available; 2 pods still shutting down',
  })
})
