import type { ASTNode } from '@marcbachmann/cel-js'

/** What an expression refers to. */
export interface References {
  /** Chains such as `status.phase` that start at one of the object's fields. */
  readonly fields: string[][]
  /** The literal arguments of `matches`. */
  readonly patterns: string[]
}

const BINDING_MACROS = ['all', 'exists', 'exists_one', 'map', 'filter', 'bind']

export function referencesOf(root: ASTNode): References {
  const found: References = { fields: [], patterns: [] }
  const visit = (node: ASTNode, bound: readonly string[]): void => {
    const chain = chainOf(node)
    if (chain) {
      if (!bound.includes(chain[0] ?? '')) found.fields.push(chain)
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

function chainOf(node: ASTNode): string[] | undefined {
  const names: string[] = []
  let current = node
  for (; current.op === '.' || current.op === '.?'; current = current.args[0]) names.unshift(current.args[1])
  return current.op === 'id' ? [current.args, ...names] : undefined
}
