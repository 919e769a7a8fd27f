import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import typescript from 'typescript-eslint'

const BASE = ['model', 'files']
const PARTS = [...BASE, 'options', 'sources', 'view', 'kinds', 'cluster', 'probes']
const FACE = [...BASE, 'gate', 'report', 'process']

/** What each folder of src/ may import. A row names only rows above it, so there can be no cycle. */
const MAY_IMPORT = {
  model: [],
  files: ['model'],
  options: BASE,
  sources: BASE,
  view: ['model'],
  kinds: [...BASE, 'view'],
  cluster: [...BASE, 'view'],
  probes: ['model', 'view', 'cluster'],
  gate: PARTS,
  report: ['model'],
  process: ['model', 'report'],
  action: [...FACE, 'options'],
  cli: [...FACE, 'options'],
  library: [...FACE, 'options'],
  pulumi: [...BASE, 'options', 'sources', 'report', 'library'],
}

const PURE = ['model', 'view', 'kinds', 'report']

/** Unlike `no-restricted-imports`, this sees `import()` too. */
function forbid(pattern, message) {
  const nodes = ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)'
  return { selector: `${nodes}[source.value=/${pattern.replaceAll('/', '\\x2F')}/]`, message }
}

const NO_TOOLKIT = forbid('^@actions/', 'Only action/ imports @actions/*.')
const NO_PULUMI = forbid('^@pulumi/', 'Only pulumi/ imports @pulumi/pulumi, which is an optional peer.')
const NO_NETWORK = forbid(
  '^(node:)?(https?|http2|net|tls|dgram|dns|undici|socks)(/|$)',
  'Only cluster/ and probes/ use the network.',
)
const NO_PROCESS = forbid(
  '^\\.+/(action/|cli/|process/lifetime)',
  'The library leaves signals and the exit to its caller.',
)
const NO_FETCH = {
  selector: 'CallExpression[callee.name="fetch"]',
  message: 'Only cluster/ and probes/ use the network.',
}
const NO_IO = forbid('^(node:)?(fs|child_process)(/|$)', 'This folder is pure: it reads no file and starts no program.')

/** What knows no kind asks a kind's definition, so it has no use for a kind's module or its name. */
const KIND_BLIND = ['view', 'gate', 'report']
const KIND_NAMES =
  'Pod|Deployment|StatefulSet|DaemonSet|ReplicaSet|Job|CronJob|Rollout|Service|Ingress|Gateway|[A-Z]+Route|ManagedCertificate|Application|Kustomization|HelmRelease'
const NAMES_NO_KIND = "This folder names no kind: add to KindDefinition, and answer in the kind's module."
const NO_KINDS = [
  forbid('/kinds/(builtin|registry|(?!helm/(release|listing|removal))[\\w-]+/)', NAMES_NO_KIND),
  { selector: `Literal[value=/\\b(${KIND_NAMES})\\b/]`, message: NAMES_NO_KIND },
  { selector: `Literal[regex.pattern=/\\b(${KIND_NAMES})\\b/]`, message: NAMES_NO_KIND },
  { selector: `TemplateElement[value.raw=/\\b(${KIND_NAMES})\\b/]`, message: NAMES_NO_KIND },
]

function boundariesOf(folder) {
  const allowed = MAY_IMPORT[folder]
  if (!allowed) throw new Error(`Add src/${folder}/ to MAY_IMPORT in eslint.config.js.`)
  const others = Object.keys(MAY_IMPORT).filter((other) => other !== folder && !allowed.includes(other))
  const restrictions = [
    forbid(`^(\\.\\./)+(${others.join('|')})/`, `${folder}/ may import: ${allowed.join(', ') || 'no other folder'}.`),
    ...(folder === 'action' ? [] : [NO_TOOLKIT]),
    ...(folder === 'pulumi' ? [] : [NO_PULUMI]),
    ...(folder === 'library' ? [NO_PROCESS] : []),
    ...(['cluster', 'probes'].includes(folder) ? [] : [NO_NETWORK, NO_FETCH]),
    ...(PURE.includes(folder) ? [NO_IO] : []),
    ...(KIND_BLIND.includes(folder) ? NO_KINDS : []),
  ]
  return { files: [`src/${folder}/**/*.ts`], rules: { 'no-restricted-syntax': ['error', ...restrictions] } }
}

const folders = readdirSync(join(import.meta.dirname, 'src'), { withFileTypes: true }).filter((entry) =>
  entry.isDirectory(),
)
const nodeGlobals = Object.fromEntries(Object.getOwnPropertyNames(globalThis).map((name) => [name, 'readonly']))

export default defineConfig(
  { ignores: ['dist/', '.build/', '.tools/', 'coverage/'] },
  js.configs.recommended,
  { files: ['**/*.{js,cjs,mjs}'], languageOptions: { globals: nodeGlobals } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: { '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }] },
  },
  folders.map(({ name }) => boundariesOf(name)),
  { files: ['src/*.ts'], rules: { 'no-restricted-syntax': ['error', NO_TOOLKIT, NO_NETWORK, NO_FETCH, NO_PROCESS] } },
)
