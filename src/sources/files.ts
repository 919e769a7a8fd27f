import { basename, dirname, resolve } from 'node:path'
import { membersOfManifests } from '../files/manifests.js'
import { readFile, readStream } from '../files/text.js'
import { parseDocuments } from '../files/yaml.js'
import { InputError } from '../model/errors.js'
import { fieldsAt, listAt, textAt } from '../model/json.js'
import type { Member } from '../model/member.js'
import type { Subject } from '../model/target.js'
import { quoted } from '../model/text.js'
import { filesAt, STANDARD_INPUT } from './paths.js'
import { isStackExport, MAX_STATE_BYTES, membersOfStack } from './pulumi/state.js'
import { emptySource, withEvidence, type SourceLoader } from './source.js'

const KUSTOMIZATION_FILE = /^kustomization(\.ya?ml)?$/i
const OBJECT_FIELDS = new Set(['apiversion', 'kind', 'metadata', 'items'])

/** Fields of a kustomization that neither add objects nor rename or move them. */
const HARMLESS_FIELDS = new Set([
  'apiVersion',
  'kind',
  'metadata',
  'resources',
  'labels',
  'commonLabels',
  'commonAnnotations',
  'images',
  'replicas',
  'patches',
  'patchesStrategicMerge',
  'patchesJson6902',
  'sortOptions',
])

/** The manifests and Pulumi exports that `-f` stands for. */
export const loadFiles: SourceLoader<Extract<Subject, { type: 'files' }>> = async (subject, host) => {
  const { paths, recursive, component } = subject
  const groups = await Promise.all(paths.map(async (given) => [given, await filesAt(given, recursive, host)] as const))
  const read = new Set(groups.flatMap(([, files]) => files.map(({ path }) => path)))
  const members: (readonly Member[])[] = []
  const warnings: string[] = []
  const listeners = { ...host, onWarning: (warning: string) => warnings.push(warning) }

  for (const [given, files] of groups) {
    const found: Member[][] = []
    let note = ''
    let isPatched = false
    for (const { path, label, swept } of files) {
      host.signal.throwIfAborted()
      const text = await (path === STANDARD_INPUT
        ? readStream(host.stdin(), label, MAX_STATE_BYTES)
        : readFile(path, label, MAX_STATE_BYTES))
      const documents = parseDocuments(text, label)
      const stacks = documents.filter(isStackExport)
      const manifests = documents.filter((one) => !isStackExport(one) && !isKustomization(one, path, label, read))
      isPatched ||= documents.length > stacks.length + manifests.length
      // An export chooses a server, a credential and a program to run, so it has to be one that the user meant. Among
      // manifests it is not: any chart's template can print one.
      if (stacks.length > 0 && swept) {
        note = `Passed over ${label}, a Pulumi export. To use it, give its path to -f.`
        host.onNote(note)
      } else if (stacks.length > 0 && stacks.length < documents.length) {
        throw new InputError(`Cannot read ${label}: it has a Pulumi export among manifests. Give that its own -f.`)
      } else found.push(stacks.flatMap((state) => membersOfStack(state, label, component, listeners)))

      if (manifests.length === 0 || (swept && !manifests.some(resemblesManifest))) continue
      if (component) throw new InputError(`--component needs a Pulumi stack export, and ${label} is not one.`)
      found.push(membersOfManifests(manifests, label))
    }
    // A kustomization can set other images than the files name.
    members.push(withEvidence(found.flat().map((member) => (isPatched ? { ...member, images: undefined } : member))))
    if (!members.at(-1)?.length) throw emptySource(given === STANDARD_INPUT ? 'standard input' : given, component, note)
  }
  return { type: 'files', kind: 'Files', name: paths.join(', '), members: members.flat(), warnings }
}

/**
 * Whether a document was meant as an object. Two of the fields suffice, so that a manifest with one of them missing or
 * misspelt is reported, while Chart.yaml (`apiVersion`) and a values file (`kind`) are not.
 */
function resemblesManifest(document: unknown): boolean {
  return (Array.isArray(document) ? document : [document]).some(
    (entry) => Object.keys(fieldsAt(entry)).filter((key) => OBJECT_FIELDS.has(key.trim().toLowerCase())).length >= 2,
  )
}

/** Whether to pass over a kustomization. Refuses one under which the files being read are not the objects that were applied. */
function isKustomization(document: unknown, path: string, label: string, read: ReadonlySet<string>): boolean {
  const apiVersion = textAt(document, 'apiVersion')
  const isOne = apiVersion ? apiVersion.startsWith('kustomize.config.k8s.io/') : KUSTOMIZATION_FILE.test(basename(path))
  if (!isOne) return false
  const isRead = (entry: unknown): boolean => {
    const target = resolve(dirname(path), typeof entry === 'string' ? entry : '')
    return ['', 'kustomization.yaml', 'kustomization.yml'].some((file) => read.has(resolve(target, file)))
  }
  const harmless = Object.keys(fieldsAt(document)).every((field) => HARMLESS_FIELDS.has(field))
  if (harmless && listAt(document, 'resources').every(isRead)) return true
  throw new InputError(
    `${label} is a kustomization that adds, renames or moves objects. Use -k ${quoted(dirname(label))} in place of -f.`,
  )
}
