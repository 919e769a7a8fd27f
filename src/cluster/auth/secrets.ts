import { textAt } from '../../model/json.js'
import type { Kubeconfig, Plugin, User } from '../kubeconfig/parse.js'
import { fromBase64 } from '../kubeconfig/paths.js'

const SECRET_NAME = /(secret|token|password|passphrase|(access|api|secret|private)[-_]?key)$/i
const PROVIDER_SECRETS = ['id-token', 'refresh-token', 'access-token', 'client-secret']

/** Reports credentials for masking. GitHub drops a job output that holds a masked string, so nothing common passes. */
export class Secrets {
  readonly #report: (secret: string) => void
  readonly #known = new Set<string>()
  readonly #names = new Set<string>()

  constructor(report: (secret: string) => void) {
    this.#report = report
  }

  add(value: string | undefined): void {
    // The runner masks each line apart, and a PEM's first and last lines are the same everywhere.
    for (const line of (value ?? '').split(/[\r\n]+/).map((part) => part.trim())) {
      if (!isDistinctive(line) || line.startsWith('-----') || this.#names.has(line) || this.#known.has(line)) continue
      this.#known.add(line)
      this.#report(line)
    }
  }

  addFromKubeconfig({ contexts, clusters, users }: Kubeconfig): void {
    for (const { name } of [...contexts, ...clusters, ...users]) this.#names.add(name)
    for (const { namespace } of contexts) if (namespace) this.#names.add(namespace)
    for (const { proxyUrl } of clusters) this.add(URL.parse(proxyUrl ?? '')?.password)
    for (const user of users) this.addFromUser(user)
  }

  addFromUser(user: User): void {
    const values = [
      user.token,
      user.password,
      user.keyData,
      fromBase64(user.keyData ?? ''),
      ...PROVIDER_SECRETS.map((key) => textAt(user.authProvider, 'config', key)),
      ...(user.exec ? pluginSecrets(user.exec) : []),
    ]
    for (const value of values) this.add(value)
  }

  /** Another program's words, without known credentials or what looks like one. A terminal has no masks. */
  redact(text: string): string {
    let clean = text
    for (const secret of this.#known) clean = clean.replaceAll(secret, '***')
    // A script under `set -x` repeats its answer and its requests.
    clean = clean.replace(/(\bBearer |(?:token|secret|password)(?:=|\\?": ?\\?"))[^\s"'\\]+/gi, '$1***')
    return clean.replace(/[\w+=.-]{40,}/g, (word) => (/\d/.test(word) && /[A-Z]|[a-f\d]{32}/.test(word) ? '***' : word))
  }
}

/** A short word or number, such as `password` or `12345678`, turns up in innocent text. */
function isDistinctive(line: string): boolean {
  return line.length >= 16 || (line.length >= 8 && !/^([A-Z]?[a-z-]+|[\d.]+)$/.test(line))
}

function pluginSecrets({ args, env }: Plugin): string[] {
  const flags = args.flatMap((arg, index) => {
    const [, name, value = args[index + 1]] = /^(--[\w-]+)(?:=(.*))?$/s.exec(arg) ?? []
    return name && value && !value.startsWith('--') ? [[name, value] as const] : []
  })
  return [...flags, ...Object.entries(env)].filter(([name]) => SECRET_NAME.test(name)).map(([, value]) => value)
}
