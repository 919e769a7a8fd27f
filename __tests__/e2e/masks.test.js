import { expect, test } from '@jest/globals'
import { runAction, sharedPlane } from '../support/index.js'
import { PASSED } from './deploy-objects.js'

const plane = sharedPlane()
const LOGIN = JSON.stringify({ replicas: [1], password: 'hunter2' }, null, 2)

test.concurrent.each([
  ['1', () => '1', []],
  ['JSON on several lines', () => LOGIN, ['hunter2']],
  ['the namespace', (ns) => ns.name, []],
  ["an object's name", () => 'db-login', []],
])('an exported Secret that holds %s costs the job no other output', async (_, valueIn, masked) => {
  const ns = await plane.api.namespace()
  const data = { value: btoa(valueIn(ns)) }
  await ns.create({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'db-login' }, data })
  const resources = `secret/db-login --export value={.data.value} -n ${ns.name}`
  const result = await runAction({ resources }, { plane }).done
  const { value, ...others } = result.outputs
  // The runner masks each line of a mask apart.
  const masks = result.log
    .match(/(?<=^::add-mask::).*/gm)
    .flatMap((mask) => mask.split('%0A').map((line) => line.trim()))
  expect([result, value]).toMatchObject([PASSED, data.value])
  expect(masks).toEqual(expect.arrayContaining(masked))
  expect(masks.filter((mask) => Object.values(others).some((output) => output.includes(mask)))).toEqual([])
})
