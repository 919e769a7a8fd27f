// The guard is a pure function, and no test sends anything to these addresses.
import { expect, test } from '@jest/globals'
import { canonicalIp, isForbidden, isPrivate } from '../../src/probes/addresses.js'

test.each([
  ["most clouds' metadata service", '169.254.169.254'],
  ['the rest of link-local', '169.254.0.1'],
  ['link-local in IPv6', 'fe80::1'],
  ['with a zone', 'fe80::1%eth0'],
  ["AWS's in IPv6", 'fd00:ec2::254'],
  ["Google's in IPv6", 'FD20:CE:0:0:0:0:0:254'],
  ["Oracle's", '192.0.0.192'],
  ["Alibaba's", '100.100.100.200'],
  ["Azure's wire server", '168.63.129.16'],
  ['mapped into IPv6', '::ffff:169.254.169.254'],
  ['mapped, in hexadecimal', '::ffff:a9fe:a9fe'],
  ['through NAT64', '64:ff9b::a9fe:a9fe'],
  ['through 6to4', '2002:a9fe:a9fe::'],
  ['as one number', '2852039166'],
  ['in octal', '0251.0376.0251.0376'],
  ['a name that was not resolved', 'shop.example.com'],
  ['nothing', ''],
])('is refused: %s', (_, address) => {
  expect(isForbidden(address)).toBe(true)
})

test.each([
  ['203.0.113.10', false],
  ['2001:db8::1', false],
  ['169.255.0.1', false],
  ['172.32.0.1', false],
  ['64:ff9b::cb00:710a', false],
  ['10.0.0.1', true],
  ['172.18.0.2', true],
  ['192.168.49.2', true],
  ['100.100.100.201', true],
  ['fd12::1', true],
  ['127.0.0.1', true],
  ['::1', true],
  ['::ffff:10.0.0.1', true],
])('%s is allowed; private: %s', (address, expected) => {
  expect([isForbidden(address), isPrivate(address)]).toEqual([false, expected])
})

test.each([
  ['2001:DB8:0:0::1', '2001:db8::1'],
  ['::ffff:203.0.113.10', '203.0.113.10'],
])('%s is %s', (address, canonical) => {
  expect(canonicalIp(address)).toBe(canonical)
})
