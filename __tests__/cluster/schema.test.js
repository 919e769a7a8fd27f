import { expect, test } from '@jest/globals'
import { statusSchemaOf } from '../../src/cluster/discovery/schema.js'

const OPEN = { 'x-kubernetes-preserve-unknown-fields': true }
const withStatus = (status, root) => ({ type: 'object', properties: { metadata: {}, spec: {}, status }, ...root })

test.each([
  ['a status with fields', withStatus({ type: 'object', properties: { phase: {} } }), 'declared'],
  ['a status that keeps any field', withStatus({ type: 'object', ...OPEN }), 'declared'],
  ['a status that is a map', withStatus({ type: 'object', additionalProperties: { type: 'string' } }), 'declared'],
  ['a status that is a word', withStatus({ type: 'string' }), 'declared'],
  ['a status by reference', withStatus({ allOf: [{ $ref: '#/components/schemas/Status' }] }), 'declared'],
  ['a status without fields', withStatus({ type: 'object' }), 'none'],
  ['a status without fields, in an open object', withStatus({ type: 'object' }, OPEN), 'none'],
  ['no status', withStatus(undefined), 'none'],
  ['no status, in an open object', withStatus(undefined, OPEN), 'open'],
  ['no schema', { type: 'object' }, 'open'],
])('%s', (_, schema, answer) => {
  expect(statusSchemaOf(schema)).toBe(answer)
})
