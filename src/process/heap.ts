const CHECK_EVERY_MS = 250
const ENOUGH_BYTES = 16 * 2 ** 20

/**
 * On a large machine V8 lets its young generation grow to 128 MB, twice what 10,000 objects take, and to no gain here.
 * An action cannot pass `--max-semi-space-size`, so growth is stopped once there is enough. Short runs never get here.
 */
export function capYoungGeneration(): void {
  const timer = setInterval(() => {
    void import('node:v8').then(({ getHeapSpaceStatistics, setFlagsFromString }) => {
      const young = getHeapSpaceStatistics().find((space) => space.space_name === 'new_space')
      if (!young || young.space_size < ENOUGH_BYTES) return
      setFlagsFromString('--semi-space-growth-factor=1')
      clearInterval(timer)
    })
  }, CHECK_EVERY_MS).unref()
}
