import { at, numberAt, parseJson, textAt } from '../../model/json.js'
import { annotationOf, isTerminating, nameOf, type KubeObject } from '../../model/object.js'
import { pending, type Verdict } from '../../model/verdict.js'
import { POD } from '../builtin.js'
import { NO_READY_CONDITION, type RuleContext } from '../definition.js'
import { heldBack } from '../generic/count-signals.js'
import { operator } from '../generic/evidence.js'
import { judgeCount, observedWithoutComplaint } from '../generic/rules.js'
import { requiredLabels, selects } from '../generic/selectors.js'

const HASH = 'kruise.io/sidecarset-hash'

/** A partition that is a share below 100% lets one of several pods through, even where it rounds up to all. */
function podsToUpdate(object: KubeObject, pods: number): number {
  const wanted = pods - heldBack(object.spec, pods)
  const share = textAt(object, 'spec', 'updateStrategy', 'partition')
  return wanted === 0 && pods > 1 && share !== '' && share !== '100%' ? 1 : wanted
}

/** How many pods keep an old sidecar because the update does not select them. Only the pods can tell. */
function podsLeftOut(set: KubeObject, { view, shallow }: RuleContext): number | undefined {
  const [matching, updating] = [at(set, 'spec', 'selector'), at(set, 'spec', 'updateStrategy', 'selector')]
  if (!updating) return 0
  const filter = { labels: requiredLabels(matching), fields: 'status.phase=Running', metadataOnly: true }
  const pods = shallow ? undefined : view.peek(POD, textAt(set, 'spec', 'namespace'), filter)
  const hasOldSidecar = (pod: KubeObject): boolean => {
    const hash = textAt(parseJson(annotationOf(pod, HASH)), nameOf(set), 'hash')
    return hash !== '' && hash !== annotationOf(set, HASH)
  }
  return pods?.filter(
    (pod) => !isTerminating(pod) && selects(matching, pod) && !selects(updating, pod) && hasOldSidecar(pod),
  ).length
}

function judgeSidecarSet(object: KubeObject, context: RuleContext): Verdict {
  const own = observedWithoutComplaint(object)
  if (own.state !== 'ready' || textAt(object, 'spec', 'updateStrategy', 'type') === 'NotUpdate') return own
  const pods = numberAt(object, 'status', 'matchedPods') ?? 0
  const updated = numberAt(object, 'status', 'updatedPods') ?? 0
  const judge = (wanted: number): Verdict =>
    updated >= wanted ? judgeCount(object, 'readyPods', pods) : judgeCount(object, 'updatedPods', wanted)
  const most = podsToUpdate(object, pods)
  const leftOut = updated >= most ? 0 : podsLeftOut(object, context)
  if (leftOut !== undefined) return judge(most - leftOut)
  return pending(`${judge(most).reason}; its pods were not read, so those that its update leaves out count too`)
}

export const kruiseKinds = [
  ...operator('OpenKruise', ['apps.kruise.io', 'policy.kruise.io'], {
    SidecarSet: {
      source: 'openkruise/kruise/pkg/controller/sidecarset/sidecarset_processor.go',
      meaning:
        'Every pod that it matches is ready, and updated as far as the partition and selector of its `updateStrategy` allow. It may match none, and with `NotUpdate` none counts.',
      ...NO_READY_CONDITION,
      judge: judgeSidecarSet,
    },
    'PodProbeMarker PodUnavailableBudget': {
      source: 'openkruise/kruise/pkg/controller',
      meaning: 'Its controller has seen the present generation.',
      ...NO_READY_CONDITION,
      judge: observedWithoutComplaint,
    },
  }),
]
