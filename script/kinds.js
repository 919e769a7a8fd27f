// Writes the tables at the end of docs/kinds.md from the rules. `npm run docs` compiles the source first.
import { readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { format, resolveConfig } from 'prettier'

export const PAGE = fileURLToPath(new URL('../docs/kinds.md', import.meta.url))
const MARKER = '<!-- The rest of this page is written by `npm run docs`. -->'

const names = (list) => list.map((name) => `\`${name}\``).join(', ')
const byProject = (entries) => entries.toSorted((a, b) => a.project.localeCompare(b.project, 'en'))

/** A link to the upstream code, given as `owner/repository/path`. */
function linked(project, source) {
  if (!source) return project
  const [owner, repository, ...path] = source.split('/')
  return `[${project}](https://github.com/${[owner, repository, 'tree/HEAD', ...path].join('/')})`
}

export async function withCurrentKinds(page, rules, statusless) {
  const ruleRows = byProject(rules.filter(({ meaning }) => meaning)).map(
    ({ project, source, groups, kinds, meaning }) =>
      `| ${linked(project, source)} | ${kinds?.join(', ').replaceAll('*', '…') ?? 'Any kind not listed apart'} (${names(groups)}) | ${meaning} |`,
  )
  const statuslessRows = byProject(
    statusless.map(([project, source, groups, kinds]) => ({ project, source, groups, kinds })),
  ).map(
    ({ project, source, groups, kinds }) =>
      `| ${linked(project, source)} | ${kinds?.replaceAll(' ', ', ').replaceAll('*', '…') ?? 'All'} (${names(groups.split(' '))}) |`,
  )
  const text = `${page.split(MARKER)[0]}${MARKER}

## Rules for known kinds

Each project's name links to the upstream code that the row was checked against.

| Project | Kinds | Ready when |
| --- | --- | --- |
${ruleRows.join('\n')}

## Kinds without a status

These are ready when they exist, unless they do have a status and it reports a problem or an earlier generation. A rejection by one of their users, such as a Prometheus, counts as a problem.

| Project | Kinds |
| --- | --- |
${statuslessRows.join('\n')}
`
  return format(text, { ...(await resolveConfig(PAGE)), filepath: PAGE })
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { allDefinitions } = await import('../.build/kinds/registry.js')
  const { STATUSLESS } = await import('../.build/kinds/operators/statusless.js')
  writeFileSync(PAGE, await withCurrentKinds(readFileSync(PAGE, 'utf8'), allDefinitions(), STATUSLESS))
}
