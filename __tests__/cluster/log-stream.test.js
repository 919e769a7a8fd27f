import { expect, test } from '@jest/globals'
import { linesIn } from '../../src/cluster/log-stream.js'

test.each([
  ['blank lines', 'a\n\nb\n', ['a', '', 'b']],
  ['CRLF, also doubled by a terminal', 'a\r\n\r\nb\r\r\n', ['a', '', 'b']],
  ['a progress bar and no last line break', '1%\r99%\rdone', ['1%', '99%', 'done']],
  ['nothing but carriage returns up to its limit', `a${'\r'.repeat(256 * 1024)}b\n`, ['a', 'b']],
])('the lines of a log with %s', (_, text, lines) => expect(linesIn(text)).toEqual(lines))
