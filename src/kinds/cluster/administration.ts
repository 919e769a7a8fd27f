import type { V1CertificateSigningRequest, V1PodDisruptionBudget } from '@kubernetes/client-node/dist/gen/models/all.js'
import { counted } from '../../model/text.js'
import { failed, pending, ready } from '../../model/verdict.js'
import { typedKind, type Json } from '../builtin.js'
import { defineKind, NO_READY_CONDITION } from '../definition.js'
import { describeCondition, judgeCondition, trueCondition, unobserved } from '../status.js'
import { namespace } from './namespace.js'

export const administrationKinds = [
  namespace,
  defineKind(typedKind('Node'), { judge: (node) => judgeCondition(node, 'Ready') }),
  defineKind(typedKind<Json<V1PodDisruptionBudget>>('PodDisruptionBudget', 'policy'), {
    ...NO_READY_CONDITION,
    // Allowing no disruption is a healthy state, as with one replica, so the budget only has to be in force.
    judge: (budget) =>
      unobserved(budget) ??
      ready(`in force, allowing ${counted(budget.status?.disruptionsAllowed ?? 0, 'disruption')}`),
  }),
  defineKind(typedKind<Json<V1CertificateSigningRequest>>('CertificateSigningRequest', 'certificates.k8s.io'), {
    ...NO_READY_CONDITION,
    judge(request) {
      const refusal = trueCondition(request, 'Denied') ?? trueCondition(request, 'Failed')
      if (refusal) return failed(describeCondition(refusal))
      if (request.status?.certificate) return ready('issued')
      return pending(trueCondition(request, 'Approved') ? 'approved, but not issued yet' : 'not approved yet')
    },
  }),
]
