/** `export` marks a value that `--export` read from a Secret, which may turn out to be as public as a namespace. */
export type SecretListener = (secret: string, origin?: 'export') => void
