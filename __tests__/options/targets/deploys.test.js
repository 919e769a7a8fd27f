import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { matchesPattern } from '../../../src/kinds/helm/listing.js'
import { parseTargets } from '../../../src/options/targets/lines.js'

test.each([
  ['-k a --kustomize=b -k a', [{ path: 'a' }, { path: 'b' }]],
  ['ALL -l app=web', [{ type: 'set', isAll: true, labelSelector: 'app=web' }]],
  ["--helm-release 'Shop-*',db", [{ type: 'releases', pattern: 'shop-*', minCount: 1 }, { type: 'release' }]],
  ['--helm-release shop -A --min-count 2', [{ type: 'releases', pattern: 'shop', allNamespaces: true, minCount: 2 }]],
  ['deploy/web --for delete --drain=false', [{ type: 'object' }]],
])('%s', (line, subjects) => {
  expect(parseTargets(line)[0].subjects).toMatchObject(subjects)
})

test.each([
  ['-k a -R', '--recursive does not apply to a kustomization'],
  ['-k a -f b', 'need a line each'],
  ['all,cm', 'It stands alone'],
  ['all --for condition=Ready', 'takes only ready, address, delete'],
  ['all --latest', '--latest does not apply to "all"'],
  ['--pulumi-stack prod --for delete', 'takes only ready, address.'],
  ['--helm-release shop-?', 'The only wildcard is *'],
  ['--helm-release shop --min-count 2', "--helm-release 'shop-*'"],
  ['--helm-release shop-* --revision 2', 'does not apply to a pattern'],
  ['--helm-release shop --ignore-generation', 'on a line of its own'],
  ['job/migrate --latest', 'It goes with kinds and no names'],
  ['jobs --latest --min-count 2', 'leaves one member'],
  ['jobs --latest --for delete', 'cannot hold together'],
  ['deploy/web --logs', 'use log-lines'],
  ['--helm-release shop --for address --drain', 'Add --for ready'],
  ['svc/web ingress/web --drain', 'has no old pods'],
])('%s is refused', (line, message) => {
  expect(() => parseTargets(line)).toThrow(message)
})

test('a pattern of releases matches as a regular expression would', () => {
  const text = (...letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 })
  fc.assert(
    fc.property(text('a', 'b'), text('a', 'b', '*'), (name, pattern) => {
      expect(matchesPattern(name, pattern)).toBe(new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(name))
    }),
    { seed: 1, numRuns: 2000 },
  )
})
