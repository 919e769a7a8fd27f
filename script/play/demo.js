import { styleText } from 'node:util'
import { enterPrivateNetwork, NO_PRIVATE_NETWORK } from '../../__tests__/support/network/namespace.js'
import { deployNamed, inputsOf, play } from './deploy.js'

const heading = (text) => console.log(`\n${styleText('bold', `== ${text} ==`)}`)

function list(values, indent) {
  for (const [name, value] of Object.entries(values)) console.log(`${indent}${name}: ${value}`)
}

const deploy = deployNamed(process.argv[2])
const probe = enterPrivateNetwork()

console.log(`Starting a throw-away control plane on this machine. The API server, the controllers and the action are real.
There is no cloud and no node: this script plays their part by writing what they would report.`)
console.log(
  probe
    ? 'The site is served by Traefik and CoreDNS, in a private network with no way out.'
    : `${NO_PRIVATE_NETWORK}, so the demo runs without probes.`,
)

heading('The step')
console.log('- uses: OWNER/kube-await@v1\n  with:')
list(inputsOf(probe), '    ')

heading('Log')
// The runner keeps these lines to itself.
const withoutMasks = (text) => text.replace(/^::add-mask::.*\n/gm, '')
const { code, outputs, summary } = await play(deploy, probe, (text) => process.stdout.write(withoutMasks(text)))

heading('Outputs')
list(outputs, '')

heading('Job summary')
console.log(summary)
console.log(`The step exited with status ${code}.`)
if (code === 0) console.log('To see a deploy that goes wrong, run: script/demo broken')
