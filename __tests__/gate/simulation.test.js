import { describe, expect, test } from '@jest/globals'
import { play, randomHistory, violationOf } from './simulation/history.js'

const HISTORIES = Number(process.env.KUBE_AWAIT_HISTORIES ?? 2000)

test(
  `${HISTORIES} random histories of changes and faults end rightly and in time`,
  async () => {
    const outcomes = new Set()
    const violations = []
    for (let seed = 1; seed <= HISTORIES; seed++) {
      const history = randomHistory(seed)
      const ending = await play(history)
      const violation = violationOf(history, ending)
      if (violation) violations.push(`seed ${seed}: ${violation}`)
      outcomes.add(ending?.value.outcome)
    }
    expect(violations).toEqual([])
    expect([...outcomes].sort()).toEqual(['error', 'failed', 'ready', 'timeout'])
  },
  HISTORIES * 100,
)

describe('the course of a wait, in virtual time', () => {
  const a = { plural: 'widgets', name: 'a' }
  const b = { plural: 'gadgets', name: 'b' }
  const certificate = { plural: 'certificates', name: 'tls' }
  const HOUR = 3_600_000
  const is = (object, state, at = 0) => ({ ...object, state, at })
  const script = ({ timing, ...rest }) => ({
    objects: [a, b],
    faults: [],
    access: ['get', 'list', 'watch'],
    latencyMs: 2,
    timing: { timeoutMs: 10_000, stableForMs: 0, failFast: true, failureGraceMs: 1000, ...timing },
    ...rest,
  })

  test.each([
    {
      name: 'one is ready and breaks before the other is ready',
      changes: [is(a, 'pending'), is(b, 'ready'), is(b, 'pending', 1000), is(a, 'ready', 2000)],
      ends: ['timeout', 10],
    },
    {
      name: 'a failure ends the wait at once',
      changes: [is(a, 'pending'), is(b, 'pending'), is(b, 'failed', 3000)],
      ends: ['failed', 3],
    },
    {
      name: 'without fail-fast, the others are still waited for',
      timing: { failFast: false },
      changes: [is(a, 'pending'), is(b, 'failed'), is(a, 'ready', 4000)],
      ends: ['failed', 4],
    },
    {
      name: "without fail-fast, a line's timeout counts though it gets ready later",
      objects: [{ ...a, timeoutMs: 1000 }, b],
      timing: { failFast: false },
      changes: [is(a, 'pending'), is(b, 'pending'), is(a, 'ready', 3000), is(b, 'ready', 5000)],
      ends: ['timeout', 5],
    },
    {
      name: "a line's timeout bounds a stretch, not the sum",
      objects: [{ ...a, timeoutMs: 3000 }, b],
      changes: [
        is(a, 'pending'),
        is(b, 'pending'),
        is(a, 'ready', 2000),
        is(a, 'pending', 5000),
        is(a, 'ready', 7000),
        is(b, 'ready', 8000),
      ],
      ends: ['ready', 8],
    },
    {
      name: "a line's timeout may be longer than the step's",
      objects: [{ ...a, timeoutMs: 20_000 }, b],
      changes: [is(a, 'pending'), is(b, 'ready'), is(a, 'ready', 15_000)],
      ends: ['ready', 15],
    },
    {
      name: "an outage does not use up a ready line's timeout",
      objects: [{ ...a, timeoutMs: 1000 }, b],
      timing: { timeoutMs: 60_000 },
      faults: [{ type: 'refused', from: 1000, until: 20_000 }],
      changes: [is(a, 'ready'), is(b, 'pending'), is(b, 'ready', 30_000)],
      ends: ['ready', 30],
    },
    {
      name: 'a break that is over within one packet starts stable-for again',
      timing: { stableForMs: 3000 },
      changes: [is(a, 'ready'), is(b, 'ready'), is(b, 'pending', 2000), is(b, 'ready', 2000)],
      ends: ['ready', 5],
    },
    {
      name: 'a timeout of 0 with stable-for checks once and holds',
      timing: { timeoutMs: 0, stableForMs: 3000 },
      changes: [is(a, 'ready'), is(b, 'ready')],
      ends: ['ready', 3],
    },
    {
      name: 'a cluster that was never reached is given up after a minute',
      timing: { timeoutMs: Infinity },
      faults: [{ type: 'refused', from: 0, until: Infinity }],
      changes: [is(a, 'ready'), is(b, 'ready')],
      ends: ['error', 60],
    },
    {
      name: 'a change behind a silent watch is found by the last read',
      timing: { timeoutMs: 3000 },
      faults: [{ type: 'silent', from: 1000, until: 1100 }],
      changes: [is(a, 'pending'), is(b, 'ready'), is(a, 'ready', 2000)],
      ends: ['ready', 3],
    },
    {
      name: 'a break behind a silent watch is found by the confirming read',
      timing: { timeoutMs: 5000 },
      faults: [{ type: 'silent', plural: 'gadgets', from: 1000, until: 1100 }],
      changes: [is(a, 'pending'), is(b, 'ready'), is(b, 'pending', 1500), is(a, 'ready', 2000)],
      ends: ['timeout', 5],
    },
    {
      name: 'two reads that show different moments are repeated',
      faults: [{ type: 'slow', plural: 'widgets', from: 0, until: 500 }],
      changes: [is(a, 'pending'), is(b, 'ready'), is(b, 'pending', 200), is(a, 'ready', 300)],
      ends: ['timeout', 10],
    },
    {
      name: 'a deletion that may be newer than another read has that read repeated',
      objects: [{ ...a, wantedGone: true }, b],
      faults: [{ type: 'slow', plural: 'widgets', from: 0, until: 500 }],
      changes: [is(a, 'ready'), is(b, 'ready'), is(b, 'pending', 200), is(a, 'absent', 300)],
      ends: ['timeout', 10],
    },
    {
      name: 'a read that has grown old while another was slow is repeated',
      faults: [{ type: 'slow', plural: 'widgets', from: 0, until: 3000 }],
      changes: [is(a, 'ready'), is(b, 'ready'), is(b, 'pending', 200)],
      ends: ['timeout', 10],
    },
    {
      name: 'an outage starts stable-for again',
      timing: { stableForMs: 5000 },
      faults: [{ type: 'broken', from: 2000, until: 2900 }],
      changes: [is(a, 'ready'), is(b, 'ready')],
      ends: ['ready', 8],
    },
    {
      name: 'an hour of outage does not end a wait without a limit',
      timing: { timeoutMs: Infinity },
      faults: [{ type: 'refused', from: 1000, until: HOUR }],
      changes: [is(a, 'pending'), is(b, 'ready'), is(a, 'ready', HOUR + 5000)],
      ends: ['ready', 3605],
    },
    {
      name: 'the default is 10 minutes',
      timing: { timeoutMs: undefined },
      objects: [a, certificate],
      changes: [is(a, 'pending'), is(certificate, 'pending')],
      ends: ['timeout', 600],
    },
    {
      name: "the default does not cut a certificate's 60 minutes",
      timing: { timeoutMs: undefined },
      objects: [a, certificate],
      changes: [is(a, 'ready'), is(certificate, 'pending')],
      ends: ['timeout', 3600],
    },
    {
      name: 'what breaks late in the wait for a certificate has its 10 minutes again',
      timing: { timeoutMs: undefined },
      objects: [a, certificate],
      changes: [
        is(a, 'ready'),
        is(certificate, 'pending'),
        is(a, 'pending', 900_000),
        is(certificate, 'ready', 1_000_000),
        is(a, 'ready', 1_400_000),
      ],
      ends: ['ready', 1400],
    },
    {
      name: 'states from long ago are not replayed over the last read',
      timing: { timeoutMs: 8000 },
      latencyMs: 40,
      seed: 1,
      faults: [{ type: 'silent', plural: 'widgets', from: 0, until: 1000 }],
      changes: [
        is(a, 'ready'),
        is(b, 'ready'),
        ...Array.from({ length: 50 }, (_, index) => is(b, 'pending', 1000 + index)),
        is(b, 'ready', 2000),
      ],
      ends: ['ready', 8],
    },
    {
      name: 'a refusal that lasts is an error long before the timeout',
      timing: { timeoutMs: 60_000 },
      access: [],
      changes: [is(a, 'ready'), is(b, 'ready')],
      ends: ['error', 10],
    },
  ])('$name', async ({ ends, ...history }) => {
    const { value, at } = await play(script(history))
    expect([value.outcome, Math.round(at / 1000)]).toEqual(ends)
  })

  test('a reminder with the time left comes every 30 seconds', async () => {
    const left = []
    const onProgress = ({ reminder, remainingMs }) => reminder && left.push(Math.round(remainingMs / 1000))
    await play(script({ timing: { timeoutMs: 80_000 }, changes: [is(a, 'pending'), is(b, 'ready')], onProgress }))
    expect(left).toEqual([50, 20])
  })
})
