// Probes against Traefik and CoreDNS. Jest cannot move into a private network, so it has a process there play each scene.
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { afterAll, beforeAll, describe, test } from '@jest/globals'
import { spawnOwned } from '../support/index.js'
import { allowsPrivateNetwork, inPrivateNetwork, NO_PRIVATE_NETWORK } from '../support/network/namespace.js'
import * as SCENES from './probes/scenes.js'

const STAGE = fileURLToPath(new URL('probes/stage.js', import.meta.url))
const isAllowed = allowsPrivateNetwork()
if (!isAllowed) console.warn(`${NO_PRIVATE_NETWORK}, so the tests of probes are skipped.`)

const describeIfAllowed = isAllowed ? describe : describe.skip

describeIfAllowed('in a private network', () => {
  let stage
  let ended

  beforeAll(() => {
    const stdio = ['ignore', 'inherit', 'inherit', 'ipc']
    stage = spawnOwned(...inPrivateNetwork(process.execPath, STAGE), { stdio }).setMaxListeners(0)
    ended = once(stage, 'exit')
  })

  afterAll(async () => {
    if (stage.connected) stage.disconnect()
    await ended
  })

  async function play(group, name) {
    const reply = new Promise((resolve) => stage.on('message', (one) => one.name === name && resolve(one)))
    stage.send({ group, name })
    const { failure } = await Promise.race([reply, ended.then(() => ({ failure: 'The stage has ended.' }))])
    if (failure) throw new Error(failure)
  }

  for (const [group, scenes] of Object.entries(SCENES)) {
    for (const name of Object.keys(scenes)) test.concurrent(`${group}: ${name}`, () => play(group, name))
  }
})
