import { at, textAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import type { Push } from '../../model/target.js'
import { chained } from '../../model/text.js'
import { ready } from '../../model/verdict.js'
import { project, type KindDefinition, type RuleContext } from '../definition.js'
import { byConditions } from '../generic/rules.js'
import { awaitingPush, hashIn, isBefore, precedes, tracks, withoutValues } from '../gitops.js'
import { conditionOf } from '../status.js'

const GROUP = 'source.toolkit.fluxcd.io'

/** The source that a `{kind, name, namespace?}` reference names, where it exists and may be read. */
export function sourceAt(reference: unknown, namespace: string, { view }: RuleContext): KubeObject | undefined {
  const [kind, name] = [textAt(reference, 'kind'), textAt(reference, 'name')]
  if (!kind || !name) return undefined
  return view.peek({ group: GROUP, kind }, textAt(reference, 'namespace') || namespace, { name })?.[0]
}

export const artifactRevision = (source: unknown): string => textAt(source, 'status', 'artifact', 'revision')

/** The branch that a GitRepository follows, by Flux's order of precedence; '' where it is pinned. */
function branchOf(repository: KubeObject): string {
  const field = (name: string): string => textAt(repository, 'spec', 'ref', name)
  if (field('commit')) return ''
  return field('name') || (field('semver') || field('tag') ? '' : field('branch') || 'master')
}

function lacksPush(push: Push, revision: string, repository: KubeObject | undefined): boolean {
  const commit = hashIn(revision)
  if (!repository) {
    const branch = revision.replace(/^refs\/heads\//, '').replace(/(@sha\d+:|\/)[0-9a-f]+$/i, '')
    return branch === push.branch && precedes(push, commit) === true
  }
  if (!tracks(push, textAt(repository, 'spec', 'url'), branchOf(repository))) return false
  // Any other commit is a later one only if the source fetched it after the push.
  const fetched = textAt(repository, 'status', 'artifact', 'lastUpdateTime')
  return precedes(push, commit) ?? (revision !== artifactRevision(repository) || (isBefore(push, fetched) ?? false))
}

function troubleOf(repository: KubeObject | undefined): string {
  if (at(repository, 'spec', 'suspend')) return 'its GitRepository is suspended'
  const condition = conditionOf(repository, 'Ready')
  return condition?.status === 'False' ? chained('its GitRepository is failing', withoutValues(condition.message)) : ''
}

/** The reason to wait, where `revision`, taken from the source that `reference` names, is from before the push. */
export function behindPush(
  revision: string,
  reference: unknown,
  namespace: string,
  context: RuleContext,
): string | undefined {
  const { push } = context
  if (!push || !revision || textAt(reference, 'kind') !== 'GitRepository') return undefined
  const repository = sourceAt(reference, namespace, context)
  return lacksPush(push, revision, repository)
    ? chained(awaitingPush(push, revision), troubleOf(repository))
    : undefined
}

const judgeFluxObject = byConditions({ all: ['Ready'], none: ['Reconciling'], fatal: ['Stalled'] })

export const fluxSources: readonly KindDefinition[] = [
  ...project('Flux', ['source.toolkit.fluxcd.io'], {
    HelmRepository: {
      meaning: 'As other Flux sources. One of type `oci` gets no status, and only has to exist.',
      judge: (object) => (textAt(object, 'spec', 'type') === 'oci' ? ready('exists') : judgeFluxObject(object)),
    },
  }),
  ...project('Flux', ['image.toolkit.fluxcd.io', 'source.toolkit.fluxcd.io'], {
    '*': {
      meaning: '`Ready` is true, and it is neither reconciling nor suspended. `Stalled` fails.',
      judge: judgeFluxObject,
    },
  }),
]
