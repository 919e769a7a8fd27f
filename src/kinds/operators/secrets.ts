import { isDeepStrictEqual } from 'node:util'
import { at, listAt, numberAt, parseJson, textAt } from '../../model/json.js'
import { lastEditOf } from '../../model/managed-fields.js'
import { annotationOf, generationOf, nameOf, type KubeObject } from '../../model/object.js'
import { EXISTS, pending, ready, type Verdict } from '../../model/verdict.js'
import { CONFIG_MAP, NAMESPACE, SECRET } from '../builtin.js'
import { NO_READY_CONDITION, type RuleContext } from '../definition.js'
import { judgeByConventions } from '../generic/conventions.js'
import { freshEdit } from '../generic/edits.js'
import { operator } from '../generic/evidence.js'
import { ownedBy, ownedMembers, prefetchOwned } from '../generic/owned.js'
import { allOf, byConditions, byField, existsWithoutComplaint, judgeConditions, lacking } from '../generic/rules.js'
import { requiredLabels, selects } from '../generic/selectors.js'
import {
  conditionOf,
  conditionsOf,
  explanationOf,
  staleCondition,
  staleGeneration,
  withoutConditions,
} from '../status.js'

const EXTERNAL_SECRET = { group: 'external-secrets.io', kind: 'ExternalSecret' }

function judgeExternalSecret(object: KubeObject): Verdict {
  const condition = conditionOf(object, 'Ready')
  if (condition && /^(?:Secret|Resource)(?:Missing|Deleted)$/.test(condition.reason))
    return pending(explanationOf(condition))
  // Only the message tells this from a sync. The target is left as it was, or is not made.
  if (condition?.message.startsWith('secret retained'))
    return pending('its provider returned no data, so nothing was written')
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
  const isSummedUp = conditionOf(object, 'Healthy') !== undefined
  return judgeByConventions(
    withoutConditions(object, (condition) => {
      // A lease that has reached its limit is replaced, which is reported as a failed renewal.
      if (condition.type === 'LeaseRenewal') return true
      // These two are written again only when the data changes, so they outlast an outage or a corrected spec.
      if (condition.type === 'SecretSynced') return isSummedUp
      return condition.type === 'RolloutRestart' && staleCondition(condition, generationOf(object)) !== undefined
    }),
  )
}

/** The status tells only of the first copies. Kopf, the controller's framework, notes what it has last handled in full. */
function judgeCopies(object: KubeObject): Verdict {
  const handled = parseJson(annotationOf(object, 'kopf.zalando.org/last-handled-configuration'))
  const changed = ['data', 'matchNamespace', 'avoidNamespaces'].find(
    (field) => handled && !isDeepStrictEqual(at(handled, field), at(object, field)),
  )
  return changed ? pending(`its controller has not handled the change of ${changed} yet`) : ready('no change is left')
}

const FIRST_STATS_MS = 10_000

/** Where the namespaces cannot be read, a while without an answer is taken to mean that none is selected. */
function selectsNoNamespace(object: KubeObject, { view, shallow }: RuleContext): boolean {
  const selector = at(object, 'spec', 'namespaceSelector')
  if (!selector) return false
  const all = shallow ? undefined : view.peek(NAMESPACE, '', { labels: requiredLabels(selector), metadataOnly: true })
  return all ? !all.some((one) => selects(selector, one)) : view.hasPassed(lastEditOf(object) + FIRST_STATS_MS)
}

/** A status of nothing but zeros is never written. Nor is any, where no controller serves its `className`. */
function judgeSpiffeId(object: KubeObject, context: RuleContext): Verdict {
  const stats = at(object, 'status', 'stats')
  if (!stats) return selectsNoNamespace(object, context) ? EXISTS : lacking(object, 'stats')
  const failures = ['podEntryRenderFailures', 'entryFailures'].find((field) => numberAt(stats, field))
  return failures ? pending(`${failures} is ${numberAt(stats, failures) ?? 0}`) : ready('no entry has failed')
}

export const secretKinds = [
  ...operator('ClusterSecret', ['clustersecret.io'], {
    ClusterSecret: {
      source: 'zakkg3/ClusterSecret/src/handlers.py',
      meaning: 'Its controller has made the copies, and has handled any later change of the data or the namespaces.',
      ...NO_READY_CONDITION,
      judge: allOf(byField('create_fn'), judgeCopies),
    },
  }),
  ...operator('External Secrets', ['external-secrets.io'], {
    ExternalSecret: {
      source: 'external-secrets/external-secrets/pkg/controllers/externalsecret/externalsecret_controller.go',
      meaning:
        '`Ready` is true, the provider had data, the Secret is not missing, and the last sync was of the present generation unless refreshing is off.',
      skipsEditHold: true,
      judge: judgeExternalSecret,
      makes: { kinds: [SECRET], name: (object) => textAt(object, 'spec', 'target', 'name') || nameOf(object) },
    },
    PushSecret: {
      source: 'external-secrets/external-secrets/pkg/controllers/pushsecret',
      meaning: '`Ready` is true, and the last push was of the present generation.',
      skipsEditHold: true,
      judge(object, { view }) {
        const verdict = judgeConditions(object, object, { all: ['Ready'] })
        if (verdict.state !== 'ready') return verdict
        // Older versions do not say what they pushed.
        const isVersioned = textAt(object, 'status', 'syncedResourceVersion') !== ''
        return (isVersioned ? syncedEarlier(object) : freshEdit(object, view)) ?? verdict
      },
    },
    'ClusterSecretStore SecretStore': {
      source: 'external-secrets/external-secrets/pkg/controllers/secretstore',
      meaning: '`Ready` is true.',
      judge: byConditions({ all: ['Ready'] }),
    },
    ClusterExternalSecret: {
      source: 'external-secrets/external-secrets/pkg/controllers/clusterexternalsecret',
      meaning: 'Its last condition is `Ready`, and true, and the ExternalSecrets that it has made are ready.',
      prefetch: prefetchOwned(EXTERNAL_SECRET),
      // `Ready` says only that they were created.
      members: ownedMembers((object, context) => ownedBy(object, EXTERNAL_SECRET, context)),
      // Older versions keep earlier conditions as a history.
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
  ...operator('SPIRE', ['spire.spiffe.io'], {
    ClusterSPIFFEID: {
      source: 'spiffe/spire-controller-manager/pkg/spireentry/reconciler.go',
      meaning:
        'Its `stats` count no failure. It need have none if its `namespaceSelector` matches nothing. Without `list` on namespaces, ten seconds of silence count as that.',
      ...NO_READY_CONDITION,
      judge: judgeSpiffeId,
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
        'The present generation is synced. If it has conditions, they follow the conventions. A lease that was replaced, or a failure that it has recovered from, does not block.',
      judge: judgeVaultSecret,
      makes: { kinds: [SECRET], name: (object) => textAt(object, 'spec', 'destination', 'name') },
    },
  }),
]
