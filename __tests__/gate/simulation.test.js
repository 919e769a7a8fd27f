import { describe, expect, test } from '@jest/globals'
import { describeHistory, play, randomHistory } from './simulation/history.js'
import { WAYS } from './simulation/network.js'
import { serviceOf } from './simulation/objects.js'
import { violationOf } from './simulation/oracle.js'

const HISTORIES = Number(process.env.KUBE_AWAIT_HISTORIES ?? 1500)

/** Where nothing fails outright, a failure is the grace's. */
function kindOfEnding({ changes }, ending) {
  const outcome = ending?.value.outcome
  return outcome === 'failed' && !changes.some(({ state }) => ['failed', 'invalid'].includes(state)) ? 'stuck' : outcome
}

test(
  `${HISTORIES} random histories of changes and faults end rightly and in time`,
  async () => {
    const endings = new Set()
    const violations = []
    for (let seed = 1; seed <= HISTORIES; seed++) {
      const history = randomHistory(seed)
      const ending = await play(history)
      const violation = violationOf(history, ending)
      const details = () => (violations.length < 3 ? `\n${describeHistory(history, ending)}` : '')
      if (violation) violations.push(`seed ${seed}: ${violation}${details()}`)
      endings.add(kindOfEnding(history, ending))
    }
    expect(violations).toEqual([])
    expect([...endings].sort()).toEqual(['error', 'failed', 'ready', 'stuck', 'timeout'])
  },
  HISTORIES * 400,
)

test.each(Object.keys(WAYS))('over %s, a seed gives the same ending at the same instant', async (way) => {
  for (let seed = 1; seed <= 4; seed++) {
    const history = { ...randomHistory(seed), way }
    const [one, other] = [await play(history), await play(history)]
    expect([other.at, other.value.message]).toEqual([one.at, one.value.message])
  }
})

