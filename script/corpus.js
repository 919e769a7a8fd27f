// Scores the readiness rules on Argo CD's labelled objects. With --conventions, it lists the conventions' own misses.
import { judgeByConventions } from '../.build/kinds/generic/conventions.js'
import { assess } from '../.build/kinds/assess.js'
import { terminating } from '../.build/kinds/status.js'
import { CORPUS_FILE, readCorpus, score } from './scores.js'

function printScores(title, scores) {
  console.log(title)
  for (const [name, { count, total, share }] of Object.entries(scores)) {
    console.log(`  ${name.padEnd(15)}${(share * 100).toFixed(1).padStart(5)}%  (${count} of ${total})`)
  }
}

function printMisses(scores) {
  for (const [name, { misses }] of Object.entries(scores)) {
    console.log(`\n${name === 'recognised' ? 'not recognised' : name}: ${misses.length}`)
    for (const { id, label, verdict } of misses) console.log(`  ${id} (${label}): ${verdict.reason.slice(0, 120)}`)
  }
}

const entries = readCorpus()
if (entries) {
  const withRules = score(entries, assess)
  const alone = score(entries, (object) => terminating(object) ?? judgeByConventions(object))
  printScores('All rules', withRules)
  printScores('General conventions alone', alone)
  printMisses(process.argv.includes('--conventions') ? alone : withRules)
} else {
  console.log(`Skipped: there is no ${CORPUS_FILE}. Set KUBE_AWAIT_CORPUS to the folder that holds it.`)
}
