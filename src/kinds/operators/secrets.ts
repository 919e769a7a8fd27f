import { fieldsAt, listAt, numberAt, textAt } from '../../model/json.js'
import { nameOf, type KubeObject } from '../../model/object.js'
import { pending, type Verdict } from '../../model/verdict.js'
import { CONFIG_MAP, SECRET } from '../builtin.js'
import { NO_READY_CONDITION } from '../definition.js'
import { judgeByConventions } from '../generic/conventions.js'
import { operator } from '../generic/evidence.js'
import { byConditions, existsWithoutComplaint, judgeConditions } from '../generic/rules.js'
import { conditionOf, conditionsOf, explanationOf, staleGeneration } from '../status.js'

function judgeExternalSecret(object: KubeObject): Verdict {
  const condition = conditionOf(object, 'Ready')
  if (condition && /^(?:Secret|Resource)(?:Missing|Deleted)$/.test(condition.reason))
    return pending(explanationOf(condition))
  const verdict = judgeConditions(object, object, { all: ['Ready'] })
  return verdict.state !== 'ready' || syncsOnce(object) ? verdict : (syncedEarlier(object) ?? verdict)
}

function syncedEarlier(object: KubeObject): Verdict | undefined {
  const [observedGeneration] = textAt(object, 'status', 'syncedResourceVersion').split('-')
  return staleGeneration({ ...object, status: { observedGeneration } })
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
  if (isTerse) return existsWithoutComplaint(object)
  // A lease that has reached its limit is replaced, which is reported as a failed renewal.
  const conditions = conditionsOf(object).filter(({ type }) => type !== 'LeaseRenewal')
  return judgeByConventions({ ...object, status: { ...fieldsAt(object, 'status'), conditions } })
}

export const secretKinds = [
  ...operator('External Secrets', ['external-secrets.io'], {
    ExternalSecret: {
      source: 'external-secrets/external-secrets/pkg/controllers/externalsecret/externalsecret_controller.go',
      meaning:
        '`Ready` is true, the Secret is neither missing nor deleted, and the last sync was of the present generation unless refreshing is off.',
      skipsEditHold: true,
      judge: judgeExternalSecret,
      makes: { kinds: [SECRET], name: (object) => textAt(object, 'spec', 'target', 'name') || nameOf(object) },
    },
    PushSecret: {
      source: 'external-secrets/external-secrets/pkg/controllers/pushsecret',
      meaning: '`Ready` is true, and the last push was of the present generation.',
      skipsEditHold: true,
      judge(object) {
        const verdict = judgeConditions(object, object, { all: ['Ready'] })
        return verdict.state === 'ready' ? (syncedEarlier(object) ?? verdict) : verdict
      },
    },
    'ClusterSecretStore SecretStore': {
      source: 'external-secrets/external-secrets/pkg/controllers/secretstore',
      meaning: '`Ready` is true.',
      judge: byConditions({ all: ['Ready'] }),
    },
    ClusterExternalSecret: {
      source: 'external-secrets/external-secrets/pkg/controllers/clusterexternalsecret',
      meaning: 'Its last condition is `Ready`, and true. Older versions keep earlier ones as a history.',
      judge: (object) =>
        judgeConditions(object, listAt(object, 'status', 'conditions').slice(-1), {
          all: ['Ready'],
          none: ['NotReady', 'PartiallyReady'],
        }),
    },
  }),
  ...operator('Sealed Secrets', ['bitnami.com'], {
    SealedSecret: {
      source: 'bitnami-labs/sealed-secrets/pkg/controller/controller.go',
      meaning: '`Synced` is true.',
      ...NO_READY_CONDITION,
      judge: byConditions({ all: ['Synced'] }),
      makes: { kinds: [SECRET], name: nameOf },
    },
  }),
  ...operator('trust-manager', ['trust.cert-manager.io'], {
    Bundle: {
      source: 'cert-manager/trust-manager/pkg/bundle/bundle.go',
      meaning: '`Synced` is true.',
      ...NO_READY_CONDITION,
      judge: byConditions({ all: ['Synced'] }),
      makes: { kinds: [CONFIG_MAP, SECRET], name: nameOf },
    },
  }),
  ...operator('Vault Secrets Operator', ['secrets.hashicorp.com'], {
    'HCPVaultSecretsApp VaultDynamicSecret VaultPKISecret VaultStaticSecret': {
      source: 'hashicorp/vault-secrets-operator/controllers',
      meaning:
        'The present generation is synced. If it has conditions, they follow the conventions. A lease that was replaced instead of renewed does not block.',
      judge: judgeVaultSecret,
      makes: { kinds: [SECRET], name: (object) => textAt(object, 'spec', 'destination', 'name') },
    },
  }),
]