describe('the course of a wait, in virtual time', () => {
  const a = { plural: 'widgets', name: 'a' }
  const b = { plural: 'gadgets', name: 'b' }
  const certificate = { plural: 'certificates', name: 'tls' }
  const c = { plural: 'widgets', name: 'c' }
  const web = { plural: 'deployments', name: 'web' }
  const db = { plural: 'statefulsets', name: 'db' }
  const worker = { ...db, isUnprobed: true }
  const migrate = { plural: 'jobs', name: 'migrate' }
  const app = (...members) => ({ plural: 'kustomizations', name: 'app', members })
  const widgets = { plurals: ['widgets'] }
  const HOUR = 3_600_000
  const is = (object, state, at = 0) => ({ ...object, state, at })
  const script = ({ timing, ...rest }) => ({
    lines: [a, b],
    faults: [],
    access: ['get', 'list', 'watch'],
    latencyMs: 2,
    timing: { timeoutMs: 10_000, stableForMs: 0, failFast: true, failureGraceMs: 1000, ...timing },
    ...rest,
  })

  async function expectEnding({ ends, ...history }) {
    const { value, at } = await play(script(history))
    expect([value.outcome, Math.round(at / 1000)]).toEqual(ends)
  }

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
      lines: [{ ...a, timeoutMs: 1000 }, b],
      timing: { failFast: false },
      changes: [is(a, 'pending'), is(b, 'pending'), is(a, 'ready', 3000), is(b, 'ready', 5000)],
      ends: ['timeout', 5],
    },
    {
      name: "a line's timeout bounds a stretch, not the sum",
      lines: [{ ...a, timeoutMs: 3000 }, b],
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
      lines: [{ ...a, timeoutMs: 20_000 }, b],
      changes: [is(a, 'pending'), is(b, 'ready'), is(a, 'ready', 15_000)],
      ends: ['ready', 15],
    },
    {
      name: "an outage does not use up a ready line's timeout",
      lines: [{ ...a, timeoutMs: 1000 }, b],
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
      lines: [{ ...a, wantedGone: true }, b],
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
      lines: [a, certificate],
      changes: [is(a, 'pending'), is(certificate, 'pending')],
      ends: ['timeout', 600],
    },
    {
      name: "the default does not cut a certificate's 60 minutes",
      timing: { timeoutMs: undefined },
      lines: [a, certificate],
      changes: [is(a, 'ready'), is(certificate, 'pending')],
      ends: ['timeout', 3600],
    },
    {
      name: 'what breaks late in the wait for a certificate has its 10 minutes again',
      timing: { timeoutMs: undefined },
      lines: [a, certificate],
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
        ...Array.from({ length: 50 }, (_, index) => is(b, index % 2 ? 'absent' : 'pending', 1000 + index)),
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
    {
      name: 'a set waits for its count, and not for a member that has left',
      lines: [{ ...widgets, minCount: 2 }],
      changes: [is(a, 'ready'), is(c, 'pending', 1000), is(c, 'absent', 2000), is({ ...c, name: 'd' }, 'ready', 4000)],
      ends: ['ready', 4],
    },
    {
      name: 'a member whose deletion may be newer than another read has that read repeated',
      lines: [widgets, b],
      access: ['list'],
      faults: [{ type: 'slow', plural: 'widgets', from: 1900, until: 2500 }],
      changes: [
        is(a, 'ready'),
        is(b, 'pending'),
        is(c, 'ready'),
        is(c, 'pending', 1500),
        is(b, 'ready', 1600),
        is(b, 'pending', 2200),
        is(c, 'absent', 2300),
      ],
      ends: ['timeout', 10],
    },
    {
      name: 'a member that is skipped, or behind a shallow line, is not awaited',
      lines: [
        { ...app(), skips: [a] },
        { ...app(), isShallow: true },
      ],
      changes: [is(app(a, b), 'ready'), is(a, 'failed'), is(b, 'pending'), is(b, 'ready', 3000)],
      ends: ['ready', 3],
    },
    {
      name: 'a member that takes the place of another is awaited instead',
      lines: [app()],
      changes: [
        is(app(a), 'ready'),
        is(a, 'pending'),
        is(b, 'pending'),
        is(app(b), 'ready', 1000),
        is(b, 'ready', 3000),
      ],
      ends: ['ready', 3],
    },
    {
      name: 'a member that one line skips is still awaited for another',
      lines: [{ ...app(), skips: [a] }, widgets],
      changes: [is(app(a, b), 'ready'), is(a, 'pending'), is(b, 'ready'), is(a, 'ready', 3000)],
      ends: ['ready', 3],
    },
    {
      name: 'a parent gets the longer timeout of its certificate',
      lines: [app()],
      timing: { timeoutMs: undefined },
      changes: [is(app(certificate), 'pending'), is(certificate, 'ready'), is(app(certificate), 'ready', 700_000)],
      ends: ['ready', 700],
    },
    {
      name: 'a Service in front of a stuck workload does not hold back the grace',
      lines: [web, serviceOf(web)],
      changes: [is(web, 'pending'), is(serviceOf(web), 'ready'), is(web, 'pulling', 2000)],
      ends: ['failed', 3],
    },
    {
      name: 'two stuck workloads do not wait for each other',
      lines: [web, db],
      changes: [is(web, 'pulling'), is(db, 'pulling')],
      ends: ['failed', 1],
    },
    {
      name: 'an invalid image fails at once, whatever is on its way',
      lines: [web, migrate],
      changes: [is(web, 'pending'), is(migrate, 'pending'), is(web, 'invalid', 2000)],
      ends: ['failed', 2],
    },
    {
      name: 'the grace starts when the last Job is done',
      lines: [web, migrate],
      changes: [is(web, 'pulling'), is(migrate, 'pending'), is(migrate, 'ready', 5000)],
      ends: ['failed', 6],
    },
    {
      name: 'a crash loop fails only once it has restarted again',
      lines: [db],
      changes: [is({ ...db, restarts: 1 }, 'crashing'), is({ ...db, restarts: 2 }, 'crashing', 7000)],
      ends: ['failed', 7],
    },
    {
      name: 'a crash loop without a probe does not pass between its crashes, nor get a new grace',
      lines: [db],
      timing: { timeoutMs: 60_000, failureGraceMs: 20_000 },
      changes: [1, 2, 3].flatMap((restarts) => [
        is({ ...worker, restarts }, 'crashing', (restarts - 1) * 12_000),
        is({ ...worker, restarts: restarts + 1 }, 'ready', restarts * 12_000 - 2000),
      ]),
      ends: ['failed', 20],
    },
    {
      name: 'a crash loop without a probe passes once a run has lasted',
      lines: [db],
      changes: [is({ ...worker, restarts: 1 }, 'crashing'), is({ ...worker, restarts: 2 }, 'ready', 3000)],
      ends: ['ready', 13],
    },
    {
      name: 'a crash loop with a probe passes as soon as it is ready',
      lines: [db],
      changes: [is({ ...db, restarts: 1 }, 'crashing'), is({ ...db, restarts: 2 }, 'ready', 3000)],
      ends: ['ready', 3],
    },
    {
      name: 'what reports an error does not hold the grace back',
      lines: [db, b],
      changes: [is(db, 'pulling'), is(b, 'pending'), is(b, 'erring', 3000)],
      ends: ['failed', 4],
    },
    {
      name: 'an error that clears within the grace holds it back again',
      lines: [db, b],
      changes: [is(db, 'pulling'), is(b, 'erring'), is(b, 'pending', 500), is(b, 'ready', 5000), is(db, 'ready', 5500)],
      ends: ['ready', 6],
    },
    {
      name: 'the first read of a new member does not start the grace again',
      lines: [db, { plurals: ['kustomizations'] }],
      timing: { failureGraceMs: 3000 },
      changes: [is(db, 'pulling'), is(b, 'ready'), is(app(), 'ready'), is(app(b), 'ready', 2000)],
      ends: ['failed', 3],
    },
    {
      name: '501 stuck Deployments fail after the grace',
      lines: [{ plurals: ['deployments'] }],
      changes: Array.from({ length: 501 }, (_, index) => is({ ...web, name: `web-${index}` }, 'pulling')),
      ends: ['failed', 1],
    },
    {
      name: 'no grace runs while the pods cannot be read',
      lines: [db],
      timing: { timeoutMs: 60_000, failureGraceMs: 3000 },
      faults: [{ type: 'reset', plural: 'pods', from: 1000, until: 30_000 }],
      changes: [is(db, 'pulling'), is(db, 'pending', 2000), is(db, 'ready', 20_000)],
      ends: ['ready', 20],
    },
    {
      name: 'a pod that heals behind a silent watch is found by the last read',
      lines: [db],
      timing: { failureGraceMs: 3000 },
      faults: [{ type: 'silent', plural: 'pods', from: 1000, until: 1100 }],
      changes: [is(db, 'pulling'), is(db, 'pending', 2000), is(db, 'ready', 6000)],
      ends: ['ready', 6],
    },
    {
      name: 'a running Job that is deleted fails after the grace',
      lines: [migrate],
      changes: [is(migrate, 'pending'), is(migrate, 'absent', 2000)],
      ends: ['failed', 3],
    },
    {
      name: 'a Job that is removed as it completes has passed',
      lines: [migrate],
      changes: [is(migrate, 'pending'), is(migrate, 'ready', 2000), is(migrate, 'absent', 2000)],
      ends: ['ready', 2],
    },
    {
      name: 'a deletion that a shared list may hide has the other reads repeated',
      lines: [...['a', 'c', 'd', 'e'].map((name) => ({ ...a, name, wantedGone: true })), b],
      faults: [{ type: 'slow', plural: 'widgets', from: 0, until: 500 }],
      changes: [
        is(a, 'ready'),
        is({ ...a, name: 'stranger' }, 'ready'),
        is(b, 'ready'),
        is(b, 'pending', 200),
        is(a, 'absent', 300),
      ],
      ends: ['timeout', 10],
    },
    {
      name: "a failure does not rest on a first read that grew old while another of its set's was slow",
      lines: [{ plurals: ['widgets', 'gadgets'] }],
      faults: [{ type: 'slow', plural: 'gadgets', from: 0, until: 4000 }],
      changes: [is(a, 'failed'), is(b, 'ready'), is(a, 'ready', 500)],
      ends: ['ready', 4],
    },
    {
      name: 'a first read of a set that may hide a deletion has the other reads repeated',
      lines: [widgets, b],
      faults: [{ type: 'slow', plural: 'widgets', from: 0, until: 500 }],
      changes: [is(a, 'ready'), is(c, 'pending'), is(b, 'ready'), is(b, 'pending', 200), is(c, 'absent', 300)],
      ends: ['timeout', 10],
    },
    {
      name: "a timeout does not rest on a first read that grew old while another of its set's was slow",
      lines: [{ plurals: ['widgets', 'gadgets'] }],
      timing: { timeoutMs: 2000 },
      faults: [{ type: 'slow', plural: 'gadgets', from: 0, until: 4000 }],
      changes: [is(a, 'pending'), is(b, 'ready'), is(a, 'ready', 500)],
      ends: ['ready', 4],
    },
    {
      name: 'a ready object that fails is not left until the end of a long wait',
      timing: { timeoutMs: HOUR },
      changes: [is(a, 'pending'), is(b, 'ready'), is(b, 'failed', 2000)],
      ends: ['failed', 5],
    },
    {
      name: 'a finished Job whose next run fails and goes does not pass as the first',
      lines: [a, migrate],
      changes: [
        is(a, 'pending'),
        is(migrate, 'ready'),
        is(migrate, 'absent', 1000),
        is(migrate, 'pending', 2000),
        is(migrate, 'failed', 3000),
        is(migrate, 'absent', 3500),
        is(a, 'ready', 5000),
      ],
      ends: ['failed', 3],
    },
    {
      name: 'a Job that meets its condition while it runs is not judged by that state once it has failed and gone',
      lines: [a, { ...migrate, condition: 'jsonpath={.status.active}=1' }],
      changes: [
        is(a, 'pending'),
        is(migrate, 'pending'),
        is(migrate, 'failed', 2000),
        is(migrate, 'absent', 2100),
        is(a, 'ready', 4000),
      ],
      ends: ['failed', 2],
    },
    {
      name: 'nor where it is polled, and its end is never seen',
      lines: [a, { ...migrate, condition: 'jsonpath={.status.active}=1' }],
      access: ['list'],
      changes: [
        is(a, 'pending'),
        is(migrate, 'pending'),
        is(migrate, 'failed', 2300),
        is(migrate, 'absent', 2400),
        is(a, 'ready', 2500),
      ],
      ends: ['failed', 4],
    },
  ])('$name', expectEnding)

  async function expectRecovery(until, way) {
    const changes = [is(a, 'pending'), is(b, 'ready'), is(a, 'ready', 2000)]
    const faults = [{ type: 'lost', from: 1000, until }]
    const { value, at } = await play(script({ timing: { timeoutMs: HOUR }, faults, changes, way }))
    expect(value.outcome).toBe('ready')
    expect(at - until).toBeLessThan(10_100)
  }

  test('the end of a long silence is noticed within one try', async () => {
    for (let until = 50_000; until < 150_000; until += 7000) await expectRecovery(until)
  })

  describe.each(Object.keys(WAYS))('over %s', (way) => {
    test('the end of a long silence is noticed within one try', () => expectRecovery(57_000, way))

    test.each([
      ['plain, and cut later than its head', { isGzipped: false, latencyMs: 100 }],
      ['packed, and cut in the packet of its head', { isGzipped: true, latencyMs: 2 }],
    ])('a list that is always %s, is named as cut', async (_, rest) => {
      const faults = [{ type: 'cut', plural: 'widgets', from: 0, until: HOUR }]
      for (const seed of [1, 2, 3]) {
        const history = { timing: { timeoutMs: 2000 }, lines: [a], faults, changes: [is(a, 'ready')], way, seed }
        const { value, at } = await play(script({ ...history, ...rest }))
        expect([value.error ?? value.message, at < 8000]).toEqual([expect.stringContaining('connection was cut'), true])
      }
    })

    test.each([false, true])('every page of a long list counts (packed: %s)', async (isGzipped) => {
      const changes = Array.from({ length: 9 }, (_, index) => is({ ...migrate, name: `job-${index}` }, 'ready'))
      const lines = [{ plurals: ['jobs'], minCount: 9 }]
      await expectEnding({ lines, changes, way, isGzipped, pageSize: 2, ends: ['ready', 0] })
    })

    test('a connection that waits 20 s for a list is not taken as dead', async () => {
      const faults = [{ type: 'sluggish', plural: 'widgets', from: 0, until: HOUR, delayMs: 20_000 }]
      const history = { timing: { timeoutMs: 200_000 }, lines: [a], faults, changes: [is(a, 'ready')], way }
      expect((await play(script(history))).value.outcome).toBe('ready')
    })
  })

  test.each(['busy', 'broken', 'silent'])('a cluster that is %s for one kind alone has answered', async (type) => {
    const faults = [{ type, plural: 'deployments', from: 0, until: 90_000 }]
    const { value } = await play(
      script({ timing: { timeoutMs: HOUR }, lines: [web], faults, changes: [is(web, 'ready')] }),
    )
    expect(value.outcome).toBe('ready')
  })

  test('slow reads of what is ready do not keep a pass from ending', async () => {
    const faults = [{ type: 'sluggish', from: 1000, until: HOUR, delayMs: 10_000 }]
    const changes = [
      is(a, 'pending'),
      ...[b, web, db, certificate].map((one) => is(one, 'ready')),
      is(a, 'ready', 2000),
    ]
    const lines = [a, b, web, db, certificate]
    const { value, at } = await play(script({ timing: { timeoutMs: HOUR }, lines, faults, changes }))
    expect([value.outcome, at < 30_000]).toEqual(['ready', true])
  })

  test.each([
    ['', Infinity],
    [', though a second request at once gets 429', 1],
  ])('a list that takes 20 s to begin is read in the end%s', async (_, seats) => {
    const faults = [{ type: 'sluggish', plural: 'widgets', from: 0, until: HOUR / 2, delayMs: 20_000, seats }]
    const changes = [is(a, 'ready')]
    const { value, at } = await play(script({ timing: { timeoutMs: HOUR }, lines: [a], faults, changes }))
    expect([value.outcome, at < HOUR / 2]).toEqual(['ready', true])
  })

  test('a reminder with the time left comes every 30 seconds', async () => {
    const left = []
    const onProgress = ({ reminder, remainingMs }) => reminder && left.push(Math.round(remainingMs / 1000))
    await play(script({ timing: { timeoutMs: 80_000 }, changes: [is(a, 'pending'), is(b, 'ready')], onProgress }))
    expect(left).toEqual([50, 20])
  })
})
