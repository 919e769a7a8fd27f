import { InputError } from '../../model/errors.js'
import type { Condition, Subject, Target } from '../../model/target.js'
import { quote } from '../../model/text.js'
import { DRAINED, FLAGS, LOGGED, NAMED, OWN_LINE, type Shape } from './flag-table.js'
import { isOn, type Flags } from './flags.js'
import { mayNameObject } from './subjects.js'

const PLAIN_KINDS =
  /^(?:po|deploy|sts|ds|rs|svc|ing(?:ress(?:es)?)?|(?:pod|deployment|statefulset|daemonset|replicaset|job|cronjob|service)s?)(?:\.apps|\.batch)?$/i

const KINDS_WITHOUT_ROLLOUT = /^(?:svc|ing(?:ress(?:es)?)?|(?:job|cronjob|service|httproute|grpcroute)s?)(?:\.batch)?$/i

const KINDS_WITHOUT_LOGS =
  /^(?:deploy|sts|ds|rs|svc|ing(?:ress(?:es)?)?|(?:deployment|statefulset|daemonset|replicaset|cronjob|service)s?)(?:\.apps|\.batch)?$/i

const NOUNS: Readonly<Record<Shape, string>> = {
  object: 'a named object',
  plain: 'a named object of this kind',
  set: 'a set',
  path: "an object's API path",
  url: 'a path that names no object',
  site: '--url',
  files: 'files',
  kustomization: 'a kustomization',
  all: '"all"',
  release: 'a Helm release',
  releases: 'a pattern of Helm releases',
  stack: 'a Pulumi stack',
}

/** Other conditions are about one kind, and a deploy has many. A stack that has been destroyed lists nothing. */
const FORMS: Readonly<Partial<Record<Shape, readonly Condition['form'][]>>> = {
  all: ['ready', 'address', 'delete'],
  release: ['ready', 'address', 'delete'],
  releases: ['ready', 'address', 'delete'],
  stack: ['ready', 'address'],
}

function checkConditions({ expectation }: Target, shape: Shape): void {
  const forms = FORMS[shape]
  if (!forms || expectation.conditions.every(({ form }) => forms.includes(form))) return
  throw new InputError(`--for on ${NOUNS[shape]} takes only ${forms.join(', ')}. ${OWN_LINE}`)
}

/** Refuses a flag that would have no effect, since a gate that ignores a demand passes too soon. */
export function checkApplicability(target: Target, flags: Flags): void {
  const shapes = [...new Set(target.subjects.map(shapeOf))]
  const given = [...flags.keys()].filter((flag) => FLAGS[flag].arity !== 'switch' || isOn(flags, flag))
  for (const flag of given) {
    const { scope } = FLAGS[flag]
    if (!scope) continue
    const misfits = shapes.filter((shape) => !scope.shapes.includes(shape))
    if (misfits[0] && (!scope.oneWillDo || misfits.length === shapes.length)) {
      throw new InputError(`${flag} does not apply to ${NOUNS[misfits[0]]}. ${scope.hint}`)
    }
  }
  for (const shape of shapes) checkConditions(target, shape)
  if (flags.has('--export') && target.subjects.length > 1) {
    throw new InputError(`--export needs one object, and this line names ${target.subjects.length}. ${OWN_LINE}`)
  }
  if (shapes.includes('release') && target.revision !== undefined && !/^[1-9]\d{0,8}$/.test(target.revision)) {
    throw new InputError(`--revision of a Helm release is a number such as 3, not ${quote(target.revision)}.`)
  }
  if (target.shallow && flags.has('--skip') && shapes.every((shape) => NAMED.includes(shape))) {
    throw new InputError('--skip has nothing to leave out, since --shallow leaves out all members.')
  }
  if (target.drain && target.subjects.every((subject) => namesOnly(subject, KINDS_WITHOUT_ROLLOUT))) {
    throw new InputError(`--drain does not apply to this kind, which has no old pods. ${DRAINED}`)
  }
  if (target.showsLogs && target.subjects.every((subject) => namesOnly(subject, KINDS_WITHOUT_LOGS))) {
    throw new InputError(`--logs does not apply to this kind. ${LOGGED}`)
  }
  const { conditions } = target.expectation
  const ofWorkloads = given.find((flag) => flag === '--drain' || flag === '--logs')
  if (ofWorkloads && conditions.length > 0 && conditions.every(({ form }) => form === 'address')) {
    throw new InputError(`${ofWorkloads} is about workloads, which --for address leaves out. Add --for ready.`)
  }
  const isProbed = target.probe && target.probe.mode !== 'false'
  const needsExistence = given.find((flag) => FLAGS[flag].needsExistence ?? (flag === '--probe' && isProbed))
  if (needsExistence && conditions.some(({ form }) => form === 'delete')) {
    throw new InputError(`${needsExistence} cannot hold together with --for delete.`)
  }
}

function namesOnly(subject: Subject, kinds: RegExp): boolean {
  if (subject.type === 'set') return !subject.isAll && subject.kinds.every((kind) => kinds.test(kind))
  return subject.type === 'object' && kinds.test(subject.kind)
}

function shapeOf(subject: Subject): Shape {
  if (subject.type === 'path' && !mayNameObject(subject.path)) return 'url'
  if (subject.type === 'set' && subject.isAll) return 'all'
  return subject.type === 'object' && PLAIN_KINDS.test(subject.kind) ? 'plain' : subject.type
}
