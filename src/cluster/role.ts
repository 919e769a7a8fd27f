/** The permission that a reading needs. */
export type Grant =
  | { readonly group: string; readonly plural: string; readonly namespace: string; readonly name?: string }
  | { readonly url: string }

const MAX_NAMES = 20

const list = (items: Iterable<string>): string => `[${[...items].map((item) => JSON.stringify(item)).join(', ')}]`

function rulesFor(grants: readonly Grant[]): string[] {
  const urls = new Set<string>()
  const resources = new Map<string, { group: string; plural: string; names: Set<string | undefined> }>()
  for (const grant of grants) {
    if ('url' in grant) {
      urls.add(grant.url)
      continue
    }
    const key = `${grant.plural}.${grant.group}`
    const entry = resources.get(key) ?? { ...grant, names: new Set() }
    resources.set(key, entry)
    entry.names.add(grant.name)
  }
  const rules = [...resources.values()].flatMap(({ group, plural, names }) => {
    const named = [...names].filter((name) => name !== undefined)
    const needsList = names.has(undefined)
    // A Helm release is found by a list of its records, one of which is then read.
    const verbs = !needsList ? ['get'] : plural === 'secrets' ? ['get', 'list'] : ['list']
    return [
      `  - apiGroups: ${list([group])}`,
      `    resources: ${list([plural])}`,
      ...(needsList || named.length > MAX_NAMES ? [] : [`    resourceNames: ${list(named)}`]),
      `    verbs: ${list(verbs)}`,
    ]
  })
  return urls.size > 0 ? [...rules, `  - nonResourceURLs: ${list(urls)}`, `    verbs: ${list(['get'])}`] : rules
}

/** The smallest Roles that allow these reads, as YAML. */
export function rolesFor(grants: readonly Grant[]): string {
  const namespaceOf = (grant: Grant): string => ('url' in grant ? '' : grant.namespace)
  return [...new Set(grants.map(namespaceOf))]
    .map((namespace) =>
      [
        'apiVersion: rbac.authorization.k8s.io/v1',
        `kind: ${namespace ? 'Role' : 'ClusterRole'}`,
        'metadata:',
        '  name: kube-await',
        ...(namespace ? [`  namespace: ${JSON.stringify(namespace)}`] : []),
        'rules:',
        ...rulesFor(grants.filter((grant) => namespaceOf(grant) === namespace)),
      ].join('\n'),
    )
    .join('\n---\n')
}
