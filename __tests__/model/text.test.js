import { expect, test } from '@jest/globals'
import { nearest } from '../../src/model/text.js'

test.each([
  ['two letters swapped, before two others', '--fro', ['--url', '--for'], '--for'],
  ['the word itself, before a swap', 'form', ['from', 'Form'], 'Form'],
  ['a letter left out', 'fronted', ['backend', 'frontend'], 'frontend'],
  ['nothing that is far off', 'web', ['database'], undefined],
])('the nearest word is %s', (_, word, candidates, meant) => expect(nearest(word, candidates)).toBe(meant))
