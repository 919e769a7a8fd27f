import { basename, dirname, resolve } from 'node:path'
import { InputError } from '../model/errors.js'
import { fieldsAt, listAt, textAt } from '../model/json.js'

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

/**
 * Whether a document was meant as an object. Two of the fields suffice, so that a manifest with one of them missing or
 * misspelt is reported, while Chart.yaml (`apiVersion`) and a values file (`kind`) are not.
 */
export function resemblesManifest(document: unknown): boolean {
  return (Array.isArray(document) ? document : [document]).some(
    (entry) => Object.keys(fieldsAt(entry)).filter((key) => OBJECT_FIELDS.has(key.trim().toLowerCase())).length >= 2,
  )
}

export function isKustomization(document: unknown, path: string): boolean {
  const apiVersion = textAt(document, 'apiVersion')
  return apiVersion ? apiVersion.startsWith('kustomize.config.k8s.io/') : KUSTOMIZATION_FILE.test(basename(path))
}

/** Refuses a kustomization under which the files being read are not the objects that were applied. */
export function checkKustomization(document: unknown, path: string, label: string, read: ReadonlySet<string>): void {
  const isRead = (entry: unknown): boolean => {
    const target = resolve(dirname(path), typeof entry === 'string' ? entry : '')
    return ['', 'kustomization.yaml', 'kustomization.yml'].some((file) => read.has(resolve(target, file)))
  }
  const harmless = Object.keys(fieldsAt(document)).every((field) => HARMLESS_FIELDS.has(field))
  if (harmless && listAt(document, 'resources').every(isRead)) return
  throw new InputError(
    `${label} is a kustomization that adds, renames or moves objects. ` +
      'Save the output of "kubectl kustomize" to a file and give that to -f.',
  )
}
