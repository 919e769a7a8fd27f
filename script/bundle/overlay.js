import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { replaced } from './replace.js'

/** For each package and file, what is replaced. Each of these is slow to load. */
const TRIMS = {
  '@actions/core': {
    // We never call `getIDToken` or `platform`, which bring undici and @actions/exec.
    'lib/core.js': [
      ["import { OidcClient } from './oidc-utils.js';", ''],
      ["export * as platform from './platform.js';", ''],
    ],
    // It is needed only for the outputs, and TLS loads it while the first packet is on its way.
    'lib/file-command.js': [
      ["import * as crypto from 'crypto';", ''],
      ['crypto.randomUUID()', "process.getBuiltinModule('crypto').randomUUID()"],
    ],
    // Node's promises for files bring its readline and its watchers.
    'lib/summary.js': [
      [
        'constants, promises',
        'constants, accessSync as access, appendFileSync as appendFile, writeFileSync as writeFile',
      ],
      ['const { access, appendFile, writeFile } = promises;', ''],
    ],
  },
  // We write no YAML, and read it with the core schema.
  'js-yaml': {
    'dist/js-yaml.mjs': [
      ['const dumper2 = requireDumper();', 'const dumper2 = {};'],
      ['const DEFAULT_SCHEMA2 = require_default();', 'const DEFAULT_SCHEMA2 = undefined;'],
      ['jsYaml.DEFAULT_SCHEMA = require_default();', ''],
      ['jsYaml.types = {', 'false && {'],
    ],
  },
  // Without a label, it decodes only UTF-8 and UTF-16.
  '@exodus/bytes': {
    'fallback/encoding.js': [
      ["import labels from './encoding.labels.js'", 'const labels = {}'],
      ['import {\n  createSinglebyteDecoder,', 'const {\n  createSinglebyteDecoder,'],
      ["} from '@exodus/bytes/single-byte.js'", '} = {}'],
    ],
  },
}

/**
 * Puts trimmed packages where the code in `stage` finds them first. ncc's externals would not do: they go by name, and
 * would also take undici from @actions/github, which needs it.
 */
export function overlayPackages(root, stage) {
  for (const [name, files] of Object.entries(TRIMS)) {
    const folder = join(stage, 'node_modules', name)
    cpSync(join(root, 'node_modules', name), folder, { recursive: true })
    for (const [file, trims] of Object.entries(files)) {
      writeFileSync(join(folder, file), replaced(readFileSync(join(folder, file), 'utf8'), trims, name))
    }
  }
}
