// The labelled objects, and how a way of judging does on Argo CD's.
import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const FOLDER = process.env.KUBE_AWAIT_CORPUS || '../shared/corpus'
export const CORPUS_FILE = join(FOLDER, 'operator-objects.jsonl')
export const SHIPPED_FILE = join(FOLDER, 'shipped-kinds.jsonl')

/** The entries of a file, or `undefined` where it is missing. */
export function readCorpus(file = CORPUS_FILE) {
  if (!existsSync(file)) return undefined
  const lines = readFileSync(file, 'utf8').split('\n')
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line))
}

/** Half of the API groups. Their misses are never listed, so that nobody fits a rule to them. */
export function isHeldOut({ object }) {
  const group = String(object.apiVersion).replace(/\/?[^/]*$/, '')
  return createHash('sha256').update(group).digest()[0] % 2 === 1
}

/** Each score's share, and the entries that count against it. */
export function score(entries, judge) {
  const judged = entries.map((entry) => ({ ...entry, verdict: judge(entry.object) }))
  const measure = (labels, state, isWanted) => {
    const labelled = judged.filter(({ label }) => labels.includes(label))
    const count = labelled.filter(({ verdict }) => verdict.state === state).length
    const misses = labelled.filter(({ verdict }) => (verdict.state === state) !== isWanted)
    return { count, total: labelled.length, share: count / (labelled.length || 1), misses }
  }
  return {
    'false passes': measure(['Progressing', 'Degraded'], 'ready', false),
    recognised: measure(['Healthy'], 'ready', true),
    'false failures': measure(['Healthy', 'Progressing'], 'failed', false),
  }
}
