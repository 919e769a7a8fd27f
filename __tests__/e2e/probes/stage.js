// Runs in the private network, and plays the scenes that probes.test.js asks for.
import { inspect } from 'node:util'
import * as SCENES from './scenes.js'
import { startWorld } from './shop.js'

const starting = startWorld()

process.on('message', async ({ group, name }) => {
  try {
    await SCENES[group][name](await starting)
    process.send({ name })
  } catch (error) {
    process.send({ name, failure: error.stack ?? inspect(error) })
  }
})

process.on('disconnect', async () => {
  await (await starting).stop()
  process.exit()
})
