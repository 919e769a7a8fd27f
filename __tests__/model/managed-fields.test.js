import { expect, test } from '@jest/globals'
import { dropManagedFields, unansweredEditOf } from '../../src/model/managed-fields.js'

const second = (number) => Date.UTC(2025, 0, 1, 0, 0, number)
const wrote = (time, ...fields) => ({
  time: new Date(time).toISOString(),
  fieldsV1: Object.fromEntries(fields.map((field) => [`f:${field}`, {}])),
})
const objectWith = (managedFields, generation = 2) => ({ metadata: { generation, managedFields } })

test.each([
  ['a spec after the status', [wrote(second(5), 'metadata', 'spec'), wrote(second(1), 'status')], second(5)],
  ['a spec and a status in one second', [wrote(second(5), 'spec'), wrote(second(5), 'status')], second(5)],
  ['the last of two editors', [wrote(second(7), 'spec'), wrote(second(3), 'spec')], second(7)],
  ['a kind with its settings outside spec', [wrote(second(5), 'config')], second(5)],
  ['a status after the spec', [wrote(second(5), 'spec'), wrote(second(6), 'status')], undefined],
  ['a later label', [wrote(second(1), 'spec'), wrote(second(2), 'status'), wrote(second(3), 'metadata')], undefined],
  ['a controller that writes the whole object', [wrote(second(5), 'spec', 'status')], undefined],
  ['entries without a time', [{ fieldsV1: { 'f:spec': {} } }, null], undefined],
  ['no entries', undefined, undefined],
])('%s', (_, entries, edit) => {
  const object = objectWith(entries)
  expect(unansweredEditOf(object)).toBe(edit)
  dropManagedFields(object)
  expect(unansweredEditOf(object)).toBe(edit)
  expect(Reflect.ownKeys(object.metadata)).toEqual(['generation'])
})

test('the first spec is no edit', () => {
  expect(unansweredEditOf(objectWith([wrote(second(5), 'spec')], 1))).toBeUndefined()
})

test("an edit is never in the future, whatever the server's clock says", () => {
  const object = objectWith([wrote(Date.now() + 3_600_000, 'spec')])
  dropManagedFields(object)
  expect(unansweredEditOf(object)).toBeLessThanOrEqual(Date.now())
})
