import { expect, test } from '@jest/globals'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { actionManifest, ROOT, runProgram } from '../support/index.js'
import { ACTION, PAGES, workflowOf, workflowsIn } from '../support/manual.js'

/** actionlint's complaints. As a local action in a repository, ours has its inputs and outputs checked. */
async function lint(workflow) {
  const manifest = actionManifest()
  // The names of exports are outputs too, which only the example declares.
  for (const [, name] of workflow.matchAll(/--export[ =]['"]?([\w-]+)=/g))
    manifest.outputs[name] = { description: name }
  const files = {
    '.git/HEAD': '',
    '.github/workflows/example.yml': workflow.replaceAll(ACTION, './gate'),
    'gate/action.yml': manifest,
    [join('gate', manifest.runs.main)]: '',
  }
  const { code, log } = await runProgram('actionlint', ['-shellcheck=', '-pyflakes='], { files }).done
  return code === 0 ? '' : log || `status ${code}`
}

const examples = PAGES.flatMap((page) => workflowsIn(page).map((workflow, index) => [page, index + 1, workflow]))

test.each(examples)('%s: workflow example %i passes actionlint', async (page, number, workflow) => {
  expect(await lint(workflow)).toBe('')
})

test("the manual and the project's own workflows use one version of each action", () => {
  const folder = join(ROOT, '.github/workflows')
  const own = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'))
  const text = [...examples.map(([, , workflow]) => workflow), ...own].join('\n')
  const used = [...new Set(text.match(/(?<=uses: )\S+@\S+/g))]
  const nameOf = (action) => action.split('@')[0]
  expect(used).toContain(ACTION)
  expect(used.filter((one) => used.some((other) => other !== one && nameOf(other) === nameOf(one)))).toEqual([])
})

test('a misspelt input would be noticed', async () => {
  const workflow = workflowOf(`- uses: ${ACTION}\n  with:\n    resorces: deploy/web`)
  expect(await lint(workflow)).toContain('input "resorces" is not defined')
})
