export type Layer = 'DNS' | 'TCP' | 'TLS' | 'HTTP'

interface Details {
  readonly advice: string
  /** `silence`: nothing came back in time. `route`: the runner has no way to that address. */
  readonly cause?: 'silence' | 'route' | 'refusal'
}

/** Why a site does not work yet. It is a probe's value, never a fault of the run, and holds nothing from an answer. */
export class Problem extends Error {
  override readonly name = 'Problem'
  readonly layer: Layer
  /** The name, address or request that `text` is about. */
  readonly subject: string
  readonly text: string
  readonly advice: string
  override readonly cause: Details['cause']

  constructor(layer: Layer, subject: string, text: string, { advice, cause }: Details) {
    super(`${layer}: ${subject} ${text}`)
    this.layer = layer
    this.subject = subject
    this.text = text
    this.advice = advice
    this.cause = cause
  }
}

/** The value, or the problem that was thrown in its place. */
export async function settled<T>(work: Promise<T>): Promise<T | Problem> {
  try {
    return await work
  } catch (error) {
    if (error instanceof Problem) return error
    throw error
  }
}

const MOST_LISTED = 4

/** In a fixed order, so that a reason does not change with that of an answer. */
export function listed(words: Iterable<string>): string {
  const all = [...new Set(words)].sort()
  const rest = all.length - MOST_LISTED
  return all.slice(0, MOST_LISTED).join(', ') + (rest > 0 ? ` and ${rest} more` : '')
}
