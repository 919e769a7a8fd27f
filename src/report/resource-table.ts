import type { Resource } from '../model/result.js'
import { counted } from '../model/text.js'
import type { State } from '../model/verdict.js'
import { folded, inert, table } from './markdown.js'
import { byState, byUrgency, listedOf, titleOf } from './rows.js'
import { abridge, phrase, timeSpan } from './text.js'

const OPEN_ROWS = 25
const OPEN_MEMBERS = 5
const MAX_REASON_LENGTH = 200
const HEADER = ['', 'Resource', 'Status', 'Ready after']
const ICONS: Readonly<Record<State, string>> = { ready: '✅', pending: '⏳', failed: '❌' }

export const stateIcon = ({ state }: { state: State }): string => ICONS[state]

/** A row that a line names, with all that was reached through it. */
interface Family {
  readonly head: Resource
  readonly members: readonly Resource[]
}

function familiesOf(rows: readonly Resource[]): Family[] {
  const heads: Resource[] = []
  const familyById = new Map<number, Resource[]>()
  for (const row of rows) {
    const members = row.parent === undefined ? undefined : familyById.get(row.parent)
    if (members) members.push(row)
    else heads.push(row)
    familyById.set(row.id, members ?? [])
  }
  return heads.sort(byState).map((head) => ({ head, members: byUrgency(listedOf(familyById.get(head.id) ?? [])) }))
}

function cellsOf(row: Resource, title = inert(titleOf(row)), note = ''): string[] {
  const time = row.state === 'ready' && row.readyAfterMs !== undefined ? timeSpan(row.readyAfterMs) : ''
  return [stateIcon(row), title, inert(abridge(phrase(row.reason), MAX_REASON_LENGTH)) + note, time]
}

const memberCells = (row: Resource): string[] => cellsOf(row, `↳ ${inert(titleOf(row))}`)

function headCells({ head, members }: Family): string[] {
  if (members.length === 0) return cellsOf(head)
  const ready = members.filter((row) => row.state === 'ready').length
  // The reason of a row that its members hold back already counts them.
  const count = ` (${ready} of ${counted(members.length, 'member')} ready)`
  return cellsOf(head, `**${inert(titleOf(head))}**`, head.heldByMembers ? '' : count)
}

/** Named rows and their first members that are not ready; then, folded, the rest of up to `most` rows. */
export function resourceTables(rows: readonly Resource[], most: number): string[] {
  const open: string[][] = []
  const rest: string[][] = []
  let restCount = 0
  let leftOut = 0
  const hasRoom = (): boolean => open.length + restCount < most

  const families = familiesOf(rows).map((family) => {
    if (open.length >= Math.min(most, OPEN_ROWS)) return { ...family, isOpen: false }
    const stuck = family.members.slice(0, OPEN_MEMBERS).filter((row) => row.state !== 'ready')
    open.push(headCells(family), ...stuck.map(memberCells))
    return { head: family.head, members: family.members.slice(stuck.length), isOpen: true }
  })

  for (const family of families) {
    const hidden = family.isOpen ? family.members : [family.head, ...family.members]
    if (family.isOpen && hidden.length > 0 && hasRoom()) rest.push(['', `**${inert(titleOf(family.head))}**`, '', ''])
    for (const row of hidden) {
      if (!hasRoom()) {
        leftOut++
        continue
      }
      rest.push(row === family.head ? headCells(family) : memberCells(row))
      restCount++
    }
  }

  return [
    ...(open.length > 0 ? [table(HEADER, open)] : []),
    ...(restCount > 0 ? [folded(counted(restCount, 'more resource'), table(HEADER, rest))] : []),
    ...(leftOut > 0 ? [`_${counted(leftOut, 'more resource')} not shown. The results file has them all._`] : []),
  ]
}
