import { spawn } from 'node:child_process'
import { addAbortListener } from 'node:events'
import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, resolve } from 'node:path'
import { textAt } from '../model/json.js'
import { partsOf, Redactor, secretsAmong } from '../model/secrets.js'
import { decodeText, MEGABYTE } from './text.js'

export interface Program {
  readonly command: string
  readonly args: readonly string[]
  readonly env: NodeJS.ProcessEnv
  readonly cwd?: string
  readonly timeLimitMs: number
  readonly maxBytes: number
  /** What it prints to standard error when it waits for a person. */
  readonly prompt?: RegExp
}

export interface Failure {
  readonly type: 'missing' | 'unstarted' | 'prompt' | 'failed'
  /** What went wrong, to follow the program's name. */
  readonly what: string
  /** Its standard error, without anything that looks like a credential. */
  readonly said: string
}

/** The system would also try the working directory, on Windows or for an empty entry, where a checkout may lie. */
function locate({ command, env, cwd = '' }: Program): string | undefined {
  if (/[/\\]/.test(command)) return command
  const file = process.platform === 'win32' ? command.replace(/(\.exe)?$/i, '.exe') : command
  const folders = (env.PATH ?? env.Path ?? '').replaceAll('"', '').split(delimiter).filter(Boolean)
  return folders.map((folder) => resolve(cwd, folder, file)).find(isExecutable)
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}

/** A backend's error can repeat its URL, and a script under `set -x` its answer and its requests. */
function withoutCredentials(text: string, { env, args }: Program): string {
  return new Redactor(secretsAmong(env, args).flatMap(partsOf))
    .redact(text)
    .replace(/(\bBearer |(?:token|secret|password)(?:=|\\?": ?\\?"))[^\s"'\\]+/gi, '$1***')
    .replace(/\/\/[^\s/]*@/g, '//***@')
    .replace(/[\w+=.-]{40,}/g, (word) => (/\d/.test(word) && /[A-Z]|[a-f\d]{32}/.test(word) ? '***' : word))
}

/** Node's message can quote an argument; its code cannot. */
function unstarted(code: string): Failure {
  if (code === 'ENOENT') return { type: 'missing', what: 'is not installed', said: '' }
  return { type: 'unstarted', what: code === 'EACCES' ? 'is not executable' : `cannot be started (${code})`, said: '' }
}

/** What a program prints. It gets no shell, no terminal and no input, so that a question fails instead of waiting. */
export async function runProgram(program: Program, signal: AbortSignal): Promise<string | Failure> {
  const { args, env, cwd, timeLimitMs, maxBytes, prompt } = program
  const path = locate(program)
  if (!path) return unstarted('ENOENT')
  const output: Buffer[] = []
  let [size, said] = [0, '']
  let cleanUp = (): void => undefined
  try {
    return await new Promise((settle, reject) => {
      const fail = (what: string, type: Failure['type'] = 'failed') => {
        settle({ type, what, said: withoutCredentials(said, program) })
      }
      const child = spawn(path, args, { env, cwd, stdio: ['ignore', 'pipe', 'pipe'], windowsHide: true })
      child.on('error', reject).on('close', (status, killedBy) => {
        if (status === 0) settle(decodeText(Buffer.concat(output)))
        else fail(status === null ? `was ended by ${killedBy ?? 'a signal'}` : `failed with status ${status}`)
      })
      child.stdout.on('data', (chunk: Buffer) => {
        if ((size += chunk.length) > maxBytes) fail(`printed more than ${maxBytes / MEGABYTE} MB`)
        else output.push(chunk)
      })
      child.stderr.setEncoding('utf8').on('data', (text: string) => {
        said = (said + text).slice(-MEGABYTE)
        if (prompt?.test(said)) fail('waits for a person', 'prompt')
      })
      const timer = setTimeout(fail, timeLimitMs, `gave no answer in ${timeLimitMs / 1000}s`)
      const listening = addAbortListener(signal, () => {
        fail('was cancelled')
      })
      cleanUp = () => {
        clearTimeout(timer)
        listening[Symbol.dispose]()
        child.kill('SIGKILL')
        // Its own children may still hold the pipes.
        for (const pipe of [child.stdout, child.stderr]) pipe.destroy()
      }
    })
  } catch (error) {
    return unstarted(textAt(error, 'code'))
  } finally {
    cleanUp()
  }
}
