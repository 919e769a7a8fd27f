import type { ASTNode } from '@marcbachmann/cel-js'

/** What an expression refers to. */
export interface References {
  /** Chains such as `status.phase` that start at one of the object's fields. */
  readonly fields: string[][]
  /** The literal arguments of `matches`. */
  readonly patterns: string[]
  /** Where the variable `type` stands in the text. */
  readonly typePositions: number[]
  /** At most how many times over `map` and `bind` can copy a value, which memory pays for before time does. */
  growth: number
}

interface Binding {
  readonly name: string
  uses: number
}

const BINDING_MACROS = ['all', 'exists', 'exists_one', 'map', 'filter', 'bind']

export function referencesOf(root: ASTNode): References {
  const found: References = { fields: [], patterns: [], typePositions: [], growth: 1 }
  const visit = (node: ASTNode, bound: readonly Binding[]): void => {
    const { head, names } = chainOf(node)
    if (head.op === 'id') {
      const binding = bound.findLast(({ name }) => name === head.args)
      if (binding) {
        binding.uses++
        return
      }
      found.fields.push([head.args, ...names])
      if (head.args === 'type') found.typePositions.push(head.start)
    } else if (node.op === 'rcall') {
      const [name, receiver, args] = node.args
      const [first] = args
      if (name === 'matches' && first?.op === 'value' && typeof first.args === 'string') found.patterns.push(first.args)
      // The variable's own declaration is visited as a use.
      const binding = BINDING_MACROS.includes(name) && first?.op === 'id' && { name: first.args, uses: -1 }
      visit(receiver, bound)
      for (const argument of args) visit(argument, binding ? [...bound, binding] : bound)
      if (binding && (name === 'map' || name === 'bind')) found.growth *= Math.max(binding.uses, 1)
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
