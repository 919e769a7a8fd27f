import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { marked } from 'marked'
import { code, codeBlock, inert, table } from '../../src/report/markdown.js'
import { phrase, plainLine } from '../../src/report/text.js'
import { hostileText, SEEDED } from './reports.js'

const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"' }
const tagsOf = (html) => [...html.matchAll(/<(\w+|!--)/g)].map(([, tag]) => tag).filter((tag) => tag !== 'code')
const textOf = (html) =>
  html
    .replace(/<[^>]*>|\n/g, '')
    .replace(/&(?:#(\d+)|(\w+));/g, (_, number, name) => (number ? String.fromCharCode(number) : ENTITIES[name]))

test.each([
  ['a paragraph', (text) => text, ['p']],
  ['a list item', (text) => `- ${text}`, ['ul', 'li']],
  ['a table cell', (text) => table([''], [[text]]), ['table', 'thead', 'tr', 'th', 'tbody', 'tr', 'td']],
])('in %s, any text shows as itself and as nothing more', async (_, place, tags) => {
  await fc.assert(
    fc.property(
      hostileText.filter((text) => phrase(text)),
      fc.constantFrom(inert, code),
      (text, escape) => {
        const html = marked.parse(place(escape(text)))
        expect(tagsOf(html)).toEqual(tags)
        expect(textOf(html)).toBe(phrase(text))
        // GitHub looks for these in the rendered text, everywhere but in code.
        const prose = textOf(html.replace(/<code>.*?<\/code>/g, ' '))
        expect(prose).not.toMatch(/[@$]|:\/\/|www\.|#\d|gh-\d|:\w+:/i)
      },
    ),
    SEEDED,
  )
})

test('no line ends a code block', async () => {
  await fc.assert(
    fc.property(fc.array(hostileText, { minLength: 1, maxLength: 4 }), (lines) => {
      const text = [...lines, 'end'].map(plainLine).join('\n')
      expect([...marked.lexer(codeBlock([...lines, 'end']))]).toMatchObject([{ type: 'code', text }])
    }),
    SEEDED,
  )
})

test.each([
  ['ordinary words stay readable', 'Deployment shop/web-1: 0 of 1 (new)', 'Deployment shop/web-1: 0 of 1 (new)'],
  ['an IP stays as it is', '203.0.113.7', '203.0.113.7'],
  ['what GitHub would link is code', 'ask @ops (https://a.example).', 'ask `@ops` (`https://a.example`).'],
])('%s', (_, text, markdown) => expect(inert(text)).toBe(markdown))
