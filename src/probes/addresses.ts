import { isIP } from 'node:net'
import ipaddr from 'ipaddr.js'

type Ip = ipaddr.IPv4 | ipaddr.IPv6

/** Link-local, which has most clouds' metadata service, and then AWS's, Google's, Oracle's, Alibaba's and Azure's others. */
const FORBIDDEN = [
  '169.254.0.0/16',
  'fe80::/10',
  'fd00:ec2::/32',
  'fd20:ce::254/128',
  'fd00:c1::a9fe:a9fe/128',
  '192.0.0.192/32',
  '100.100.100.200/32',
  '168.63.129.16/32',
].map((range) => ipaddr.parseCIDR(range))

const PRIVATE = ['private', 'carrierGradeNat', 'uniqueLocal', 'loopback', 'unspecified']

/** Where in an IPv6 address of these ranges the IPv4 address lies that it stands for. */
const IPV4_OFFSETS: Readonly<Record<string, number>> = { ipv4Mapped: 12, rfc6145: 12, rfc6052: 12, '6to4': 2 }

function parse(address: string): Ip {
  const ip = ipaddr.parse(address)
  const offset = IPV4_OFFSETS[ip.range()]
  return offset === undefined ? ip : ipaddr.fromByteArray(ip.toByteArray().slice(offset, offset + 4))
}

export const isIp = (name: string): boolean => isIP(name) > 0

/** Equal for all spellings of one address. */
export const canonicalIp = (address: string): string => parse(address).toString()

/** No probe goes there, whatever a name resolves to. */
export function isForbidden(address: string): boolean {
  if (!ipaddr.isValid(address)) return true
  const ip = parse(address)
  return FORBIDDEN.some((range) => range[0].kind() === ip.kind() && ip.match(range))
}

/** A name for it is likely in a private zone, and a runner elsewhere cannot reach it. */
export const isPrivate = (address: string): boolean => PRIVATE.includes(parse(address).range())

export const isLoopbackIp = (address: string): boolean => parse(address).range() === 'loopback'

/** As it stands in a URL. */
export const bracketed = (host: string): string => (host.includes(':') ? `[${host}]` : host)
