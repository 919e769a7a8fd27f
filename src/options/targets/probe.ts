import { InputError, locating } from '../../model/errors.js'
import { canonicalHost, isDnsName } from '../../model/site.js'
import { PROBE_MODES, type ProbeMode, type ProbeOptions, type Subject, type Target } from '../../model/target.js'
import { didYouMean, quote } from '../../model/text.js'

/** The flags of a line that have to do with probes, as it gives them. */
export type ProbeFlags = Readonly<Record<'mode' | 'hosts' | 'path' | 'statuses' | 'texts', readonly string[]>>

export function probeMode(word: string, input: string): ProbeMode {
  const mode = PROBE_MODES.find((known) => known === word.toLowerCase())
  if (mode) return mode
  throw new InputError(
    `${input} is one of ${PROBE_MODES.join(', ')}, not ${quote(word)}.${didYouMean(word, PROBE_MODES)}`,
  )
}

const itemsIn = (values: readonly string[]): string[] =>
  values.flatMap((value) => value.split(/[\s,]+/)).filter(Boolean)

function parseHost(word: string): string {
  const host = /[/:@?#*\\]/.test(word) ? '' : canonicalHost(URL.parse(`https://${word}`)?.hostname ?? '')
  if (isDnsName(host)) return host
  // What is no name may be a URL, and hold a credential.
  throw new InputError('Give a DNS name alone, such as shop.example.com, with no scheme, port, path or wildcard.')
}

function parseStatus(word: string): string {
  if (/^[1-5](?:\d\d|xx)$/i.test(word)) return word.toLowerCase()
  throw new InputError(`${quote(word)} is not an HTTP status. Write a list like 200,204 or 2xx.`)
}

function parsePath(word: string): string {
  if (word.startsWith('/')) return word
  throw new InputError('A path starts with /, as in /healthz. For a whole URL, use --url on a line of its own.')
}

/** `undefined` for a line that leaves it to the input. */
export function parseProbe(flags: ProbeFlags): ProbeOptions | undefined {
  if (Object.values(flags).every((values) => values.length === 0)) return undefined
  const each = <T>(flag: string, values: readonly string[], parse: (word: string) => T): T[] =>
    locating(flag, () => {
      const items = itemsIn(values)
      if (values.length > 0 && items.length === 0) throw new InputError('The list is empty.')
      return [...new Set(items.map(parse))]
    })
  const [mode] = flags.mode.map((word) => probeMode(word.trim(), '--probe'))
  const options: ProbeOptions = {
    mode: mode ?? 'true',
    origin: mode ? 'mode' : 'flags',
    hosts: each('--probe-host', flags.hosts, parseHost),
    path: flags.path.map((word) => locating('--probe-path', () => parsePath(word.trim())))[0],
    statuses: each('--expect-status', flags.statuses, parseStatus),
    texts: flags.texts,
  }
  if (
    (mode === 'dns' || mode === 'false') &&
    (asksForHttp(options) || (mode === 'false' && options.hosts.length > 0))
  ) {
    throw new InputError(`--probe=${mode} sends no request, so the line's other probe flags would have no effect.`)
  }
  return options
}

export const asksForHttp = ({ path, statuses, texts }: ProbeOptions): boolean =>
  path !== undefined || statuses.length + texts.length > 0

export function parseUrl(word: string): Subject {
  // No message shows the URL, since it can hold a credential.
  const url = /^https?:\/\/\S+$/i.test(word.trim()) ? URL.parse(word.trim()) : null
  if (!url) throw new InputError('--url is not a URL. Write it like https://shop.example.com/healthz.')
  if (url.username || url.password) throw new InputError('--url cannot hold a credential: a probe sends none.')
  return { type: 'site', url: url.origin + url.pathname + url.search }
}

/** The input's mode holds for a line that gives none, unless that would leave the line's flags without effect. */
export function withProbeInput(target: Target, mode: ProbeMode): Target {
  const { probe } = target
  if (mode === 'false' || probe?.origin === 'mode' || (probe && mode === 'dns' && asksForHttp(probe))) return target
  return { ...target, probe: { origin: 'input', hosts: [], statuses: [], texts: [], ...probe, mode } }
}
