import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { masksOf, partsOf, Redactor } from '../../src/model/secrets.js'

test.each([
  '1',
  'MQ==',
  'true',
  'shop',
  'postgres',
  'Postgres',
  'DISABLED',
  '5432',
  '203.0.113.10',
  '{\n  "a": [\n  ]\n}',
])('%j is too common to mask', (value) => expect(masksOf(value)).toEqual([]))

test.each(['hunter2', 'correct-horse', 'correcthorsebattery', 'Password!', '1234567890123456'])(
  '%j is masked',
  (value) => expect(masksOf(value)).toEqual([value]),
)

test('JSON on several lines gives its distinctive lines and its password, not its brackets or other values', () => {
  const json = JSON.stringify({ project: 'shop-prod-1', servers: [{ password: 'hun"ter2' }] }, null, 2)
  expect(masksOf(json)).toEqual(['"project": "shop-prod-1",', String.raw`"password": "hun\"ter2"`, 'hun"ter2'])
})

test.each([
  ['JSON on one line', '{"user":"me","apiKey":"hunter2"}'],
  [
    'a key in JSON',
    JSON.stringify({ private_key: '-----BEGIN PRIVATE KEY-----\nhunter2\n-----END PRIVATE KEY-----\n' }),
  ],
  ["a registry's login", '{"auths":{"r.example":{"auth":"hunter2"}}}'],
  ['YAML', "users:\r\n- token: 'hunter2'\r\n"],
  ['a dotenv file', 'DB_PASSWORD=hunter2\nDB_HOST=db\n'],
  ['a connection string', 'Server=db;Password=hunter2;Pooling=true'],
  ['a URL', 'postgres://me:hunter2@db:5432/shop'],
  ["a URL's query", 'https://db.example/?token=hunter2&a=b'],
])('the password in %s has a mask of its own', (_, secret) => expect(masksOf(secret)).toContain('hunter2'))

test('a secret that is cut short anywhere shows three characters at most', async () => {
  const secret = fc.stringMatching(/^[ab12]{4,40}$/)
  const isHidden = (value, other, length) => {
    const text = new Redactor([value, other].flatMap(partsOf)).redact(`saw "${value.slice(0, length)}…" there`)
    expect(text).toMatch(/^saw "([ab12]{0,3}|\*\*\*)…" there$/)
  }
  await fc.assert(fc.property(secret, secret, fc.nat(40), isHidden), { seed: 1, numRuns: 500 })
})

test('of two secrets that overlap, nothing is left', () => {
  expect(new Redactor(['hunter2-long', 'long-tail']).redact('a hunter2-long-tail b')).toBe('a *** b')
})
