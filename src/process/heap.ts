/** A short run is over by then, and never loads `node:v8`. */
const FIRST_CHECK_MS = 150
/** While pages arrive, the young generation can double in a tenth of a second. */
const CHECK_MS = 20
/** With less, a page of a list does not fit, and its garbage piles up in the old generation. */
const ENOUGH_BYTES = 24 * 2 ** 20
/** V8's own. */
const USUAL_FACTOR = 2

const v8 = () => process.getBuiltinModule('node:v8')
const youngBytes = (): number =>
  v8()
    .getHeapSpaceStatistics()
    .find((space) => space.space_name === 'new_space')?.space_size ?? 0

function growBy(factor: number): void {
  v8().setFlagsFromString(`--semi-space-growth-factor=${factor}`)
}

let caps = 0

/**
 * On a large machine V8 lets its young generation grow to 128 MB, twice what 10,000 objects take, and to no gain here.
 * So growth is stopped once there is enough, until the returned function is called. Short runs never get that far.
 */
export function capYoungGeneration(): () => void {
  let isCapped = false
  const firstCheck = performance.now() + FIRST_CHECK_MS
  const timer = setInterval(() => {
    if (performance.now() < firstCheck || youngBytes() < ENOUGH_BYTES) return
    clearInterval(timer)
    isCapped = true
    if (caps++ === 0) growBy(1)
  }, CHECK_MS).unref()
  return () => {
    clearInterval(timer)
    if (isCapped && --caps === 0) growBy(USUAL_FACTOR)
  }
}
