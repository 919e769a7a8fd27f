// Writes the tables of inputs and outputs in docs/action.md from action.yml.
import { readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { load } from 'js-yaml'
import { format, resolveConfig } from 'prettier'

export const PAGE = fileURLToPath(new URL('../docs/action.md', import.meta.url))

const code = (text) => (text === undefined ? '' : `\`${text}\``)

export function table(header, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`
  return [header, header.map(() => '---'), ...rows].map(line).join('\n')
}

export function replaceBetween(page, marker, text) {
  const block = new RegExp(`(<!-- ${marker} -->)[^]*(<!-- /${marker} -->)`)
  if (!block.test(page)) throw new Error(`The page lacks <!-- ${marker} --> and <!-- /${marker} -->.`)
  return page.replace(block, (_, start, end) => `${start}\n\n${text}\n\n${end}`)
}

export const formatted = async (page, filepath) => format(page, { ...(await resolveConfig(filepath)), filepath })

export async function withCurrentTables(page) {
  const { inputs, outputs } = load(readFileSync(new URL('../action.yml', import.meta.url), 'utf8'))
  const inputRows = Object.entries(inputs).map(([name, input]) => [code(name), code(input.default), input.description])
  const outputRows = Object.entries(outputs).map(([name, output]) => [code(name), output.description])
  const withInputs = replaceBetween(page, 'inputs', table(['Input', 'Default', 'Meaning'], inputRows))
  const withBoth = replaceBetween(withInputs, 'outputs', table(['Output', 'Value'], outputRows))
  return formatted(withBoth, PAGE)
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(PAGE, await withCurrentTables(readFileSync(PAGE, 'utf8')))
}
