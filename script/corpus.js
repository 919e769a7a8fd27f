// Scores the readiness rules on labelled objects. With --conventions, it lists the conventions' own misses.
import { waitFor } from '../.build/index.js'
import { assess } from '../.build/kinds/assess.js'
import { judgeByConventions } from '../.build/kinds/generic/conventions.js'
import { terminating } from '../.build/kinds/status.js'
import { CORPUS_FILE, isHeldOut, readCorpus, score, SHIPPED_FILE } from './scores.js'
import { judgeOnServer } from './shipped.js'

const DAY_MS = 86_400_000

function printShare(name, count, total) {
  console.log(`  ${name.padEnd(17)}${((count / (total || 1)) * 100).toFixed(1).padStart(5)}%  (${count} of ${total})`)
}

function printScores(title, scores) {
  console.log(title)
  for (const [name, { count, total }] of Object.entries(scores)) printShare(name, count, total)
}

const printMiss = (id, { label, verdict }) => console.log(`  ${id} (${label}): ${verdict.reason.slice(0, 120)}`)

/** As of the day after an object's last recorded change, since a certificate that was healthy then has expired by now. */
function assessInItsDay(object) {
  const stamps = JSON.stringify(object).matchAll(/"(?:creationTimestamp|lastTransitionTime)":"([^"]+)"/g)
  const times = [...stamps].map(([, time]) => Date.parse(time)).filter(Boolean)
  const { now } = Date
  if (times.length > 0) Date.now = () => Math.max(...times) + DAY_MS
  try {
    return assess(object)
  } finally {
    Date.now = now
  }
}

function scoreArgoObjects(entries) {
  const alone = (object) => terminating(object) ?? judgeByConventions(object)
  const listed = entries.filter((entry) => !isHeldOut(entry))
  for (const [name, { misses }] of Object.entries(
    score(listed, process.argv.includes('--conventions') ? alone : assessInItsDay),
  )) {
    console.log(`${name === 'recognised' ? 'Not recognised' : name}, outside the held-out half: ${misses.length}`)
    for (const miss of misses) printMiss(miss.id, miss)
  }
  printScores("\nArgo CD's objects, all rules", score(entries, assessInItsDay))
  printScores("Argo CD's objects, the conventions alone", score(entries, alone))
  printScores('The held-out half of their API groups, the conventions alone', score(entries.filter(isHeldOut), alone))
}

async function scoreShippedKinds(entries) {
  const judged = await judgeOnServer(entries, waitFor)
  const isReady = ({ verdict }) => verdict.state === 'ready'
  console.log('\nKinds that charts ship, through a real API server')
  for (const label of ['healthy', 'unhealthy']) {
    const labelled = judged.filter((entry) => entry.label === label)
    printShare(`${label} ready`, labelled.filter(isReady).length, labelled.length)
  }
  for (const miss of judged.filter((entry) => isReady(entry) !== (entry.label === 'healthy'))) {
    printMiss(`${miss.crd.kind}.${miss.crd.group}/${miss.object.metadata.name}`, miss)
  }
}

for (const [file, run] of [
  [CORPUS_FILE, scoreArgoObjects],
  [SHIPPED_FILE, scoreShippedKinds],
]) {
  const entries = readCorpus(file)
  if (entries) await run(entries)
  else console.log(`Skipped: there is no ${file}. Set KUBE_AWAIT_CORPUS to the folder that holds it.`)
}
