const JSON_OUTPUTS = ['domains', 'results']

function quoted(value: string): string {
  return /^[\w.,:/@%+=-]*$/.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`
}

/** Outputs as `INGRESS_IP=…` lines. A shell can source them, whatever the values hold. */
export function dotenvOf(outputs: Readonly<Record<string, string>>): string {
  return Object.entries(outputs)
    .map(([name, value]) => {
      // Dotenv readers know no way to escape a quote, but JSON does.
      const text = JSON_OUTPUTS.includes(name) ? value.replaceAll("'", '\\u0027') : value
      return `${name.toUpperCase().replaceAll('-', '_')}=${quoted(text)}\n`
    })
    .join('')
}
