import type { Subject } from '../model/target.js'
import type { Source, SourceHost, SourceLoader } from './source.js'

type SubjectOf<Type> = Extract<Subject, { type: Type }>

/** One line for each source. A run loads only those that it uses. */
const LOADERS = {
  files: async () => (await import('./files.js')).loadFiles,
  kustomization: async () => (await import('./kustomize.js')).loadKustomization,
  stack: async () => (await import('./pulumi/stack.js')).loadStack,
} satisfies { [Type in Subject['type']]?: () => Promise<SourceLoader<SubjectOf<Type>>> }

export type SourceSubject = SubjectOf<keyof typeof LOADERS>

export const isSource = (subject: Subject): subject is SourceSubject => subject.type in LOADERS

export async function loadSource(subject: SourceSubject, host: SourceHost): Promise<Source> {
  const load = (await LOADERS[subject.type]()) as SourceLoader<SourceSubject>
  return load(subject, host)
}
