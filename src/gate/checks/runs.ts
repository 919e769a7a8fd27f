import { definitionOf } from '../../kinds/index.js'
import { kindOf, namespaceOf } from '../../model/object.js'
import type { PeekView } from '../../view/view.js'
import type { Judgement } from './check.js'

/** The judgement with the containers whose logs `--logs` shows. */
export function withRuns(judgement: Judgement, view: PeekView): Judgement {
  const { object } = judgement
  const definition = object && definitionOf(kindOf(object))
  if (!object || !definition?.runs) return judgement
  const runs = definition.runs(object, view)
  const warning = `--logs cannot find the pods. Allow list and watch on pods in namespace ${namespaceOf(object)}.`
  return runs ? { ...judgement, runs } : { ...judgement, warning }
}
