import type { Cluster } from '../../cluster/cluster.js'
import { judgeRelease } from '../../members/helm.js'
import { InputError } from '../../model/errors.js'
import type { Member } from '../../model/member.js'
import { waitsForDeletion } from '../../readiness/expectation.js'
import { identityOf, USUAL_TERMS, type Check, type Policy, type Terms } from './check.js'
import { ObjectCheck } from './object.js'

const RELEASE = { group: 'helm.sh', kind: 'Release' }

/** Where members are that do not say so themselves. */
export interface Home {
  readonly cluster: Cluster
  readonly namespace: string
}

export function releaseCheck({ cluster, namespace }: Home, name: string, terms: Terms, policy: Policy): Check {
  const { revision, shallow } = terms
  const identity = identityOf(cluster, RELEASE, namespace, name)
  let firstSeen: number | undefined
  return {
    key: terms.key ? `${identity} ${terms.key}` : identity,
    covers: shallow ? undefined : identity,
    cluster,
    type: 'release',
    kind: RELEASE,
    namespace,
    name,
    judge(view) {
      if (waitsForDeletion(terms.expectation)) {
        throw new InputError(`--for delete cannot wait for the Helm release ${name}. Add --skip release/${name}.`)
      }
      const judged = judgeRelease(name, namespace, { view, revision, shallow, firstSeen })
      firstSeen ??= judged.revision
      return {
        verdict: judged.verdict,
        members: memberChecks(judged.members, { cluster, namespace }, USUAL_TERMS, policy),
      }
    },
  }
}

export function memberChecks(members: readonly Member[], home: Home, terms: Terms, policy: Policy): Check[] {
  return members.map((member) => {
    const { cluster } = home
    const namespace = member.namespace || home.namespace
    if (member.type === 'release') return releaseCheck({ cluster, namespace }, member.name, terms, policy)
    const isClusterScoped = cluster.discovery.catalog.find(member.kind)?.namespaced === false
    return new ObjectCheck(cluster, { ...member, namespace: isClusterScoped ? '' : namespace }, terms, policy)
  })
}
