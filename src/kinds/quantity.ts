/** A quantity such as `500m` or `1.5Gi` as a number; NaN for what is none. */
export function amountOf(quantity = ''): number {
  const [, number, prefix = ' ', binary] = /^(.+?)(?:([numkKMGTPE])(i?))?$/s.exec(quantity) ?? []
  const power = 'num kMGTPE'.indexOf(prefix.replace('K', 'k')) - 3
  return Number((Number(number) * (binary ? 1024 : 1000) ** power).toPrecision(15))
}
