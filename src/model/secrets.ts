/** `export` marks a value that `--export` read from a Secret, which may turn out to be as public as a namespace. */
export type SecretListener = (secret: string, origin?: 'export') => void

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

/** The text without these parts, and without the start of one that an ellipsis has cut short. */
export function redacted(text: string, parts: Iterable<string>): string {
  const longestFirst = [...parts].sort((a, b) => b.length - a.length)
  const pieces = text.split('…')
  const uncut = [...pieces.slice(0, -1).map((piece) => withoutLastStart(piece, longestFirst)), pieces.at(-1)].join('…')
  return longestFirst.reduce((rest, part) => rest.replaceAll(part, '***'), uncut)
}

function withoutLastStart(piece: string, parts: readonly string[]): string {
  let end = piece.length
  for (const part of parts) {
    const head = part.slice(0, SHORTEST_PART)
    let start = piece.indexOf(head, piece.length - part.length)
    while (start >= 0 && !part.startsWith(piece.slice(start))) start = piece.indexOf(head, start + 1)
    if (start >= 0) end = Math.min(end, start)
  }
  return end < piece.length ? `${piece.slice(0, end)}***` : piece
}
