import { expect, test } from '@jest/globals'
import { amountOf } from '../../src/kinds/quantity.js'

test.each([
  ['a plain number', '0.5', 0.5],
  ['a fraction', '500m', 0.5],
  ['a decimal prefix', '2k', 2000],
  ['a binary prefix', '1.5Gi', 1536 * 2 ** 20],
  ['an exponent', '12e6', 12_000_000],
  ['the prefix that looks like one', '1E', 1e18],
  ['nothing', undefined, NaN],
  ['a word', 'lots', NaN],
])('%s', (_, quantity, amount) => {
  expect(amountOf(quantity)).toBe(amount)
})
