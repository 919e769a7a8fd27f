/**
 * A credential has no origin. `export` marks a value that `--export` read from a Secret, which may turn out to be as
 * public as a namespace. `stack` marks one of Pulumi's, which is kept out of all text but gets no mask.
 */
export type SecretOrigin = 'export' | 'stack'
export type SecretListener = (secret: string, origin?: SecretOrigin) => void

// Hiding every `1` or `no` would wreck a text and give the value away besides.
const SHORTEST_PART = 4

const NAMES = 'secret|token|password|passphrase|(?:access|account|api|secret|private|storage)[-_]?key'
const SECRET_NAME = new RegExp(`(?:${NAMES})$`, 'i')
const NAMED_VALUE = new RegExp(
  String.raw`(?:${NAMES}|auth|key-data)["']? ?[:=] ?(?:"((?:[^"\\]|\\.)*)"|'?([^\s;&,']+))`,
  'gi',
)
const URL_PASSWORD = /:\/\/[^\s:/@]*:([^\s/@]+)@/g
const ONE_WORD = /^[-"'{}[\] ]*([A-Z]?[a-z]+|[A-Z]+|[\d.]+)?["'{}[\]:, ]*$/

/** The values of those flags or variables whose names say that they are secret. */
export function secretsAmong(variables: Readonly<Record<string, string | undefined>>, args: readonly string[] = []) {
  const flags = args.flatMap((arg, index) => {
    const [, name, value = args[index + 1]] = /^(--[\w-]+)(?:=(.*))?$/s.exec(arg) ?? []
    return name && !value?.startsWith('--') ? [[name, value] as const] : []
  })
  return [...flags, ...Object.entries(variables)].flatMap(([name, value]) =>
    value && SECRET_NAME.test(name) ? value : [],
  )
}

/** What can turn up apart from the rest of a secret: each line, and a password in JSON, YAML, a URL or the like. */
export function partsOf(secret: string): string[] {
  const values = [...secret.matchAll(NAMED_VALUE), ...secret.matchAll(URL_PASSWORD)].map(([, quoted, bare = '']) =>
    quoted === undefined ? bare : quoted.replace(/\\(.)/g, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped)),
  )
  const lines = [secret, ...values].flatMap((text) => text.split(/[\r\n]/)).map((line) => line.trim())
  // A PEM's first and last lines are the same everywhere.
  return [...new Set(lines)].filter((line) => line.length >= SHORTEST_PART && !/^-----[A-Z ]+-----$/.test(line))
}

/**
 * The parts that are distinctive enough to mask. GitHub drops each job output that contains a mask, and a short value
 * or one word, such as `1`, `postgres` or `12345678`, turns up in innocent ones.
 */
export function masksOf(secret: string): string[] {
  return partsOf(secret).filter((part) => part.length >= 16 || (part.length >= 6 && !ONE_WORD.test(part)))
}

/** Takes parts of secrets out of texts, in a time that does not grow with their number. */
export class Redactor {
  readonly #byHead = new Map<string, Set<string>>()

  constructor(parts: Iterable<string> = []) {
    for (const part of parts) this.add(part)
  }

  add(part: string): void {
    const head = part.slice(0, SHORTEST_PART)
    this.#byHead.set(head, (this.#byHead.get(head) ?? new Set<string>()).add(part))
  }

  /** The text without the parts, also where they overlap, and without the start of one that an ellipsis has cut short. */
  redact(text: string): string {
    if (this.#byHead.size === 0) return text
    let [shown, hiddenUntil, ellipsis] = ['', 0, text.indexOf('…')]
    for (let start = 0; start + SHORTEST_PART <= text.length; start++) {
      const parts = this.#byHead.get(text.slice(start, start + SHORTEST_PART))
      if (!parts) continue
      if (ellipsis >= 0 && ellipsis <= start) ellipsis = text.indexOf('…', start + 1)
      const cut = text.slice(start, Math.max(start, ellipsis))
      let length = 0
      for (const part of parts) {
        length = Math.max(length, text.startsWith(part, start) ? part.length : part.startsWith(cut) ? cut.length : 0)
      }
      if (length === 0) continue
      if (start >= hiddenUntil) shown += `${text.slice(hiddenUntil, start)}***`
      hiddenUntil = Math.max(hiddenUntil, start + length)
    }
    return shown + text.slice(hiddenUntil)
  }
}
