import { isDeepStrictEqual } from 'node:util'
import { at, listAt, numberAt, parseJson, textAt } from '../../model/json.js'
import { annotationOf, nameOf, namespaceOf, type KubeObject } from '../../model/object.js'
import { oneLine, quoted } from '../../model/text.js'
import { pending, type Verdict } from '../../model/verdict.js'
import type { RuleContext } from '../definition.js'
import { judgeByConventions } from '../generic/conventions.js'
import { operator } from '../generic/evidence.js'
import { needing } from '../generic/rules.js'
import { conditionOf, describeCondition, finalFailure, outdated, withoutConditions } from '../status.js'

const REPLICATION_CONTROLLER = { group: '', kind: 'ReplicationController' }
/** What a deploy usually edits. The rest is left out, since an upgrade of the cluster can add defaults to it. */
const OF_POD = ['volumes', 'serviceAccountName', 'nodeSelector']
const OF_CONTAINER = ['name', 'image', 'command', 'args', 'env', 'envFrom', 'resources', 'volumeMounts']

const containersOf = (config: unknown): readonly unknown[] => listAt(config, 'spec', 'template', 'spec', 'containers')

function essenceOf(config: unknown): unknown[] {
  const template = at(config, 'spec', 'template')
  const containers = [...listAt(template, 'spec', 'initContainers'), ...containersOf(config)]
  return [
    ['labels', 'annotations'].map((key) => at(template, 'metadata', key)),
    OF_POD.map((key) => at(template, 'spec', key)),
    containers.map((container) => OF_CONTAINER.map((key) => at(container, key))),
  ]
}

function judgeRollout(config: KubeObject): Verdict {
  // An image trigger fills these in. Until then, the controller stamps the new generation on the last rollout's status.
  const unresolved = containersOf(config).find((container) => textAt(container, 'image').trim() === '')
  if (unresolved) return pending(oneLine(`the container ${textAt(unresolved, 'name')} has no image yet`))
  const progress = conditionOf(config, 'Progressing')
  if (progress?.status === 'False' && /^(?:ProgressDeadlineExceeded|RolloutCancelled)$/.test(progress.reason)) {
    return outdated(config) ?? finalFailure(config, describeCondition(progress))
  }
  if (at(config, 'spec', 'replicas') !== 0) return needing('Available', 'Progressing')(config)
  // Unlike a Deployment, it is never `Available` without a pod.
  return judgeByConventions(withoutConditions(config, ({ type }) => type === 'Available'))
}

/** Without a ConfigChange trigger, an edit is marked as seen, and starts no rollout. */
function lacksRollout(config: KubeObject, { view, shallow }: RuleContext): boolean {
  const version = numberAt(config, 'status', 'latestVersion')
  const followsEdits = listAt(config, 'spec', 'triggers').some((trigger) => at(trigger, 'type') === 'ConfigChange')
  if (shallow || followsEdits || !version) return false
  const filter = { name: `${nameOf(config)}-${version}`, metadataOnly: true }
  const [latest] = view.peek(REPLICATION_CONTROLLER, namespaceOf(config), filter) ?? []
  const rolledOut = latest && parseJson(annotationOf(latest, 'openshift.io/encoded-deployment-config'))
  return containersOf(rolledOut).length > 0 && !isDeepStrictEqual(essenceOf(rolledOut), essenceOf(config))
}

function judgeDeploymentConfig(config: KubeObject, context: RuleContext): Verdict {
  const verdict = judgeRollout(config)
  if (verdict.state !== 'ready' || !lacksRollout(config, context)) return verdict
  const command = `oc rollout latest ${quoted(`dc/${nameOf(config)}`)} -n ${quoted(namespaceOf(config))}`
  return { ...pending(`its pod template has changed, and no trigger rolls that out; run: ${command}`), command }
}

export const openShiftKinds = operator('OpenShift', ['apps.openshift.io'], {
  DeploymentConfig: {
    source: 'openshift/openshift-controller-manager/pkg/apps/deploymentconfig/deploymentconfig_controller.go',
    meaning:
      'It is `Available` or scaled to zero, its rollout has finished, and the conventions agree. Without a `ConfigChange` trigger, that rollout has its present images, commands, variables, resources, volumes, labels and annotations. A failed or cancelled rollout fails.',
    judge: judgeDeploymentConfig,
  },
})
