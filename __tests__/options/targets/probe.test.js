import { expect, test } from '@jest/globals'
import { parseTargets } from '../../../src/options/targets/lines.js'
import { withProbeInput } from '../../../src/options/targets/probe.js'

const targetOf = (line) => parseTargets(line)[0]

test.each([
  ['--probe', { mode: 'true' }],
  ['--probe=DNS', { mode: 'dns' }],
  ['--probe direct', { mode: 'direct' }],
  ['--probe=false', { mode: 'false' }],
  ['--probe-host A.test. --probe-host b.test,a.test', { mode: 'true', hosts: ['a.test', 'b.test'] }],
  ['--probe-host bücher.test', { hosts: ['xn--bcher-kva.test'] }],
  ['--probe-path /healthz?full=1', { mode: 'true', path: '/healthz?full=1' }],
  ['--expect-status "200, 3XX"', { mode: 'true', statuses: ['200', '3xx'] }],
  ['--expect-text "a, b" --expect-text c', { mode: 'true', texts: ['a, b', 'c'] }],
])('ingress/web %s', (flags, expected) => {
  expect(targetOf(`ingress/web ${flags}`).probe).toMatchObject(expected)
})

test('--probe takes no other word than a mode', () => {
  expect(targetOf('--probe ingress/web')).toMatchObject({ subjects: [{ name: 'web' }], probe: { mode: 'true' } })
})

test('--url drops a fragment', () => {
  expect(targetOf('--url HTTPS://A.test/x?y#z').subjects).toEqual([{ type: 'site', url: 'https://a.test/x?y' }])
})

test.each([
  ['ingress/web --probe=proxy', 'proxied'],
  ['ingress/web --probe-host https://a.test', 'a DNS name alone'],
  ['ingress/web --probe-host *.a.test', 'a DNS name alone'],
  ['ingress/web --probe-host 192.0.2.1', 'a DNS name alone'],
  ['ingress/web --probe-path healthz', 'starts with /'],
  ['ingress/web --expect-status ok', 'not an HTTP status'],
  ['ingress/web --expect-status ,', 'empty'],
  ['ingress/web --expect-text ""', '--expect-text'],
  ['ingress/web --probe=dns --expect-text a', 'no effect'],
  ['ingress/web --probe=false --probe-host a.test', 'no effect'],
  ['ingress/web --probe --for delete', '--for delete'],
  ['--url a.test', 'not a URL'],
  ['--url ftp://a.test', 'not a URL'],
  ['--url https://user:word@a.test', 'cannot hold a credential'],
  ['--url https://a.test --probe-path /x', 'does not apply to --url'],
  ['--url https://a.test --for address', 'does not apply to --url'],
  ['--url https://a.test ingress/web', '--url'],
])('%s is refused', (line, words) => {
  expect(() => parseTargets(line)).toThrow(words)
})

test.each([
  ['false', '', undefined],
  ['true', '', 'true'],
  ['true', '--probe=false', 'false'],
  ['direct', '--probe', 'true'],
  ['direct', '--expect-text a', 'direct'],
  ['false', '--expect-text a', 'true'],
  ['dns', '--probe-host a.test', 'dns'],
  ['dns', '--expect-text a', 'true'],
])('the input %s and the flags "%s" give %s', (input, flags, mode) => {
  expect(withProbeInput(targetOf(`ingress/web ${flags}`), input).probe?.mode).toBe(mode)
})
