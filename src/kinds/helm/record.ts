import { membersOfInstalled, required } from '../../files/manifests.js'
import { decodeText, MEGABYTE } from '../../files/text.js'
import { parseYaml } from '../../files/yaml.js'
import { InputError } from '../../model/errors.js'
import { fieldsAt, listAt, numberAt, textAt } from '../../model/json.js'
import type { ObjectMember } from '../../model/member.js'
import { isKind, kindOf, nameOf, namespaceOf, type KubeObject } from '../../model/object.js'
import { SECRET } from '../builtin.js'
import { causeOfHelmFailure } from './failure.js'

/** One revision of a release. Every field is safe to show. */
export interface HelmRecord {
  readonly status: string
  /** `name-version` */
  readonly chart: string
  readonly isRollback: boolean
  /** In epoch milliseconds. */
  readonly startedAt?: number
  readonly failure: () => string | undefined
  /** The hooks that were running, or had failed, when Helm last wrote the record. */
  readonly unfinishedHooks: () => readonly ObjectMember[]
  readonly members: () => readonly ObjectMember[]
}

const MAX_UNPACKED_BYTES = 32 * MEGABYTE
const CRD_FILE = /^crds\/.*\.(ya?ml|json)$/i

const records = new WeakMap<KubeObject, HelmRecord>()

const fromBase64 = (text: string): Buffer => Buffer.from(text, 'base64')

function unpack(object: KubeObject, label: string): unknown {
  const stored = textAt(object, 'data', 'release')
  const bytes = fromBase64(isKind(object, SECRET) ? fromBase64(stored).toString() : stored)
  try {
    const isPacked = bytes[0] === 0x1f && bytes[1] === 0x8b
    // Loaded here, so that runs without a release start sooner.
    const { gunzipSync } = process.getBuiltinModule('node:zlib')
    return JSON.parse((isPacked ? gunzipSync(bytes, { maxOutputLength: MAX_UNPACKED_BYTES }) : bytes).toString())
  } catch (error) {
    const cause =
      textAt(error, 'code') === 'ERR_BUFFER_TOO_LARGE'
        ? `it unpacks to more than the limit of ${MAX_UNPACKED_BYTES / MEGABYTE} MB`
        : 'it is damaged, or was not written by Helm 3 or 4'
    throw new InputError(`Cannot read ${label}: ${cause}.`)
  }
}

/** Helm installs crds/ only with the first revision, and under --skip-crds does not even read it. */
function definitionsIn(file: unknown): ObjectMember[] {
  if (!CRD_FILE.test(textAt(file, 'name'))) return []
  try {
    return membersOfInstalled(parseYaml(decodeText(fromBase64(textAt(file, 'data'))), 'crds/'))
      .filter(({ kind }) => kind.group !== 'kustomize.config.k8s.io')
      .map((member) => ({ ...member, mayBeAbsent: "in the chart's crds/ directory, but not installed" }))
  } catch {
    return []
  }
}

/** Helm keeps its hooks apart, so whatever is in the manifest has been installed. */
function membersOfRelease(release: unknown, label: string): ObjectMember[] {
  const definitions = listAt(release, 'chart', 'files').flatMap(definitionsIn)
  const objects = membersOfInstalled(parseYaml(textAt(release, 'manifest'), `the manifest in ${label}`))
  return [...definitions, ...objects.map(required)]
}

/** When the revision began, by Helm's clock or the cluster's: the earlier, so that none of its events is missed. */
function startOf(release: unknown, record: KubeObject): number | undefined {
  const times = [textAt(release, 'info', 'last_deployed'), textAt(record, 'metadata', 'creationTimestamp')]
  const known = times.map((time) => Date.parse(time)).filter((time) => time > 0)
  return known.length > 0 ? Math.min(...known) : undefined
}

const hooksIn = (release: unknown, ...phases: string[]): unknown[] =>
  listAt(release, 'hooks').filter((hook) => phases.includes(textAt(hook, 'last_run', 'phase')))

function hookObject(hook: unknown, namespace: string, label: string): ObjectMember {
  const object = fieldsAt(parseYaml(textAt(hook, 'manifest'), `a hook in ${label}`)[0])
  return { type: 'object', kind: kindOf(object), name: nameOf(object), namespace: namespaceOf(object) || namespace }
}

/** A hook that fails ahead of the manifest keeps Helm from applying any of it. */
const wasStoppedEarly = (release: unknown): boolean =>
  hooksIn(release, 'Failed').length > 0 && /\bpre-(install|upgrade|rollback)\b/.test(descriptionOf(release))

const descriptionOf = (release: unknown): string => textAt(release, 'info', 'description')

function failureOf(release: unknown, members: readonly ObjectMember[]): string | undefined {
  const [hook] = hooksIn(release, 'Failed')
  if (hook) return `the hook ${textAt(hook, 'kind')}/${textAt(hook, 'name')} failed`
  const description = descriptionOf(release)
  const cause = causeOfHelmFailure(description)
  const blamed = members.find(({ kind: { kind, group }, namespace, name }) =>
    [`${kind}${group && `.${group}`} "${name}"`, `"${name}" with kind ${kind}:`, `${kind}/${namespace}/${name} `].some(
      (mention) => description.includes(mention),
    ),
  )
  return cause && blamed ? `${cause} (${blamed.kind.kind}/${blamed.name})` : cause
}

function decode(object: KubeObject): HelmRecord {
  const label = `the Helm record ${nameOf(object)}`
  const release = unpack(object, label)
  const namespace = textAt(release, 'namespace') || namespaceOf(object)
  const status = textAt(release, 'info', 'status')
  const appliedAt = startOf(release, object)
  const placed = (member: ObjectMember): ObjectMember => ({
    ...member,
    namespace: member.namespace || namespace,
    appliedAt,
    // Until Helm is done, a Job that is absent may be still to come.
    ttlSeconds: status === 'deployed' ? member.ttlSeconds : undefined,
  })
  let parsed: ObjectMember[] | undefined
  const members = (): ObjectMember[] =>
    (parsed ??= wasStoppedEarly(release) ? [] : membersOfRelease(release, label).map(placed))
  return {
    status,
    startedAt: appliedAt,
    chart: ['name', 'version']
      .map((field) => textAt(release, 'chart', 'metadata', field))
      .filter(Boolean)
      .join('-'),
    isRollback:
      status === 'pending-rollback' ||
      descriptionOf(release).startsWith('Rollback ') ||
      Boolean(numberAt(release, 'info', 'rollback_revision')),
    failure: () => failureOf(release, members()),
    unfinishedHooks: () => hooksIn(release, 'Running', 'Failed').map((hook) => hookObject(hook, namespace, label)),
    members,
  }
}

/** The record in a Secret or ConfigMap, decoded once for each version of that object. */
export function recordIn(object: KubeObject): HelmRecord {
  const record = records.get(object) ?? decode(object)
  records.set(object, record)
  return record
}
