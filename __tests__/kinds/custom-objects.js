/** `Ready=False/Reason@2` as a condition; the reason and the generation are optional. */
export function condition(text) {
  const [, type, status, reason, generation] = /^(.+)=(\w*)(?:\/(\w+))?(?:@(\d+))?$/.exec(text)
  return { type, status, reason, ...(generation && { observedGeneration: Number(generation) }) }
}

export const conditions = (...texts) => ({ conditions: texts.map(condition) })

/** An object of `Kind.group`. */
export function objectOf(key, status, { spec = {}, generation = 1, metadata } = {}) {
  const [kind, ...group] = key.split('.')
  const apiVersion = `${group.join('.')}/v1`
  return { apiVersion, kind, metadata: { name: 'web', namespace: 'shop', generation, ...metadata }, spec, status }
}
