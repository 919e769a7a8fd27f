import * as fc from 'fast-check'

let lastId = 0

export const row = (name, fields = {}) => ({
  id: ++lastId,
  type: 'object',
  kind: 'Deployment',
  namespace: 'shop',
  name,
  state: 'ready',
  reason: 'up to date',
  ...fields,
  findings: (fields.findings ?? []).map((finding) => ({ key: `${name} ${finding.cause}`, path: [], ...finding })),
})

export const pendingRow = (name, fields) => row(name, { state: 'pending', reason: '0 of 1 ready', ...fields })

export const report = (resources, fields = {}) => ({
  outcome: resources.every(({ state }) => state === 'ready') ? 'ready' : 'timeout',
  elapsedMs: 12_000,
  resources,
  exports: [],
  warnings: [],
  logs: [],
  ...fields,
})

export const many = (count, make) => Array.from({ length: count }, (_, index) => make(index))

const FRAGMENTS = [
  ...'`|\\*_~[]()<>&#!@$:;.-+=/"\'1a \t\r\n\x1b\x00\x85\x9b\u00a0\u202e\u2066\u2028\ud800😀',
  ...[
    '::',
    '::error::',
    '##[',
    '##[error]',
    '##vso[',
    '```',
    '---',
    '1. ',
    '    ',
    '[^1]',
    '&lt;',
    '&#64;',
    '<!--',
    '-->',
  ],
  ...['http://', 'https://a.example', 'www.', 'WWW.a.example', 'a@b.example', '@octocat', '#12', 'GH-7', ':tada:'],
  ...['![a](b)', '[a](b)', '[a]: b', '<img src=a>', '</details>', '<a.example>', 'mailto:', '[!NOTE]', '[ ] '],
]

/** Text as a hostile controller would write it. */
export const hostileText = fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 14 }).map((parts) => parts.join(''))

export const SEEDED = { seed: 1, numRuns: 1500 }
