/** Another project's code with each `[text, replacement]` applied. An update that drops a text stops the build. */
export function replaced(code, changes, owner) {
  return changes.reduce((result, [text, replacement]) => {
    if (!result.includes(text)) throw new Error(`${owner} no longer has: ${text}`)
    return result.replace(text, replacement)
  }, code)
}
