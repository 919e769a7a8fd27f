export const object = (apiVersion, kind, name, fields) => ({ apiVersion, kind, metadata: { name }, ...fields })

export const configMap = (name, data) => object('v1', 'ConfigMap', name, { data })

export const annotated = (original, annotations) => ({ ...original, metadata: { ...original.metadata, annotations } })

export const manifestOf = (...objects) => objects.map((each) => JSON.stringify(each)).join('\n---\n')

export const cronJob = (name, spec) =>
  object('batch/v1', 'CronJob', name, {
    spec: {
      schedule: '0 0 1 1 *',
      jobTemplate: {
        spec: { template: { spec: { restartPolicy: 'Never', containers: [{ name: 'a', image: 'a' }] } } },
      },
      ...spec,
    },
  })

/** A finished run's rows, as `{ 'Kind/name': row }`. */
export const rowsOf = ({ outputs }) =>
  Object.fromEntries(JSON.parse(outputs.results).map((row) => [`${row.kind}/${row.name}`, row]))

export const PASSED = { code: 0, outputs: { outcome: 'ready' } }
export const endedAs = (outcome, log) => ({ code: 1, outputs: { outcome }, ...(log && { log }) })
