import { InputError } from '../../model/errors.js'
import type { Subject, Target } from '../../model/target.js'
import { quote } from '../../model/text.js'
import { mayNameObject } from './api-path.js'
import type { Flag, Flags } from './flags.js'
import { isOn } from './subjects.js'

/** `url` is a path that names no object. `plain` is a named object of a kind that surely has no members. */
type Shape = Subject['type'] | 'url' | 'plain'

const PLAIN_KINDS =
  /^(?:po|deploy|sts|ds|rs|svc|ing(?:ress(?:es)?)?|(?:pod|deployment|statefulset|daemonset|replicaset|job|cronjob|service)s?)(?:\.apps|\.batch)?$/i

const NOUNS: Readonly<Record<Shape, string>> = {
  object: 'a named object',
  plain: 'a named object of this kind',
  set: 'a set',
  path: "an object's API path",
  url: 'a path that names no object',
  files: 'files',
  release: 'a Helm release',
  stack: 'a Pulumi stack',
}

const NAMED: readonly Shape[] = ['object', 'plain', 'path']
const FOR_SETS = { shapes: ['set'], hint: 'It goes with kinds and no names, as in: deploy,sts -l app=web.' } as const
const OWN_LINE = 'Name the object on a line of its own.'

/** Where each flag applies. Flags that are not here apply everywhere. */
const SCOPES: Readonly<Partial<Record<Flag, { shapes: readonly Shape[]; hint: string }>>> = {
  '--all': FOR_SETS,
  '--all-namespaces': FOR_SETS,
  '--selector': FOR_SETS,
  '--field-selector': FOR_SETS,
  '--min-count': FOR_SETS,
  '--recursive': { shapes: ['files'], hint: 'It goes with -f DIRECTORY.' },
  '--component': { shapes: ['files', 'stack'], hint: 'It goes with --pulumi-stack, or -f and a stack export.' },
  '--namespace': {
    shapes: ['object', 'plain', 'set', 'files', 'release', 'stack'],
    hint: 'A path holds its own namespace.',
  },
  '--for': { shapes: [...NAMED, 'set', 'files'], hint: OWN_LINE },
  '--fail-when': { shapes: [...NAMED, 'set', 'files'], hint: OWN_LINE },
  '--image': { shapes: [...NAMED, 'set'], hint: OWN_LINE },
  '--export': { shapes: NAMED, hint: OWN_LINE },
  '--revision': {
    shapes: ['object', 'path', 'set', 'release'],
    hint: 'It goes with an Argo CD or Flux object, or a Helm release. For a workload, use --image.',
  },
  '--skip': {
    shapes: ['object', 'set', 'files', 'release', 'stack'],
    hint: 'It leaves out members, and this has none.',
  },
}

/** Refuses a flag that would have no effect, since a gate that ignores a demand passes too soon. */
export function checkApplicability(target: Target, flags: Flags): void {
  const shapes = [...new Set(target.subjects.map(shapeOf))]
  for (const flag of flags.keys()) {
    const scope = SCOPES[flag]
    const isOff = (flag === '--all' || flag === '--all-namespaces') && !isOn(flags, flag)
    if (!scope || isOff) continue
    const misfits = shapes.filter((shape) => !scope.shapes.includes(shape))
    // These have done their job if one subject takes them; the others are demands on every subject.
    const needsOne = flag === '--namespace' || flag === '--skip' || flag === '--revision'
    if (misfits[0] && (!needsOne || misfits.length === shapes.length)) {
      throw new InputError(`${flag} does not apply to ${NOUNS[misfits[0]]}. ${scope.hint}`)
    }
  }
  if (flags.has('--export') && target.subjects.length > 1) {
    throw new InputError(`--export needs one object, and this line names ${target.subjects.length}. ${OWN_LINE}`)
  }
  if (shapes.includes('release') && target.revision !== undefined && !/^[1-9]\d{0,8}$/.test(target.revision)) {
    throw new InputError(`--revision of a Helm release is a number such as 3, not ${quote(target.revision)}.`)
  }
  if (target.shallow && flags.has('--skip') && shapes.every((shape) => NAMED.includes(shape))) {
    throw new InputError('--skip has nothing to leave out, since --shallow leaves out all members.')
  }
  const needsExistence = (['--image', '--export', '--revision', '--min-count'] as const).find((flag) => flags.has(flag))
  if (needsExistence && target.expectation.conditions.some(({ form }) => form === 'delete')) {
    throw new InputError(`${needsExistence} cannot hold together with --for delete.`)
  }
}

function shapeOf(subject: Subject): Shape {
  if (subject.type === 'path' && !mayNameObject(subject.path)) return 'url'
  return subject.type === 'object' && PLAIN_KINDS.test(subject.kind) ? 'plain' : subject.type
}
