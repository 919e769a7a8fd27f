export interface AccessSettings {
  /** YAML, JSON, base64 of either, a path, or `auto`. */
  readonly kubeconfig: string
  readonly server?: string
  readonly token?: string
  readonly caCert?: string
  readonly workingDirectory: string
  readonly env: NodeJS.ProcessEnv
  /** Called with each credential, one line at a time, as soon as it is known. */
  readonly onSecret: (secret: string) => void
}

/** What kubectl's `--context` and `--cluster` choose. */
export interface Choice {
  readonly context?: string
  readonly cluster?: string
}
