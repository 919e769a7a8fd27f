// A cluster can hand back any JSON, so fields are read through accessors that never throw.

export type Fields = Readonly<Record<string, unknown>>

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** `undefined` for what is not JSON, since a syntax error would quote the text. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

const step = (value: unknown, key: string): unknown =>
  isFields(value) && Object.hasOwn(value, key) ? value[key] : undefined

export const at = (value: unknown, ...path: string[]): unknown => path.reduce(step, value)

/** The string at a path, or '' where there is none. */
export function textAt(value: unknown, ...path: string[]): string {
  const found = path.reduce(step, value)
  return typeof found === 'string' ? found : ''
}

/** The number at a path. Some operators write whole numbers as strings. */
export function numberAt(value: unknown, ...path: string[]): number | undefined {
  const found = path.reduce(step, value)
  if (typeof found === 'number') return found
  return typeof found === 'string' && /^-?\d{1,15}$/.test(found) ? Number(found) : undefined
}

export function listAt(value: unknown, ...path: string[]): readonly unknown[] {
  const found = path.reduce(step, value)
  return Array.isArray(found) ? found : []
}

export const textsAt = (value: unknown, ...path: string[]): string[] =>
  listAt(value, ...path).filter((entry) => typeof entry === 'string')

export function fieldsAt(value: unknown, ...path: string[]): Fields {
  const found = path.reduce(step, value)
  return isFields(found) ? found : {}
}

export function childrenOf(value: unknown): readonly unknown[] {
  return typeof value === 'object' && value !== null ? Object.values(value) : []
}

/** The value and all that it holds, in document order. */
export function descendantsOf(value: unknown): unknown[] {
  const found: unknown[] = []
  const waiting = [value]
  while (waiting.length > 0) {
    const next = waiting.pop()
    found.push(next)
    for (const child of childrenOf(next).toReversed()) waiting.push(child)
  }
  return found
}
