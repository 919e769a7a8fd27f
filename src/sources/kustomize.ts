import { stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { membersOfManifests } from '../files/manifests.js'
import { runProgram, type Failure } from '../files/program.js'
import { MEGABYTE } from '../files/text.js'
import { parseDocuments } from '../files/yaml.js'
import { InputError } from '../model/errors.js'
import type { Subject } from '../model/target.js'
import { emptySource, withEvidence, type SourceHost, type SourceLoader } from './source.js'

const RENDERERS = { kubectl: 'kustomize', kustomize: 'build' }
const LIMITS = { timeLimitMs: 120_000, maxBytes: 32 * MEGABYTE }
const MAX_COMPLAINT_LENGTH = 600
/** From here on, an error quotes an object, a patch or a generator's values, and any of them can be a Secret's. */
const QUOTATION = /(?:(?<=literal sources?|anchor) | line \[| map\[|\[patch|[{`]).*/
/** A remote file's address can be signed. */
const QUERY_VALUE = /([?&](?!ref=)[\w.-]+=)[^\s&'"]+/g

/** The objects that kustomize renders from a directory. Its output, which has Secrets, passes through a pipe only. */
export const loadKustomization: SourceLoader<Extract<Subject, { type: 'kustomization' }>> = async ({ path }, host) => {
  const directory = resolve(host.workingDirectory, path)
  // It is not shown, since it can hold a credential.
  if (/:\/\/|^git@/.test(path)) throw new InputError('-k cannot read a URL. Check the repository out first.')
  if (!(await stat(directory).catch(() => undefined))?.isDirectory()) {
    throw new InputError(`-k takes the directory of a kustomization, and ${path} is no directory.`)
  }
  const label = `the kustomization ${path}`
  const members = membersOfManifests(parseDocuments(await render(directory, label, host), label), label)
  if (members.length === 0) throw emptySource(label)
  return { type: 'files', kind: 'Kustomize', name: path, members: withEvidence(members) }
}

async function render(directory: string, label: string, host: SourceHost): Promise<string> {
  // A kuberc file could turn plugins on, and git would ask a terminal for a remote base's password.
  const env = { ...host.env, KUBERC: 'off', GIT_TERMINAL_PROMPT: '0' }
  for (const [command, verb] of Object.entries(RENDERERS)) {
    const program = { command, args: [verb, directory], env, cwd: host.workingDirectory, ...LIMITS }
    const output = await runProgram(program, host.signal)
    host.signal.throwIfAborted()
    if (typeof output === 'string') return output
    if (output.type !== 'missing') throw new InputError(`Cannot render ${label}: ${command} ${causeOf(output)}`)
  }
  throw new InputError('-k needs kubectl or kustomize, and neither is on the PATH. Install one of them first.')
}

function causeOf({ what, said }: Failure): string {
  if (/--enable-(?:helm|alpha-plugins)|plugins disabled/.test(said)) {
    return 'needs Helm or a plugin for it, and -k runs neither. Render it in an earlier step, and give the file to -f.'
  }
  const complaint = /^error:(.*)/im.exec(said)?.[1] ?? said.trim().split('\n').at(-1) ?? ''
  const shown = complaint.replace(QUOTATION, ' …').replace(QUERY_VALUE, '$1***').replace(/\s+/g, ' ').trim()
  // The cause comes last, behind the way to it.
  const end = shown.length > MAX_COMPLAINT_LENGTH ? `…${shown.slice(-MAX_COMPLAINT_LENGTH)}` : shown
  return end ? `${what} (${end}).` : `${what}.`
}
