import { InputError } from '../../model/errors.js'
import type { Export, Target } from '../../model/target.js'
import { quote } from '../../model/text.js'
import { compilePath } from '../conditions/jsonpath.js'
import { exportedValue } from '../conditions/matches.js'
import { unquote } from '../words.js'

const BUILT_IN_OUTPUTS = [
  'ready',
  'outcome',
  'ingress-ip',
  'ingress-hostname',
  'ingress-address',
  'cert-status',
  'domains',
  'results',
  'results-file',
]

/** GitHub ignores letter case in these names, and a dotenv file has no dashes. */
const canonical = (name: string): string => name.toLowerCase().replaceAll('-', '_')

/** `NAME=JSONPATH`. */
export function parseExport(text: string): Export {
  const [, name, given] = /^([^={]*)=(.+)$/s.exec(text) ?? []
  if (name === undefined || given === undefined) {
    throw new InputError(`${quote(text)} is not NAME=JSONPATH. Write it like ip={.spec.clusterIP}.`)
  }
  if (!/^[A-Za-z_][\w-]{0,99}$/.test(name) || name === '__proto__') {
    throw new InputError(
      `${quote(name)} cannot name an output. Start with a letter or _, and go on with letters, digits, - and _.`,
    )
  }
  const path = unquote(given.replace(/^jsonpath=/i, ''))
  const select = compilePath(path)
  return { name, path, read: (object) => exportedValue(select(object)) }
}

export function checkExportNames(targets: readonly Target[], placeOf: (line: number) => string): void {
  const owners = new Map(BUILT_IN_OUTPUTS.map((name) => [canonical(name), `the built-in output ${name}`]))
  for (const { line, expectation } of targets) {
    for (const { name } of expectation.exports) {
      const owner = owners.get(canonical(name))
      if (owner)
        throw new InputError(`${placeOf(line)}: --export: ${quote(name)} is taken by ${owner}. Choose another name.`)
      owners.set(canonical(name), `the export ${name} on line ${line}`)
    }
  }
}
