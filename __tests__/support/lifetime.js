import { spawn } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

/**
 * Runs a shell command if this process ends before the returned function is called. A shell that waits on a pipe
 * notices every kind of end, where exit handlers miss SIGKILL and do not run in Jest's sandbox.
 */
function onExit(command, argument) {
  if (process.platform === 'win32') return () => {}
  const guard = spawn('/bin/sh', ['-c', `read -r _ || { ${command}; }`, 'guard', String(argument)], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  guard.unref()
  guard.stdin.unref()
  guard.stdin.on('error', () => {})
  return () => guard.stdin.end('\n')
}

/** `spawn`, for a child that never outlives this process. */
export function spawnOwned(command, args, options) {
  const child = spawn(command, args, options)
  if (child.pid) child.once('exit', onExit('kill -9 "$1"', child.pid))
  return child
}

/** A new folder that is removed by `remove()` or when this process ends. */
export function temporaryFolder() {
  const path = mkdtempSync(join(tmpdir(), 'kube-await-'))
  const dismiss = onExit('sleep 1; rm -rf "$1"', path)
  return {
    path,
    remove() {
      rmSync(path, { recursive: true, force: true, maxRetries: 3 })
      dismiss()
    },
  }
}

/** The first truthy result of `probe`. */
export async function until(probe, what = String(probe), timeoutMs = 60_000) {
  const deadline = Date.now() + timeoutMs
  for (;;) {
    const value = await probe()
    if (value) return value
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`)
    await sleep(50)
  }
}
