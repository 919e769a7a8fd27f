import type { Member } from '../../model/member.js'
import { counted } from '../../model/text.js'
import { ready } from '../../model/verdict.js'
import { uniqueKey, type Check, type Policy, type Terms } from './check.js'
import { memberChecks, type Home } from './members.js'

/** What files or a stack have on one cluster. */
export interface Source {
  readonly type: 'files' | 'stack'
  readonly name: string
  readonly home: Home
  readonly members: readonly Member[]
}

export function sourceCheck({ type, name, home, members }: Source, terms: Terms, policy: Policy): Check {
  return {
    key: uniqueKey(),
    cluster: home.cluster,
    type,
    kind: { group: '', kind: type === 'files' ? 'Files' : 'Stack' },
    namespace: '',
    name,
    // Discovery tells which members have no namespace.
    judge: (view) =>
      view.catalog() && {
        verdict: ready(counted(members.length, 'object')),
        members: memberChecks(members, home, terms, policy),
      },
  }
}
