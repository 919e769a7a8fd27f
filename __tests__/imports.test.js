import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from '@jest/globals'
import ts from 'typescript'
import { ROOT } from './support/runs.js'

const SOURCE = join(ROOT, 'src')

const FILES = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith('.ts'))

function importsOf(file) {
  const { importedFiles } = ts.preProcessFile(readFileSync(join(SOURCE, file), 'utf8'))
  const own = importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
  return own.map(({ fileName }) => join(dirname(file), fileName.replace(/\.js$/, '.ts')))
}

test('src/ has no import cycle, even of types', () => {
  const [cycles, done] = [[], new Set()]
  const visit = (file, path) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' > '))
    else if (!done.has(file)) for (const next of importsOf(file)) visit(next, [...path, file])
    done.add(file)
  }
  for (const file of FILES) visit(file, [])
  expect(done.size).toBeGreaterThan(0)
  expect(cycles).toEqual([])
})

test('no two exported types have one name', () => {
  const typesIn = (file) =>
    readFileSync(join(SOURCE, file), 'utf8').match(/(?<=^export (interface|type|(abstract )?class) )\w+/gm)
  const names = FILES.flatMap((file) => [...new Set(typesIn(file))])
  expect(names).toContain('Verdict')
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([])
})
