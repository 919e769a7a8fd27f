import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const PACKAGE = 'node_modules/@actions/core'

// We never call `getIDToken` or `platform`, which bring undici and @actions/exec, both slow to load.
const CUTS = ["import { OidcClient } from './oidc-utils.js';", "export * as platform from './platform.js';"]

/**
 * Puts a trimmed @actions/core where the code in `stage` finds it first. ncc's externals would not do: they go by
 * name, and would also take undici from @actions/github, which needs it.
 */
export function overlayActionsCore(root, stage) {
  cpSync(join(root, PACKAGE), join(stage, PACKAGE), { recursive: true })
  const file = join(stage, PACKAGE, 'lib/core.js')
  let code = readFileSync(file, 'utf8')
  for (const statement of CUTS) {
    if (!code.includes(statement)) throw new Error(`@actions/core no longer has: ${statement}`)
    code = code.replace(statement, '')
  }
  writeFileSync(file, code)
}
