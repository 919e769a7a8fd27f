// Signals too weak to count beside a phase or another condition, which some controllers give in place of both.
import { fieldsAt, textAt, type Fields } from '../../model/json.js'
import { generationOf, kindOf, type KubeObject } from '../../model/object.js'
import { oneLine } from '../../model/text.js'
import { conditionsOf, describeCondition, staleCondition } from '../status.js'
import { isBesideThePoint, isMainState, statusMessage } from './field-signals.js'
import {
  isLastStep,
  isNamedAfter,
  isNegative,
  isUnderWay,
  meaningOf,
  objection,
  proof,
  reportsFailure,
  runsOnce,
  subjectOf,
  type Signal,
} from './vocabulary.js'

/** What a status without a phase says by its one condition, or else by a flag or a word. */
export function loneSignal(object: KubeObject): Signal | undefined {
  const [status, { kind }] = [fieldsAt(object, 'status'), kindOf(object)]
  const [condition, other] = conditionsOf(object)
  if (other || Object.keys(status).some(isMainState)) return undefined
  if (!condition) return fromFields(status, kind)
  // `SecretLoaded` is the first of several conditions that are added one by one.
  const isAboutWhole = subjectOf(condition.type) === '' || isNamedAfter(kind, condition.type)
  const isDone = condition.status === 'True' && isAboutWhole && isLastStep(condition.type) && !runsOnce(kind)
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
  return /^[a-z]+$/i.test(word) && saysDone(word) ? proof(oneLine(`its status says ${word}`)) : undefined
}
