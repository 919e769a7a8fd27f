import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { Fault } from '../../src/view/fault.js'
import { eachEvent, jsonOf } from '../../src/cluster/replies.js'

const RUNS = { seed: 7, numRuns: Number(process.env.KUBE_AWAIT_FUZZ ?? 300) }

const replyOf = (chunks, status = 200) => ({
  status,
  body: (async function* () {
    yield* chunks
  })(),
})

function cutAt(text, places) {
  const ends = [...places.map((place) => place % (text.length + 1)).sort((a, b) => a - b), text.length]
  return ends.map((end, index) => text.slice(ends[index - 1] ?? 0, end))
}

async function eventsIn(chunks) {
  const events = []
  const error = await eachEvent(replyOf(chunks), (event) => events.push(JSON.stringify(event))).catch(
    (thrown) => thrown,
  )
  return { events, error }
}

const lines = fc.array(
  fc
    .record({ type: fc.string({ unit: 'binary' }), object: fc.jsonValue({ maxDepth: 2 }) })
    .map((one) => JSON.stringify(JSON.parse(JSON.stringify(one)))),
  { minLength: 1, maxLength: 5 },
)

test('a watch gives the same events however it is cut into chunks', async () => {
  await fc.assert(
    fc.asyncProperty(lines, fc.array(fc.nat()), fc.constantFrom('\n', '\r\n', '\n\n'), async (events, places, end) => {
      expect(await eventsIn(cutAt(events.join(end) + end, places))).toEqual({ events, error: undefined })
    }),
    RUNS,
  )
})

test('a watch that ends inside an event gives those before it, then a fault', async () => {
  await fc.assert(
    fc.asyncProperty(lines, fc.nat(), async (events, place) => {
      const [last, whole] = [events.at(-1), events.slice(0, -1)]
      const found = await eventsIn([...whole.map((line) => `${line}\n`), last.slice(0, 1 + (place % last.length))])
      expect(found).toEqual({ events: whole, error: expect.any(Fault) })
    }),
    RUNS,
  )
})

test('any other text is a fault that does not quote it', async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary' }), async (text) => {
      const { error } = await eventsIn([`hunter2${text}\n`])
      expect(error).toBeInstanceOf(Fault)
      expect(error.message).not.toContain('hunter2')
    }),
    RUNS,
  )
})

test.each([
  ['a rejected token', 401, '{}', 'credential'],
  ['a missing permission', 403, '{"message":"forbidden"}', 'forbidden'],
  ['a bad selector', 400, '{"message":"field label not supported"}', 'fatal'],
  ['load', 429, 'Too many requests', 'server'],
  ["a proxy's page", 502, '<html>', 'server'],
  ['a login page', 200, '<html>', 'server'],
  ['a webhook that is down', 500, '{"message":"conversion webhook for a/v1, Kind=B failed"}', 'backend'],
])('the fault for %s', async (_, status, body, type) => {
  await expect(jsonOf(replyOf([body], status))).rejects.toMatchObject({ type })
})
