import { relative } from 'node:path'
import { MEGABYTE, readFile, readStream } from '../files/text.js'
import { parseYaml } from '../files/yaml.js'
import { InputError } from '../model/errors.js'
import type { Member } from '../model/member.js'
import type { Subject } from '../model/target.js'
import { membersOfManifests } from '../files/manifests.js'
import { filesAt, type ManifestFile } from './paths.js'
import { emptySource, type SourceHost, type SourceLoader } from './source.js'
import { isStackExport, MAX_STATE_BYTES, membersOfStack } from './pulumi/state.js'
import { checkKustomization, isKustomization, resemblesManifest } from './kustomize.js'

type Files = Extract<Subject, { type: 'files' }>

const STANDARD_INPUT = '-'
// Parsed YAML takes many times the memory of parsed JSON.
const MAX_YAML_LENGTH = 32 * MEGABYTE

function parseDocuments(text: string, label: string): unknown[] {
  let yaml = text
  if (/^\s*[{[]/.test(text)) {
    try {
      return [JSON.parse(text)]
    } catch {
      // kubectl also takes JSON objects one after another, as jq prints them.
      yaml = text.replace(/\}\s*\n\{/g, '}\n---\n{')
    }
  }
  if (text.length > MAX_YAML_LENGTH) {
    throw new InputError(
      `Cannot read ${label}: it is not JSON, and YAML is limited to ${MAX_YAML_LENGTH / MEGABYTE} MB.`,
    )
  }
  return parseYaml(yaml, label)
}

async function loadPath(
  files: readonly ManifestFile[],
  { component }: Files,
  host: SourceHost,
  read: ReadonlySet<string>,
): Promise<Member[]> {
  const members: Member[][] = []
  for (const { path, swept } of files) {
    host.signal.throwIfAborted()
    const piped = path === STANDARD_INPUT
    const label = piped ? 'standard input' : relative(host.workingDirectory, path)
    const text = await (piped
      ? readStream(host.stdin(), label, MAX_STATE_BYTES)
      : readFile(path, label, MAX_STATE_BYTES))
    const documents = parseDocuments(text, label)
    const stacks = documents.filter(isStackExport)
    // An export chooses a server, a credential and a program to run, so it has to be one that the user meant.
    if (swept && stacks.length > 0)
      host.onNote(`Passed over ${label}, a Pulumi export. To use it, give its path to -f.`)
    else for (const state of stacks) members.push(membersOfStack(state, label, component, host.onSecret))

    const manifests = documents.filter((document) => {
      if (!isKustomization(document, path)) return !isStackExport(document)
      checkKustomization(document, path, label, read)
      return false
    })
    if (manifests.length === 0 || (swept && !manifests.some(resemblesManifest))) continue
    if (component) throw new InputError(`--component needs a Pulumi stack export, and ${label} is not one.`)
    members.push(membersOfManifests(manifests, label))
  }
  return members.flat()
}

export const loadFiles: SourceLoader<Files> = async (subject, host) => {
  const sources = await Promise.all(
    subject.paths.map(async (given) => ({
      given,
      files:
        given === STANDARD_INPUT
          ? [{ path: given, swept: false }]
          : await filesAt(given, subject.recursive, host.workingDirectory),
    })),
  )
  const read = new Set(sources.flatMap(({ files }) => files.map(({ path }) => path)))
  const members: Member[][] = []
  for (const { given, files } of sources) {
    const found = await loadPath(files, subject, host, read)
    if (found.length === 0) throw emptySource(given === STANDARD_INPUT ? 'standard input' : given, subject.component)
    members.push(found)
  }
  return { type: 'files', kind: 'Files', name: subject.paths.join(', '), members: members.flat() }
}
