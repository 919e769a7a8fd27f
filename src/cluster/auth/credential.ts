const RENEWAL_MARGIN_MS = 60_000
const MIN_REUSE_MS = 1000

export interface Credential {
  /** The value of the Authorization header. */
  readonly authorization?: string
  /** A client certificate and its key, in PEM. */
  readonly cert?: string
  readonly key?: string
  readonly expiresAt?: number
}

/** What getting a credential takes besides the kubeconfig. */
export interface Surroundings {
  readonly env: NodeJS.ProcessEnv
  readonly mask: (secret: string | undefined) => void
}

export type CredentialSource = (signal: AbortSignal) => Promise<Credential>

/** The header for a token, or undefined if the token has characters that no header can carry. */
export function bearer(token: string): string | undefined {
  return /^[ -~]+$/.test(token.trim()) ? `Bearer ${token.trim()}` : undefined
}

export function isSameCredential(one: Credential, other: Credential): boolean {
  return one.authorization === other.authorization && one.cert === other.cert && one.key === other.key
}

/** Keeps a credential fresh, asking its source for one at a time. */
export class CredentialCache {
  readonly #source: () => Promise<Credential>
  #held: Credential | undefined
  #renewAt = Infinity
  #pending: Promise<Credential> | undefined

  constructor(source: () => Promise<Credential>) {
    this.#source = source
  }

  async current(): Promise<Credential> {
    const held = this.#held
    if (held && Date.now() < this.#renewAt) return held
    if (!held || Date.now() >= (held.expiresAt ?? Infinity)) return this.#obtain()
    // The old one is still good, so a slow or failing renewal holds nothing up.
    this.#obtain().catch(() => {
      this.#plan(held)
    })
    return held
  }

  /** Requests that were refused together share one renewal. */
  replace(rejected: Credential): Promise<Credential> {
    if (this.#held === rejected) this.#held = undefined
    return this.current()
  }

  #obtain(): Promise<Credential> {
    this.#pending ??= this.#source()
      .then((credential) => {
        this.#held = credential
        this.#plan(credential)
        return credential
      })
      .finally(() => {
        this.#pending = undefined
      })
    return this.#pending
  }

  #plan({ expiresAt = Infinity }: Credential): void {
    const left = expiresAt - Date.now()
    this.#renewAt = Date.now() + Math.max(left - RENEWAL_MARGIN_MS, left / 2, MIN_REUSE_MS)
  }
}
