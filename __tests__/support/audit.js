import { createReadStream, statSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'

export const AUDIT_POLICY = {
  apiVersion: 'audit.k8s.io/v1',
  kind: 'Policy',
  rules: [
    { level: 'None', users: ['system:apiserver', 'controllers'] },
    { level: 'Metadata', users: ['admin'], omitStages: ['ResponseStarted', 'ResponseComplete'] },
    { level: 'Metadata' },
  ],
}

export const auditLogIn = (folder) => join(folder, 'audit.log')

/** The log's present end, for `since`. */
export const auditMark = (folder) => statSync(auditLogIn(folder)).size

/** Requests in the order of their arrival. `code` is missing where the server has not logged its answer yet. */
export async function auditedRequests(folder, { user, since = 0 } = {}) {
  const requests = new Map()
  const input = createReadStream(auditLogIn(folder), { start: since })
  for await (const line of createInterface({ input })) {
    // The first and the last line can be cut, since the server is writing.
    if (!line.startsWith('{"kind":"Event"') || (user && !line.includes(`"username":"${user}"`))) continue
    let event
    try {
      event = JSON.parse(line)
    } catch {
      continue
    }
    requests.set(event.auditID, {
      at: Date.parse(event.requestReceivedTimestamp),
      verb: event.verb,
      uri: event.requestURI,
      user: event.user.username,
      userAgent: event.userAgent ?? '',
      code: event.responseStatus?.code,
      resource: event.objectRef?.resource,
      subresource: event.objectRef?.subresource,
      namespace: event.objectRef?.namespace,
      name: event.objectRef?.name,
    })
  }
  return [...requests.values()]
}

export async function assertOnlyReads(folder, since) {
  const writes = (await auditedRequests(folder, { since })).filter(
    ({ userAgent, verb }) => userAgent.startsWith('kube-await') && !['get', 'list', 'watch'].includes(verb),
  )
  if (writes.length > 0) {
    throw new Error(`kube-await must only read, but sent:\n${writes.map((w) => `${w.verb} ${w.uri}`).join('\n')}`)
  }
}
