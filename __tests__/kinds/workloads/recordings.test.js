import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from '@jest/globals'
import { CORPUS_FILE } from '../../../script/scores.js'
import { assess } from '../../../src/kinds/assess.js'

const FOLDER = join(dirname(CORPUS_FILE), 'recordings')
const withRecordings = existsSync(FOLDER) ? test : test.skip

withRecordings('only the last state of a recorded Job that gave up fails (skipped without KUBE_AWAIT_CORPUS)', () => {
  const failures = readdirSync(FOLDER)
    .filter((name) => name.endsWith('.json'))
    .sort()
    .flatMap((name) => {
      const states = JSON.parse(readFileSync(join(FOLDER, name), 'utf8'))
      return states.flatMap((object, index) =>
        assess(object).state === 'failed' ? `${name} ${index + 1}/${states.length}` : [],
      )
    })
  expect(failures).toEqual(['job-backoffLimitExceeded.json 3/3', 'job-deadlineExceeded.json 3/3'])
})
