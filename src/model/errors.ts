/** Something the user has to correct. The message names the input and the remedy, and quotes no credential. */
export class InputError extends Error {
  override readonly name = 'InputError'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
