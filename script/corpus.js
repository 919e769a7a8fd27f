// Scores the readiness rules on Argo CD's labelled objects. `npm run corpus` compiles the source first.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { judgeByConventions } from '../.build/readiness/ecosystem/conventions.js'
import { assess } from '../.build/readiness/judge.js'
import { terminating } from '../.build/readiness/status.js'
import { corpusFile, labelledObjects, score } from '../__tests__/readiness/ecosystem/corpus.js'
