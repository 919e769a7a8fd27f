import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { PAGE, withCurrentTables } from '../../script/tables.js'

test("the manual's tables are those of action.yml (run: node script/tables.js)", async () => {
  const page = readFileSync(PAGE, 'utf8')
  expect(page).toBe(await withCurrentTables(page))
})

test('a page without its markers is refused', async () => {
  await expect(withCurrentTables('# The action\n')).rejects.toThrow('<!-- inputs -->')
})
