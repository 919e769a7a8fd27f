import { listAt, numberAt, textAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import { pending, type Verdict } from '../../model/verdict.js'
import { NO_READY_CONDITION, project } from '../definition.js'
import { judgeByConventions } from '../generic/conventions.js'
import { byConditions, existsWithoutComplaint, judgeConditions } from '../generic/rules.js'
import { conditionOf, conditionsOf, explanationOf, staleGeneration } from '../status.js'

function judgeExternalSecret(object: KubeObject): Verdict {
  const condition = conditionOf(object, 'Ready')
  if (condition && ['SecretMissing', 'SecretDeleted'].includes(condition.reason))
    return pending(explanationOf(condition))
  const verdict = judgeConditions(object, object, { all: ['Ready'] })
  if (verdict.state !== 'ready' || syncsOnce(object)) return verdict
  const [observedGeneration] = textAt(object, 'status', 'syncedResourceVersion').split('-')
  return staleGeneration({ ...object, status: { observedGeneration } }) ?? verdict
}

/** Such an object never catches up with a later spec. */
function syncsOnce(object: KubeObject): boolean {
  const policy = textAt(object, 'spec', 'refreshPolicy')
  return (
    policy === 'CreatedOnce' || (policy !== 'OnChange' && /^[0hms]+$/.test(textAt(object, 'spec', 'refreshInterval')))
  )
}

/** Older versions report only the generation that they last synced. */
function judgeVaultSecret(object: KubeObject): Verdict {
  const isTerse = conditionsOf(object).length === 0 && numberAt(object, 'status', 'lastGeneration') !== undefined
  return (isTerse ? existsWithoutComplaint : judgeByConventions)(object)
}

export const secretKinds = [
  ...project('External Secrets', ['external-secrets.io'], {
    ExternalSecret: {
      meaning:
        '`Ready` is true, the Secret is neither missing nor deleted, and the last sync was of the present generation unless refreshing is off.',
      judge: judgeExternalSecret,
    },
    'ClusterSecretStore PushSecret SecretStore': {
      meaning: '`Ready` is true.',
      judge: byConditions({ all: ['Ready'] }),
    },
    ClusterExternalSecret: {
      meaning: 'Its last condition is `Ready`, and true. Older versions keep earlier ones as a history.',
      judge: (object) =>
        judgeConditions(object, listAt(object, 'status', 'conditions').slice(-1), {
          all: ['Ready'],
          none: ['NotReady', 'PartiallyReady'],
        }),
    },
  }),
  ...project('Sealed Secrets', ['bitnami.com'], {
    SealedSecret: { meaning: '`Synced` is true.', ...NO_READY_CONDITION, judge: byConditions({ all: ['Synced'] }) },
  }),
  ...project('Vault Secrets Operator', ['secrets.hashicorp.com'], {
    'VaultDynamicSecret VaultStaticSecret': {
      meaning: 'The present generation is synced. If it has conditions, they follow the conventions.',
      judge: judgeVaultSecret,
    },
  }),
]
