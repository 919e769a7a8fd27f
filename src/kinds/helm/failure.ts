// Helm's account of a failure can quote values and manifests, so it is only ever recognised, never repeated.
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/exceeded quota/, 'a quota was exceeded'],
  [/failed calling webhook/, 'an admission webhook could not be called'],
  [/denied the request|denied request/, 'an admission check denied an object'],
  [/field is immutable|updates to statefulset spec/, 'an immutable field was changed'],
  [/invalid ownership metadata|already exists/, 'an object exists already and is not part of the release'],
  [/conflicts? with "|Apply failed with/, 'another field manager owns a field'],
  [/is forbidden/, 'the API server forbade an object'],
  [/is invalid|failed to create typed patch|cannot be handled as/, 'the API server rejected an object as invalid'],
  [/no matches for kind/, 'the cluster does not serve a kind in the chart'],
  [/namespaces "[^"]{1,63}" not found/, 'a namespace does not exist'],
  [/meet the specifications of the schema/, "the values do not fit the chart's schema"],
  [/execution error|parse error|template: /, 'a template could not be rendered'],
  [/timed out|deadline exceeded|timeout waiting/i, 'Helm timed out waiting for its objects'],
  [/context canceled/, 'Helm was interrupted'],
  [/(pre|post)-(install|upgrade|rollback)/, 'a hook failed'],
  [/not ready|stalled resources/, 'an object did not become ready'],
]

export function causeOfHelmFailure(description: string): string | undefined {
  return CAUSES.find(([sign]) => sign.test(description))?.[1]
}
