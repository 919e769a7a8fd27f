import { existsSync } from 'node:fs'
import { runProgram, type Failure } from '../../files/program.js'
import { InputError } from '../../model/errors.js'
import { parseJson } from '../../model/json.js'
import type { Subject } from '../../model/target.js'
import { emptySource, withEvidence, type SourceLoader } from '../source.js'
import { MAX_STATE_BYTES, membersOfStack } from './state.js'

const LIMITS = { timeLimitMs: 120_000, maxBytes: MAX_STATE_BYTES }

/** A stack by its name. Its state, secrets included, passes through a pipe only, and no error quotes it. */
export const loadStack: SourceLoader<Extract<Subject, { type: 'stack' }>> = async (subject, host) => {
  const { name, component, part } = subject
  if (part) return { type: 'stack', name, ...part }
  const label = `the Pulumi stack ${name}`
  const args = ['stack', 'export', '--show-secrets', '--stack', name]
  const env = { PULUMI_SKIP_UPDATE_CHECK: 'true', ...host.env }
  const cwd = host.workingDirectory
  const output = await runProgram({ command: 'pulumi', args, env, cwd, ...LIMITS }, host.signal)
  host.signal.throwIfAborted()
  if (typeof output !== 'string') throw new InputError(`Cannot export ${label}: ${causeOf(output, cwd)}`)
  const state = parseJson(output)
  if (!state) throw new InputError(`Cannot export ${label}: what pulumi printed is not JSON.`)
  const warnings: string[] = []
  const members = membersOfStack(state, label, component, { ...host, onWarning: (warning) => warnings.push(warning) })
  if (members.length === 0) throw emptySource(label, component)
  return { type: 'stack', kind: 'Stack', name, members: withEvidence(members), warnings }
}

function causeOf({ type, what, said }: Failure, cwd: string): string {
  if (!existsSync(cwd)) return `the working directory ${cwd} does not exist.`
  if (type === 'missing')
    return 'pulumi is not on the PATH. Install it first, as pulumi/actions does, or give an export to -f.'
  const lines = said.split('\n').filter((line) => line.trim())
  const complaint = lines.findLast((line) => line.startsWith('error:')) ?? lines.at(-1) ?? 'no message'
  // JSON in it may be a piece of the state.
  const shown = complaint
    .slice(0, 400)
    .replace(/\{\s*\\?".*/, '…')
    .trim()
  return `pulumi ${what} (${shown}). It needs the working directory, backend login and passphrase that "pulumi up" had.`
}
