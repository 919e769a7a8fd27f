/** Something the user has to correct. The message names the input and the remedy, and quotes no credential. */
export class InputError extends Error {
  override readonly name = 'InputError'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** Runs `parse`, and puts `place` before the message of any InputError. */
export function locating<T>(place: string, parse: () => T): T {
  try {
    return parse()
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error
  }
}
