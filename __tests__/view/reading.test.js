import { expect, test } from '@jest/globals'
import { Fault } from '../../src/view/fault.js'
import { Reading } from '../../src/view/reading.js'
import { inVirtualTime } from '../gate/simulation/clock.js'

test.each([
  ['a silence', 8000, 16_000],
  ['a silence whose timer ran a little early', 7999.1, 16_000],
  ['a quick fault', 7000, 8000],
])('the patience of the try after %s', async (_, failsAfterMs, idleMs) => {
  const secondTry = (resolve) => {
    const reading = new Reading({ readings: new Set(), wake() {}, dropIdleSockets() {} })
    reading.read = async (attempt) => {
      if (reading.failures > 0) resolve(attempt)
      await new Promise((wake) => setTimeout(wake, failsAfterMs))
      throw new Fault('unreachable', 'no answer')
    }
    reading.start()
  }
  const { value } = await inVirtualTime({ random: () => 0, limitMs: 20_000 }, () => new Promise(secondTry))
  expect(value.idleMs).toBe(idleMs)
})
