// Runs a program under Pulumi's mocks: `node pulumi-engine.cjs PROGRAM SETTINGS`. It deploys nothing. It gives each
// resource the id that the provider would, prints what would reach the state, and fails as Pulumi's runner does.
const { resolve } = require('node:path')

const [program, settings = '{}'] = process.argv.slice(2)
const pulumi = require(require.resolve('@pulumi/pulumi', { paths: [process.cwd()] }))
const { preview = false, config = {}, namespace, created = [], charts = {}, stacks = {} } = JSON.parse(settings)

const { specialSigKey, specialResourceSig, specialSecretSig } = pulumi.runtime
const print = (word, value) => console.log(word, JSON.stringify(value, hidingSecrets))
const hidingSecrets = (_, value) => (value?.[specialSigKey] === specialSecretSig ? { secret: true } : value)
const opened = (value) => (value?.[specialSigKey] === specialSecretSig ? value.value : value)
const sealed = (value) => (value === opened(value) ? value : pulumi.secret(opened(value)))
const typeOf = ({ apiVersion, kind }) => `kubernetes:${apiVersion.replace(/^v1$/, 'core/v1')}:${kind}`

function idOf(name, inputs) {
  const metadata = opened(inputs.metadata) ?? inputs
  return `${metadata.namespace ?? namespace}/${metadata.name ?? `${name}-5d41402a`}`
}

/** A v4 Chart's provider registers the children itself, and answers with references to them. */
function childrenOf(chart) {
  return charts[chart].objects.map((object) => {
    const id = idOf('', object)
    const urn = `urn:pulumi:test::project::kubernetes:helm.sh/v4:Chart$${typeOf(object)}::${chart}:${id}`
    return { urn, id: created.includes(chart) ? '' : id, state: object }
  })
}

function newResource({ type, name, inputs, custom }) {
  if (type === 'pulumi:pulumi:StackReference') return { id: name, state: { outputs: pulumi.secret(stacks[name]) } }
  if (!type.startsWith('pulumi:')) print('registered', { type, name, inputs })
  if (type === 'kubernetes:helm.sh/v4:Chart') {
    const children = childrenOf(name)
    for (const child of children) pulumi.runtime.getMonitor().resources.set(child.urn, child)
    return { state: { resources: children.map(({ urn, id }) => ({ [specialSigKey]: specialResourceSig, urn, id })) } }
  }
  const state = Object.fromEntries(Object.entries(inputs).map(([key, value]) => [key, sealed(value)]))
  if (!custom || created.includes(name)) return { state }
  if (!type.startsWith('kubernetes:')) return { id: name, state }
  const id = idOf(name, inputs)
  const metadata = pulumi.output(state.metadata).apply((given) => ({ ...given, name: id.split('/')[1] }))
  return { id, state: { ...state, metadata } }
}

/** Only a v3 Chart calls its provider. */
const call = ({ inputs }) => ({ result: charts[JSON.parse(inputs.jsonOpts).release_name].objects })

/** The mocks leave out what an engine adds: the URNs that a component's output depends on. */
function addDependencies(monitor) {
  const register = monitor.registerResource.bind(monitor)
  monitor.registerResource = (request, answer) => {
    const name = request.getName()
    const dependencies = request.getDependenciesList().map((urn) => urn.split('::').at(-1))
    if (dependencies.length > 0) print(`dependencies of ${name}`, dependencies.sort())
    return register(request, (error, response) => {
      if (request.getType() === 'kubernetes:helm.sh/v4:Chart' && !charts[name].withoutUrns) {
        const urns = new response.constructor.PropertyDependencies().setUrnsList(childrenOf(name).map(({ urn }) => urn))
        response.getPropertydependenciesMap().set('resources', urns)
      }
      answer(error, response)
    })
  }
}

const reported = new Set()
process.on('unhandledRejection', (error) => {
  process.exitCode = 1
  if (!reported.has(error)) pulumi.log.error(error.hideStack ? error.message : error.stack)
  reported.add(error)
})

async function main() {
  await pulumi.runtime.setMocks({ newResource, call }, 'project', 'test', preview)
  pulumi.runtime.setAllConfig(config)
  addDependencies(pulumi.runtime.getMonitor())
  await pulumi.runtime.runInPulumiStack(async () => {
    const exported = program.endsWith('.mjs') ? await import(resolve(program)) : require(resolve(program))
    for (const [name, value] of Object.entries(exported)) {
      const output = pulumi.output(value)
      const shown = output.apply(async (known) => ((await pulumi.isSecret(output)) ? { secret: known } : known))
      void shown.isKnown.then(async (isKnown) => print(`output ${name}`, isKnown ? await shown.promise() : 'unknown'))
    }
    return {}
  })
}

void main()
