import { expect, test } from '@jest/globals'
import { loadAll } from 'js-yaml'
import { rolesFor } from '../../src/cluster/role.js'

const pods = { group: '', plural: 'pods', namespace: 'shop' }
const rule = { apiGroups: [''], resources: ['pods'] }

test.each([
  [
    'named objects take get on their names',
    [
      { ...pods, name: 'a' },
      { ...pods, name: 'b' },
    ],
    [['Role', { ...rule, resourceNames: ['a', 'b'], verbs: ['get'] }]],
  ],
  ['a set takes list, which covers names', [{ ...pods, name: 'a' }, pods], [['Role', { ...rule, verbs: ['list'] }]]],
  [
    'what is outside a namespace takes a ClusterRole',
    [pods, { url: '/metrics' }],
    [
      ['Role', { ...rule, verbs: ['list'] }],
      ['ClusterRole', { nonResourceURLs: ['/metrics'], verbs: ['get'] }],
    ],
  ],
])('%s', (_, grants, expected) => {
  expect(loadAll(rolesFor(grants)).map(({ kind, rules }) => [kind, ...rules])).toEqual(expected)
})
