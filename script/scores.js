// Argo CD's labelled objects, and how a way of judging does on them.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export const CORPUS_FILE = join(process.env.KUBE_AWAIT_CORPUS || '../shared/corpus', 'operator-objects.jsonl')

/** `{ id, label, object }` for each object, or `undefined` where the file is missing. */
export function readCorpus() {
  if (!existsSync(CORPUS_FILE)) return undefined
  const lines = readFileSync(CORPUS_FILE, 'utf8').split('\n')
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line))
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
