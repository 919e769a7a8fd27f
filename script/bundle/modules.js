// Makes the minified modules of a bundle quicker to load and to call.
import ts from 'typescript'

const isModule = (node) =>
  ts.isPropertyAssignment(node) && ts.isNumericLiteral(node.name) && ts.isFunctionLike(node.initializer)

function outermost(node, isWanted) {
  const found = []
  const visit = (child) => void (isWanted(child) ? found.push(child) : ts.forEachChild(child, visit))
  ts.forEachChild(node, visit)
  return found
}

/**
 * webpack exports through getters, and V8 compiles and calls each one. Our own modules have no import cycle and never
 * change an export, so they can assign theirs when they end.
 */
function plainExports({ parameters, body }, file) {
  const [, exports, runtime] = parameters.map(({ name }) => name.text)
  const definesExports = (node) =>
    ts.isCallExpression(node) &&
    node.expression.getText(file) === `${runtime}.d` &&
    node.arguments[0].text === exports &&
    node.arguments[1].properties.every(({ initializer }) => ts.isIdentifier(initializer.body))
  const [call] = outermost(body, (node) => ts.isFunctionLike(node) || definesExports(node)).filter(definesExports)
  if (!call) return []
  const assignments = call.arguments[1].properties.map(
    ({ name, initializer }) => `${exports}.${name.text}=${initializer.body.text}`,
  )
  return [
    [call.getStart(file), call.end, '0'],
    [body.end - 1, body.end - 1, `;${assignments.join()}`],
  ]
}

/** `ownIds` are the modules of src/. */
export function withQuickModules(code, ownIds) {
  const file = ts.createSourceFile('bundle.js', code, ts.ScriptTarget.Latest)
  const edits = outermost(file, isModule).flatMap(({ name, initializer }) => [
    // V8 skims a function first, and parses it again when it is called, unless it stands in parentheses.
    [initializer.pos, initializer.pos, '('],
    ...(ownIds.has(Number(name.text)) ? plainExports(initializer, file) : []),
    [initializer.end, initializer.end, ')'],
  ])
  const pieces = edits.map(([start, , text], index) => code.slice(edits[index - 1]?.[1] ?? 0, start) + text)
  return pieces.join('') + code.slice(edits.at(-1)?.[1] ?? 0)
}
