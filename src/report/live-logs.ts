import type { LogTail } from '../model/result.js'
import { clip, plainLine } from './text.js'

const MAX_LINE_LENGTH = 2000

/** Each line starts with its pod's name, so none can be taken for a command or for one of the gate's own. */
export function liveLinesOf({ pod, container, lines }: LogTail): string[] {
  return lines.map((line) =>
    clip(plainLine(`  ${pod}/${container} | ${line.slice(0, MAX_LINE_LENGTH)}`), MAX_LINE_LENGTH),
  )
}
