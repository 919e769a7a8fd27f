import type { Cluster } from '../../cluster/cluster.js'
import { ClusterView } from '../../cluster/view.js'
import type { ListedRelease } from '../../kinds/helm/listing.js'
import { diagnoseRelease, judgeRelease, RELEASE, stuckInRelease } from '../../kinds/helm/release.js'
import { Removal } from '../../kinds/helm/removal.js'
import { inspectorOn } from '../../kinds/index.js'
import { InputError } from '../../model/errors.js'
import type { Member, ObjectMember, ReleaseMember } from '../../model/member.js'
import { refTo, type ObjectRef } from '../../model/object.js'
import { counted } from '../../model/text.js'
import { ready } from '../../model/verdict.js'
import type { Source } from '../../sources/source.js'
import type { Tracker } from '../../view/computation.js'
import { missingNamespaceWarning } from './absence.js'
import { identityOf, ofOneLine, type Check, type CheckOptions, type Home, type Leads, type Policy } from './check.js'
import { waitsForDeletion, wantsReady } from './expectation.js'
import { ObjectCheck, type Origin } from './object.js'
import { optionsOfMember, passedOn } from './options.js'

// The checks that can be members, and those that are little but their members.

export function memberChecks(
  view: ClusterView,
  members: readonly Member[],
  home: Home,
  options: CheckOptions,
  policy: Policy,
): Check[] {
  const { cluster } = home
  // Discovery tells which members have no namespace.
  const catalog = view.catalogFor(members.flatMap((member) => (member.type === 'object' ? member.kind : [])))
  if (!catalog) return []
  return members.flatMap((member) => {
    const namespace = member.namespace || home.namespace
    if (member.type === 'release') return releaseCheck({ cluster, namespace }, member, options, policy)
    const isClusterScoped = catalog.find(member.kind)?.namespaced === false
    const ref = refTo(member.kind, isClusterScoped ? '' : namespace, member.name)
    const own = optionsOfMember(member, options)
    return own ? objectCheck(cluster, ref, own, policy, { declaration: member }) : []
  })
}

/** An object, with a way to the checks of its members, which may be releases again. */
export function objectCheck(
  cluster: Cluster,
  ref: ObjectRef,
  options: CheckOptions,
  policy: Policy,
  origin: Origin,
): Check {
  return new ObjectCheck(cluster, ref, options, policy, origin, memberChecks)
}

const withSecrets = (member: ObjectMember): ObjectMember => ({
  ...member,
  images: member.images?.map((image) => ({ ...image, isSecret: true })),
  hasSecretCondition: true,
})

export function releaseCheck(
  home: Home,
  { name, hasSecretValues, stored }: Pick<ReleaseMember, 'name' | 'hasSecretValues'> & Partial<ListedRelease>,
  options: CheckOptions,
  policy: Policy,
): Check {
  const { cluster, namespace } = home
  const { revision, shallow } = options
  const ref = refTo(RELEASE, namespace, name)
  const identity = identityOf(cluster, ref)
  const inspector = (tracker: Tracker) => inspectorOn(new ClusterView(cluster, tracker))
  const diagnose: Leads['diagnose'] = (tracker) => diagnoseRelease(ref, inspector(tracker))
  const stuck: Leads['stuck'] = (tracker) => stuckInRelease(ref, inspector(tracker), !shallow)
  const { expectation } = options
  const removal = waitsForDeletion(expectation) ? new Removal(ref) : undefined
  let firstSeen: number | undefined
  let known: readonly ObjectMember[] = []
  return {
    key: options.key ? `${identity} ${options.key}` : identity,
    identity,
    coversUsual: !shallow && !removal && (!expectation.sharesAddress || wantsReady(expectation, ref)),
    cluster,
    type: 'release',
    ref,
    judge(tracker) {
      if (shallow && (expectation.sharesImages || expectation.sharesAddress)) {
        const flag = expectation.sharesImages ? '--image' : '--for address'
        throw new InputError(`${flag} needs the objects of the Helm release ${name}, which --shallow leaves out.`)
      }
      const view = new ClusterView(cluster, tracker)
      // Its kinds are not known yet, and to ask for them now takes no round trip of its own.
      if (!shallow) cluster.discover()
      if (removal) {
        const verdict = removal.judge(view, stored?.(view))
        const warning = removal.existed ? undefined : missingNamespaceWarning(view, namespace)
        const held = shallow ? [] : removal.members(view)
        return { verdict, warning, members: memberChecks(view, held, home, passedOn(options), policy) }
      }
      const judged = judgeRelease(name, namespace, {
        view,
        stored: stored?.(view),
        revision,
        shallow,
        firstSeen,
        known,
      })
      firstSeen ??= judged.revision
      if (!tracker.loading) known = judged.members
      const members = hasSecretValues ? judged.members.map(withSecrets) : judged.members
      return {
        verdict: judged.verdict,
        members: memberChecks(view, members, home, passedOn(options), policy),
        leads: {
          diagnose,
          stuck: judged.verdict.state === 'pending' && !judged.verdict.offRevision ? stuck : undefined,
        },
      }
    },
  }
}

/** What a source has on one cluster. */
export function sourceCheck(source: Source, home: Home, options: CheckOptions, policy: Policy): Check {
  // Unlike a stack's, the namespace of a file's objects is often one that the user typed.
  const members = source.members.map((member) =>
    source.type === 'stack' ? member : { ...member, mayBeMisplaced: true },
  )
  return {
    ...ofOneLine(source.type, source.kind, source.name),
    cluster: home.cluster,
    judge: (tracker) => ({
      verdict: ready(counted(members.length, 'object')),
      members: memberChecks(new ClusterView(home.cluster, tracker), members, home, options, policy),
      warning: source.warnings?.join(' '),
    }),
  }
}
