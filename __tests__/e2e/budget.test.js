import { expect, test } from '@jest/globals'
import { runAction, sharedPlane } from '../support/index.js'

const plane = sharedPlane()

const MAX_MB = 250
const CAPPED = {
  plane,
  limitMs: 30_000,
  files: { 'peak.cjs': "process.on('exit', () => console.log(`peak: ${process.resourceUsage().maxRSS >> 10} MB`))" },
  env: { NODE_OPTIONS: `--max-old-space-size=${MAX_MB} --require ./peak.cjs` },
}

const configMap = (name, path, data = {}) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name, annotations: { big: data.big, 'pulumi.com/waitFor': path && `jsonpath=${path}` } },
  data: { text: data.text },
})
const times = (count, key) => `[${Array(count).fill(`'${key}'`)}]`
const big = 'é'.repeat(100_000)

async function expectEnd(objects, resources, words) {
  const ns = await plane.api.namespace()
  await ns.createAll(objects)
  const { code, log, outputs } = await runAction({ resources, namespace: ns.name, timeout: '1s' }, CAPPED).done
  expect({ code, ready: outputs.ready, log }).toEqual({ code: 1, ready: 'false', log: expect.stringMatching(words) })
  expect(Number(/peak: (\d+)/.exec(log)[1])).toBeLessThan(MAX_MB)
}

const unions = `{${times(40, 'metadata')}${times(40, 'annotations')}${times(40, 'big')}}`
const doubling = (start) => `--for 'cel=size([${start}]${'.map(a, a + a)'.repeat(13)}[0]) == 0'`

test.concurrent.each([
  ['nested unions over a long annotation', `${unions}=x`, '', /limit of \d+ characters/],
  ['the same in an export', undefined, `--export x=${unions}`, /limit of \d+ characters/],
  ['filters that search the whole object', `{${'..[?$'.repeat(12)}..x${']'.repeat(12)}}`, '', /limit of \d+ values/],
  ['a pattern that backtracks', `{.data[?match(@, '(a+)+b')]}`, '', /limit of 500 ms/],
  ['CEL that doubles a string', undefined, doubling('metadata.annotations.big'), /limit of \d+ characters/],
  ['CEL that doubles a list', undefined, doubling('metadata.annotations.big.split("")'), /limit of \d+ (values|char)/],
])('%s: the run ends with outputs', (_, path, flags, words) =>
  expectEnd([configMap('a', path, { big, text: 'a'.repeat(60) })], `cm/a ${flags}`, words),
)

test.concurrent.each([
  ['counted', `{${times(100, 'data')}[?$${times(90, 'data')}${times(30, 'text')}[0]]}`, 'a'],
  ['timed', `{.data[?match(@, 'a*a*a*a*b')]}`, 'a'.repeat(200)],
])('200 annotations that are each within the limits, %s, cannot hold the run', (_, path, text) => {
  const objects = Array.from({ length: 200 }, (_, index) => configMap(`a${index}`, path, { text }))
  return expectEnd(objects, 'cm --all', /used up their reserve|limit of 500 ms|Timed out/)
})
