// Judges objects as users get them judged: by the library, on a real API server, under CRDs of the same shape.
import { crd, startPlane, until } from '../__tests__/support/index.js'

const ANYTHING = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true }
const SCHEMAS = {
  fields: { type: 'object', properties: { spec: ANYTHING, status: ANYTHING } },
  empty: { type: 'object', properties: { spec: ANYTHING, status: { type: 'object' } } },
  absent: { type: 'object', properties: { spec: ANYTHING } },
  open: ANYTHING,
}

/** Resolves once the kind is served and its schema is published. */
export async function installShape(api, { group, version, kind, plural, scope, statusSubresource, statusSchema }) {
  const status = statusSubresource ? 'subresource' : 'none'
  const definition = crd(`${group}/${version}`, kind, { plural, scope, status })
  definition.spec.versions[0].schema.openAPIV3Schema = SCHEMAS[statusSchema]
  await api.installCrd(definition)
  const isPublished = ({ components }) => Object.keys(components.schemas).some((name) => name.endsWith(`.${kind}`))
  const path = `/openapi/v3/apis/${group}/${version}`
  await until(() => api.request('GET', path).then(isPublished, () => false), `the schema of ${kind}`)
}

/** Only an edit raises the generation. */
async function create(api, { status, ...object }) {
  const written = await api.create(object)
  for (let edit = 2; edit <= object.metadata.generation; edit++) await api.patch(written, { spec: { edit } })
  if (status) await api.patchStatus(written, status)
}

/** The entries of shipped-kinds.jsonl, each with its `verdict`. */
export async function judgeOnServer(entries, waitFor) {
  const plane = await startPlane()
  try {
    for (const shape of new Map(entries.map(({ crd }) => [`${crd.plural}.${crd.group}`, crd])).values()) {
      await installShape(plane.api, shape)
    }
    for (const { object } of entries) await create(plane.api, object)
    const kubeconfig = plane.kubeconfigFile()
    const judged = []
    for (const entry of entries) {
      const { name, namespace } = entry.object.metadata
      const resources = `${entry.crd.plural}.${entry.crd.group}/${name}`
      const result = await waitFor({ kubeconfig, resources, namespace, timeout: 0 }).catch((error) => error.result)
      if (result.outcome === 'error') throw new Error(`${resources}: ${result.error}`)
      judged.push({ ...entry, verdict: result.resources[0] })
    }
    return judged
  } finally {
    await plane.stop()
  }
}
