// A network of one's own, with no way out. It has port 53, and addresses that an EndpointSlice may hold.
import { spawnSync } from 'node:child_process'
import { networkInterfaces } from 'node:os'
import { fileURLToPath } from 'node:url'

/** The ranges for documentation: here for pods, for name servers and strangers, and for load balancers. Then a private one. */
const RANGES = ['192.0.2.1/24', '198.51.100.1/24', '203.0.113.1/24', '172.16.0.1/24']
const FILES = fileURLToPath(new URL('etc', import.meta.url))

const SETUP = `set -e
PATH=$PATH:/usr/sbin:/sbin
ip link set lo up
for range in ${RANGES.join(' ')}; do ip address add "$range" dev lo; done
for file in "$0"/*; do mount --bind "$file" "/etc/\${file##*/}"; done
exec "$@"`

export const NO_PRIVATE_NETWORK = 'This machine allows no private network, which takes Linux, `unshare -rnm` and `ip`'

/** The program and the arguments that run `command` in a new one. */
export const inPrivateNetwork = (...command) => ['unshare', ['-rnm', 'sh', '-c', SETUP, FILES, ...command]]

export const allowsPrivateNetwork = () => spawnSync(...inPrivateNetwork('true')).status === 0

export const isInPrivateNetwork = () => networkInterfaces().lo?.some(({ cidr }) => cidr === RANGES[0]) === true

/** Goes on with this script in a private network, from its start. It returns only inside one, or if there is none. */
export function enterPrivateNetwork() {
  if (isInPrivateNetwork()) return true
  if (!allowsPrivateNetwork()) return false
  const [program, args] = inPrivateNetwork(...process.argv)
  process.execve('/usr/bin/env', ['env', program, ...args], process.env)
}
