import { beforeAll, describe, expect, test } from '@jest/globals'
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { load } from 'js-yaml'
import { prepareCel } from '../src/options/conditions/cel.js'
import { parseTargets } from '../src/options/targets/lines.js'
import { ACTION, blocksIn, PAGES, tokensIn, workflowsIn } from './support/manual.js'
import { ROOT } from './support/runs.js'

function targetsIn(page) {
  const steps = workflowsIn(page).flatMap((text) => Object.values(load(text).jobs).flatMap((job) => job.steps ?? []))
  const fragments = blocksIn(page, 'yaml', 'yml').map((text) => /^(resources|with):/m.test(text) && load(text))
  return [...steps.filter((step) => step.uses === ACTION), ...fragments.filter(Boolean)]
    .map((step) => (step.with ?? step).resources)
    .filter((resources) => typeof resources === 'string')
    .concat(blocksIn(page, 'targets'))
}

/** The anchors that GitHub gives a page's headings. */
function anchorsIn(page) {
  const slug = ({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-')
  return tokensIn(page, 'heading').map(slug)
}

function resolves(page, link) {
  const [path, anchor] = link.split('#').map(decodeURIComponent)
  const target = path ? join(dirname(page), path) : page
  return existsSync(join(ROOT, target)) && (!anchor || !target.endsWith('.md') || anchorsIn(target).includes(anchor))
}

beforeAll(prepareCel)

describe.each(PAGES)('%s', (page) => {
  test('relative links resolve', () => {
    const links = tokensIn(page, 'link', 'image').map(({ href }) => href)
    expect(links.filter((link) => !/^[a-z]+:/.test(link) && !resolves(page, link))).toEqual([])
  })

  for (const text of targetsIn(page)) {
    test(`parses: ${text.split('\n')[0]}`, () => {
      // The runner fills in expressions before the action sees them. A number will do for a name, a count or a commit.
      const targets = parseTargets(text.replace(/\$\{\{.*?\}\}/g, '1234567'))
      expect(targets.length).toBeGreaterThan(0)
    })
  }
})

test('the README shows target lines, so the tests above have something to check', () => {
  expect(targetsIn('README.md').length).toBeGreaterThan(0)
})
