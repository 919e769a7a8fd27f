// Signals too weak to count beside any other, which is all that some controllers give.
import { fieldsAt, textAt, type Fields } from '../../model/json.js'
import { generationOf, kindOf, type KubeObject } from '../../model/object.js'
import { oneLine } from '../../model/text.js'
import { conditionsOf, describeCondition, staleCondition } from '../status.js'
import { isBesideThePoint, isMainState, mayBeOnSchedule, statusMessage } from './field-signals.js'
import {
  isLastStep,
  isNamedAfter,
  isNegative,
  isRecord,
  isUnderWay,
  meaningOf,
  objection,
  proof,
  recurs,
  reportsFailure,
  runsOnce,
  subjectOf,
  type Signal,
} from './vocabulary.js'

const TIME_OF_A_RUN = /^(?:next|last)(?:Scheduled?|Run|Execution|Backup)(?:Time|At)?$/

/** What a status says by its one phase or its one condition, or else by a flag, a word or a plan. */
export function loneSignal(object: KubeObject): Signal | undefined {
  const [status, { kind }] = [fieldsAt(object, 'status'), kindOf(object)]
  const [condition, other] = conditionsOf(object)
  const phase = Object.keys(status).find(isMainState)
  if (other || (phase && condition)) return undefined
  const isCreated = (text: string): boolean => isRecord(kind) && /^created$/i.test(text)
  if (phase)
    return isCreated(textAt(status, phase)) ? proof(oneLine(`${phase} is ${textAt(status, phase)}`)) : undefined
  if (!condition) return fromFields(status, kind)
  // `SecretLoaded` is the first of several conditions that are added one by one.
  const isAboutWhole = subjectOf(condition.type) === '' || isNamedAfter(kind, condition.type)
  const isDone =
    condition.status === 'True' &&
    isAboutWhole &&
    (isLastStep(condition.type) || isCreated(condition.type)) &&
    !runsOnce(kind)
  return isDone && !staleCondition(condition, generationOf(object)) ? proof(describeCondition(condition)) : undefined
}

function fromFields(status: Fields, kind: string): Signal | undefined {
  const word = textAt(status, 'reason') || textAt(status, 'message')
  if (reportsFailure(word)) return objection(statusMessage(status))
  const saysDone = (text: string): boolean => meaningOf(text) === 'good' && !(runsOnce(kind) && isUnderWay(text))
  const isResult = (key: string): boolean =>
    /(?:^r|R)esult$/.test(key) && !isBesideThePoint(key) && !isNegative(meaningOf(key)) && !runsOnce(kind)
  const flag = Object.keys(status).find(
    (key) => status[key] === true && (isResult(key) || (isNamedAfter(kind, key) && saysDone(key))),
  )
  if (flag) return proof(oneLine(`${flag} is true`))
  const run = Object.keys(status).find((key) => TIME_OF_A_RUN.test(key) && Date.parse(textAt(status, key)) > 0)
  if (run && recurs(kind) && mayBeOnSchedule(status)) return proof(oneLine(`${run} is ${textAt(status, run)}`))
  return /^[a-z]+$/i.test(word) && saysDone(word) ? proof(oneLine(`its status says ${word}`)) : undefined
}
