import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { load } from 'js-yaml'
import { marked } from 'marked'
import { ROOT } from './runs.js'

export const ACTION = 'OWNER/kube-await@v1'

function markdownIn(folder, recursive) {
  if (!existsSync(join(ROOT, folder))) return []
  const files = readdirSync(join(ROOT, folder), { recursive })
  return files
    .filter((file) => file.endsWith('.md') && !file.includes('node_modules'))
    .map((file) => join(folder, file))
}

export const PAGES = [...markdownIn('.', false), ...markdownIn('docs', true), ...markdownIn('examples', true)]

/** The page's Markdown tokens of these types, however deeply nested. */
export function tokensIn(page, ...types) {
  const found = []
  marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), 'utf8')), (token) => {
    if (types.includes(token.type)) found.push(token)
  })
  return found
}

export function blocksIn(page, ...languages) {
  return tokensIn(page, 'code')
    .filter(({ lang }) => languages.includes(lang))
    .map(({ text }) => text)
}

/** A whole workflow, from one or from a list of steps. */
export function workflowOf(text) {
  if (!Array.isArray(load(text))) return text
  return `on: push\njobs:\n  example:\n    runs-on: ubuntu-latest\n    steps:\n${text.replace(/^/gm, '      ')}`
}

export function workflowsIn(page) {
  return blocksIn(page, 'yaml', 'yml')
    .filter((text) => /^[ -]*(jobs|uses):/m.test(text))
    .map(workflowOf)
}
