import { textsAt } from '../../model/json.js'
import { nameOf, type KubeObject } from '../../model/object.js'
import type { Finding } from '../../model/result.js'
import { oneLine } from '../../model/text.js'
import { pending, ready } from '../../model/verdict.js'
import { NAMESPACE } from '../builtin.js'
import { defineKind, NO_READY_CONDITION } from '../definition.js'
import { describing, finding, kubectl } from '../findings.js'
import { describePhase, explanationOf, trueCondition } from '../status.js'

/** The names and counts in a message of the namespace controller, as in `pods. has 2 resource instances`. */
function countsIn(namespace: KubeObject, type: string): { name: string; count: string }[] {
  const counts = oneLine(trueCondition(namespace, type)?.message ?? '').matchAll(
    /(\w\S*?)\.? (?:has|in) (\d+) resource/g,
  )
  return [...counts].map(([, name = '', count = '']) => ({ name, count }))
}

function diagnoseContent(namespace: KubeObject): Finding[] {
  const left = countsIn(namespace, 'NamespaceContentRemaining')
  if (left.length === 0) return []
  const finalizers = countsIn(namespace, 'NamespaceFinalizersRemaining').map(({ name }) => name)
  const text = `left in it: ${left.map(({ name, count }) => `${name} (${count})`).join(', ')}`
  const command = kubectl(nameOf(namespace), 'get', left.map(({ name }) => name).join(','))
  if (finalizers.length === 0)
    return [finding(namespace, text, { advice: 'They are being deleted. See them', command })]
  const advice = 'Their controllers have yet to clean up. Check that those still run, and see what is left'
  return [finding(namespace, `${text}; held by finalizers: ${finalizers.join(', ')}`, { advice, command })]
}

const FAILURES = {
  NamespaceDeletionDiscoveryFailure: {
    advice: 'No namespace can be emptied while an API does not answer. Find the one to repair',
    command: kubectl('', 'get', 'apiservices'),
  },
  NamespaceDeletionContentFailure: 'Something refuses the deletion. Check the webhook or API that the message names.',
}

function diagnoseDeletion(namespace: KubeObject): Finding[] {
  const failures = Object.entries(FAILURES).flatMap(([type, step]) => {
    const condition = trueCondition(namespace, type)
    return condition ? finding(namespace, explanationOf(condition), step) : []
  })
  const findings = [...failures, ...diagnoseContent(namespace)]
  // This finalizer goes once the namespace is empty.
  if (findings.length > 0 || !textsAt(namespace, 'spec', 'finalizers').includes('kubernetes')) return findings
  return [finding(namespace, 'Kubernetes is deleting what is in it', describing(namespace, 'See how far it has got'))]
}

export const namespace = defineKind(NAMESPACE, {
  ...NO_READY_CONDITION,
  judge: (object) => (object.status?.phase === 'Active' ? ready : pending)(describePhase(object)),
  diagnoseDeletion,
})
