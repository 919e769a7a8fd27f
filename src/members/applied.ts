import { JOB } from '../model/kinds.js'
import type { ObjectMember } from '../model/member.js'
import { kindKey, type GroupKind } from '../model/object.js'

/** An object that a controller says it has applied, if the entry is whole. Its manifest, and so its TTL, is unknown. */
export function appliedMember(kind: GroupKind, namespace: string, name: string): ObjectMember[] {
  if (!kind.kind || !name) return []
  const member = { type: 'object', kind, namespace, name } as const
  const isJob = kindKey(kind) === kindKey(JOB)
  return [isJob ? { ...member, mayBeAbsent: 'applied and since removed, as by a TTL; its result is unknown' } : member]
}
