// Writes the tables at the end of docs/kinds.md from the rules. `npm run docs` compiles the source first.
import { readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { format, resolveConfig } from 'prettier'

export const PAGE = fileURLToPath(new URL('../docs/kinds.md', import.meta.url))
const MARKER = '<!-- The rest of this page is written by `npm run docs`. -->'

const names = (list) => list.map((name) => `\`${name}\``).join(', ')
const byProject = (entries) => entries.toSorted((a, b) => a.project.localeCompare(b.project, 'en'))

export async function withCurrentKinds(page, rules, statusless) {
  const ruleRows = byProject(rules.filter(({ meaning }) => meaning)).map(
    ({ project, groups, kinds, meaning }) =>
      `| ${project} | ${kinds?.join(', ') ?? 'Any kind not listed apart'} (${names(groups)}) | ${meaning} |`,
  )
  const statuslessRows = byProject(statusless.map(([project, groups, kinds]) => ({ project, groups, kinds }))).map(
    ({ project, groups, kinds }) =>
      `| ${project} | ${kinds?.replaceAll(' ', ', ').replaceAll('*', '…') ?? 'All'} (${names(groups.split(' '))}) |`,
  )
  const text = `${page.split(MARKER)[0]}${MARKER}

## Rules for known kinds

| Project | Kinds | Ready when |
| --- | --- | --- |
${ruleRows.join('\n')}

## Kinds without a status

These are ready when they exist, unless they do have a status and it reports a problem or an earlier generation.

| Project | Kinds |
| --- | --- |
${statuslessRows.join('\n')}
`
  return format(text, { ...(await resolveConfig(PAGE)), filepath: PAGE })
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { DEFINITIONS } = await import('../.build/kinds/index.js')
  const { STATUSLESS } = await import('../.build/kinds/operators/statusless.js')
  writeFileSync(PAGE, await withCurrentKinds(readFileSync(PAGE, 'utf8'), DEFINITIONS, STATUSLESS))
}
