import { execFile, type ExecFileException } from 'node:child_process'
import { existsSync } from 'node:fs'
import { MEGABYTE } from '../../files/text.js'
import { InputError } from '../../model/errors.js'
import type { Subject } from '../../model/target.js'
import { emptySource, type SourceHost, type SourceLoader } from '../source.js'
import { MAX_STATE_BYTES, membersOfStack } from './state.js'

const TIME_LIMIT_MS = 120_000
const CREDENTIAL_VARIABLE = /TOKEN|PASSPHRASE$|PASSWORD|SECRET/i

export const loadStack: SourceLoader<Extract<Subject, { type: 'stack' }>> = async ({ name, component }, host) => {
  const label = `the Pulumi stack ${name}`
  const members = membersOfStack(await exportStack(name, host), label, component, host.onSecret)
  if (members.length === 0) throw emptySource(label, component)
  return { type: 'stack', kind: 'Stack', name, members }
}

/** Pulumi's own complaint. A backend's error can repeat its URL or a credential from the environment. */
function complaintIn(stderr: string, env: NodeJS.ProcessEnv): string {
  const lines = stderr.split('\n').filter((line) => line.trim())
  let complaint = lines.findLast((line) => line.startsWith('error:')) ?? lines.at(-1) ?? ''
  for (const [name, value] of Object.entries(env)) {
    if (value && value.length >= 6 && CREDENTIAL_VARIABLE.test(name)) complaint = complaint.replaceAll(value, '***')
  }
  return complaint
    .slice(0, 2000)
    .replace(/\/\/[^\s/]*@/g, '//***@')
    .replace(/\{\s*\\?".*/, '…')
    .slice(0, 400)
    .trim()
}

function causeOf(error: ExecFileException, stderr: string, host: SourceHost): string {
  if (error.code === 'ENOENT') {
    return existsSync(host.workingDirectory)
      ? 'pulumi is not on the PATH. Install it first, as pulumi/actions does, or give an export to -f.'
      : `the working directory ${host.workingDirectory} does not exist.`
  }
  if (error.code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') {
    return `its state is larger than the limit of ${MAX_STATE_BYTES / MEGABYTE} MB.`
  }
  if (error.killed) return `pulumi did not finish within ${TIME_LIMIT_MS / 1000} seconds.`
  return (
    `pulumi ended with ${error.signal ?? `status ${error.code ?? 'unknown'}`} (${complaintIn(stderr, host.env) || 'no message'}). ` +
    'It needs the working directory, backend login and passphrase that "pulumi up" had.'
  )
}

/** The parsed state of a stack, secrets included. It passes through a pipe only, and no error quotes it. */
function exportStack(stack: string, host: SourceHost): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const refuse = (cause: string): void => {
      reject(new InputError(`Cannot export the Pulumi stack ${stack}: ${cause}`))
    }
    const options = {
      cwd: host.workingDirectory,
      env: { PULUMI_SKIP_UPDATE_CHECK: 'true', ...host.env },
      signal: host.signal,
      timeout: TIME_LIMIT_MS,
      killSignal: 'SIGKILL',
      maxBuffer: MAX_STATE_BYTES,
      windowsHide: true,
    } as const
    const words = ['stack', 'export', '--show-secrets', '--stack', stack]
    const child = execFile('pulumi', words, options, (error, stdout, stderr) => {
      if (host.signal.aborted) reject(host.signal.reason as Error)
      else if (error) refuse(causeOf(error, stderr, host))
      else {
        try {
          resolve(JSON.parse(stdout))
        } catch {
          refuse('what pulumi printed is not JSON.')
        }
      }
    })
    // A prompt for a passphrase then fails instead of waiting.
    child.stdin?.end()
  })
}
