import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { load } from 'js-yaml'
import { spawnOwned, temporaryFolder, until } from './lifetime.js'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** `name` is `action`, `cli` or `library`. */
export const bundlePath = (name) => resolve(ROOT, process.env.KUBE_AWAIT_DIST || 'dist', name, 'index.js')

export const actionManifest = () => load(readFileSync(join(ROOT, 'action.yml'), 'utf8'))

const asText = (value) => (typeof value === 'object' ? JSON.stringify(value) : String(value))

function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name)
    const data = Buffer.isBuffer(content) ? content : asText(content)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, data, { mode: data.slice(0, 2) === '#!' ? 0o755 : 0o600 })
  }
}

function start(args, options, { environment = () => ({}), collect = () => ({}) } = {}) {
  const { plane, user = plane?.claimReader(), namespace, files, env, stdin, onOutput, limitMs = 110_000 } = options
  const { path: home, remove } = temporaryFolder()
  writeFiles(home, { ...(plane && { '.kube/config': plane.kubeconfig({ user, namespace }) }), ...files })
  const since = plane?.auditMark()
  const { PATH, SystemRoot } = process.env
  const startedAt = performance.now()
  const child = spawnOwned(options.command ?? process.execPath, args, {
    cwd: options.cwd ?? home,
    env: { PATH, SystemRoot, HOME: home, USERPROFILE: home, ...environment(home), ...env },
    timeout: limitMs,
    killSignal: 'SIGKILL',
  })
  // A run that refuses its arguments never reads its input.
  child.stdin.on('error', () => {}).end(stdin)

  const output = { log: '', stdout: '', stderr: '' }
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text
      output.log += text
      onOutput?.(text)
    })
  }

  let ended = false
  const done = new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code, signal) => resolve({ code, signal }))
  })
    .then((exit) => ({ ...exit, elapsedMs: performance.now() - startedAt, ...output, ...collect(home, output) }))
    .finally(() => {
      ended = true
      remove()
    })

  return {
    done,
    home,
    user,
    pid: child.pid,
    log: () => output.log,
    running: () => !ended,
    kill: (signal = 'SIGINT') => child.kill(signal),
    requests: () => plane.requests({ user: user.name, since }),
    /** Rejects, showing the log, if the run ends first. `from` is an offset such as an earlier `log().length`. */
    async waitForLog(pattern, { from = 0, timeoutMs = 40_000 } = {}) {
      const match = (log) => (typeof pattern === 'string' ? log.includes(pattern) && [pattern] : log.match(pattern))
      await until(() => ended || match(output.log.slice(from)), 'the log', timeoutMs).catch(() => {})
      const found = match(output.log.slice(from))
      if (!found)
        throw new Error(`No ${pattern} in the log of a run that ${ended ? 'ended' : 'goes on'}:\n${output.log}`)
      return found
    },
  }
}

function inputVariables(inputs) {
  const values = {}
  for (const [name, input] of Object.entries(actionManifest().inputs)) {
    // An expression such as the job's token has no value here.
    const value = String(input.default ?? '')
    values[name] = value.startsWith('${{') ? '' : value
  }
  for (const [name, value] of Object.entries(inputs)) {
    if (!(name in values)) throw new Error(`action.yml has no input "${name}"`)
    if (value !== undefined) values[name] = Array.isArray(value) ? value.join('\n') : asText(value)
  }
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]))
}

function parseOutputs(text) {
  const blocks = text.matchAll(/^([^\r\n<]+)<<([^\r\n]+)\r?\n([^]*?)\r?\n\2\r?$/gm)
  return Object.fromEntries([...blocks].map(([, name, , value]) => [name, value]))
}

/** Runs the built action as GitHub's runner does. Unlike the runner, it masks nothing. */
export function runAction(inputs, options = {}) {
  const variables = inputVariables(inputs)
  const files = { '.runner/output': '', '.runner/summary': '', ...options.files }
  return start(
    [options.bundle ?? bundlePath('action')],
    { ...options, files },
    {
      environment: (home) => ({
        CI: 'true',
        GITHUB_ACTIONS: 'true',
        GITHUB_WORKSPACE: options.cwd ?? home,
        GITHUB_OUTPUT: join(home, '.runner/output'),
        GITHUB_STEP_SUMMARY: join(home, '.runner/summary'),
        // Tests follow a run by its log, which otherwise holds a cause back for 20 seconds.
        RUNNER_DEBUG: '1',
        RUNNER_TEMP: join(home, '.runner'),
        ...variables,
      }),
      collect(home) {
        const outputs = parseOutputs(readFileSync(join(home, '.runner/output'), 'utf8'))
        const file = outputs['results-file']
        return {
          outputs,
          summary: readFileSync(join(home, '.runner/summary'), 'utf8'),
          results: file && existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined,
        }
      },
    },
  )
}

/** Runs the built command. With `-o json`, `results` and `outputs` hold what it printed. */
export function runCli(args, options = {}) {
  const collect = (home, { stdout }) => {
    const results = stdout.startsWith('{') ? JSON.parse(stdout) : undefined
    return { results, outputs: results?.outputs }
  }
  return start([bundlePath('cli'), ...args], options, { collect })
}

/** Runs any program, such as `node` or `kubectl`, in the same clean surroundings. */
export const runProgram = (command, args, options = {}) => start(args, { ...options, command })
