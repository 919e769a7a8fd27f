import type { ASTNode } from '@marcbachmann/cel-js'

/** What an expression refers to. */
export interface References {
  /** Chains such as `status.phase` that start at one of the object's fields. */
  readonly fields: string[][]
  /** The literal arguments of `matches`. */
  readonly patterns: string[]
  /** Where the variable `type` stands in the text. */
  readonly typePositions: number[]
}

const BINDING_MACROS = ['all', 'exists', 'exists_one', 'map', 'filter', 'bind']

export function referencesOf(root: ASTNode): References {
  const found: References = { fields: [], patterns: [], typePositions: [] }
  const visit = (node: ASTNode, bound: readonly string[]): void => {
    const { head, names } = chainOf(node)
    if (head.op === 'id') {
      if (bound.includes(head.args)) return
      found.fields.push([head.args, ...names])
      if (head.args === 'type') found.typePositions.push(head.start)
    } else if (node.op === 'rcall') {
      const [name, receiver, args] = node.args
      const [first] = args
      if (name === 'matches' && first?.op === 'value' && typeof first.args === 'string') found.patterns.push(first.args)
      const inner = BINDING_MACROS.includes(name) && first?.op === 'id' ? [...bound, first.args] : bound
      visit(receiver, bound)
      for (const argument of args) visit(argument, inner)
    } else if (node.op !== 'value') {
      for (const child of [node.args].flat(3)) if (typeof child !== 'string') visit(child, bound)
    }
  }
  visit(root, [])
  return found
}

function chainOf(node: ASTNode): { head: ASTNode; names: string[] } {
  const names: string[] = []
  let current = node
  for (; current.op === '.' || current.op === '.?'; current = current.args[0]) names.unshift(current.args[1])
  return { head: current, names }
}
