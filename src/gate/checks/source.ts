import { counted } from '../../model/text.js'
import { ready } from '../../model/verdict.js'
import type { Source } from '../../sources/source.js'
import { uniqueKey, type Check, type Policy, type Terms } from './check.js'
import { memberChecks, type Home } from './members.js'

/** What a source has on one cluster. */
export function sourceCheck({ type, kind, name, members }: Source, home: Home, terms: Terms, policy: Policy): Check {
  return {
    key: uniqueKey(),
    cluster: home.cluster,
    type,
    kind: { group: '', kind },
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
