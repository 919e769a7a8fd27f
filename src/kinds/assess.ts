import { isFields } from '../model/json.js'
import { kindOf } from '../model/object.js'
import { pending, type State } from '../model/verdict.js'
import { judgeAlone } from './index.js'

/** Judges one object by itself. Unlike the API server, a caller can hand in fields of any type. */
export function assess(object: unknown): { state: State; reason: string } {
  if (!isFields(object) || !kindOf(object).kind) {
    return pending('not a Kubernetes object: it needs an apiVersion and a kind')
  }
  try {
    const { state, reason } = judgeAlone(object)
    return { state, reason }
  } catch (error) {
    if (error instanceof TypeError) return pending('a field is not of the type that its kind gives it')
    throw error
  }
}
