import { required } from '../files/manifests.js'
import { InputError } from '../model/errors.js'
import type { Member, ObjectMember } from '../model/member.js'
import type { Resource } from '../model/result.js'
import type { SecretListener } from '../model/secrets.js'

/** Objects that a line lists outside the cluster, read once, before the wait. All but `members` is for its row. */
export interface Source extends Pick<Resource, 'type' | 'kind' | 'name'> {
  readonly members: readonly Member[]
  readonly warnings?: readonly string[]
}

/** What each way to list objects implements, for its own subject. Bad input is an `InputError`. */
export type SourceLoader<Subject> = (subject: Subject, host: SourceHost) => Promise<Source>

export interface SourceHost {
  readonly workingDirectory: string
  readonly env: NodeJS.ProcessEnv
  readonly stdin: () => AsyncIterable<Uint8Array>
  readonly signal: AbortSignal
  readonly onSecret: SecretListener
  readonly onNote: (note: string) => void
}

/** Where all of a source's objects are optional, it would pass on nothing, so none is. */
export function withEvidence(members: readonly Member[]): readonly Member[] {
  const optional = members.filter((member): member is ObjectMember => member.type === 'object' && !!member.isOptional)
  return optional.length === members.length ? optional.map(required) : members
}

/** A source without members would pass whatever the cluster holds. */
export function emptySource(label: string, component?: string, hint = ''): InputError {
  const where = component ? `the component ${component} of ${label}` : label
  return new InputError(`There is no Kubernetes object to wait for in ${where}. ${hint}`.trim())
}
