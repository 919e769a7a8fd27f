import * as pulumi from '@pulumi/pulumi'
import { misuseOf } from '../library/options.js'
// On a line of its own, since the TypeScript inside Pulumi cannot read `{ type X }` in the declarations.
import type { WaitOptions } from '../library/options.js'
import { InputError } from '../model/errors.js'
import { isFields } from '../model/json.js'
import type { Options } from '../model/options.js'
import type { Outputs, Report } from '../model/result.js'
import { didYouMean } from '../model/text.js'
import { typedOutputsOf } from '../report/outputs.js'
import { emptyReport } from '../report/result.js'
import { Inputs, UnknownInput } from './inputs.js'
import { mayQuoteSecret, readRequest } from './request.js'
import { plain, waitOrCheck } from './wait.js'

export type { DomainOutput, ResultOutput } from '../model/result.js'

/** A target line, or a resource of `@pulumi/kubernetes`, alone or with the flags of a line. */
export type ReadyTarget =
  string | pulumi.Resource | { readonly resource: pulumi.Input<pulumi.Resource>; readonly flags?: pulumi.Input<string> }

type InputOf<Value> = pulumi.Input<Value extends readonly (infer Item)[] ? readonly pulumi.Input<Item>[] : Value>
type InputsOf<Values> = { readonly [Name in keyof Values]: InputOf<Values[Name]> }
type OutputsOf<Values> = { readonly [Name in keyof Values]: pulumi.Output<Values[Name]> }

/** `waitFor`'s options, as Pulumi inputs. */
export interface ReadyArgs extends InputsOf<Omit<Options, 'resources'>>, Omit<WaitOptions, keyof Options> {
  /** What to wait for. A Chart stands for all its children. This or `pulumiStack` is needed. */
  readonly resources?: InputOf<ReadyTarget | readonly ReadyTarget[]>
}

interface ReadyEnding {
  /** Absent in a preview, unless all is ready. */
  readonly report?: Report
  readonly isSecret: (value: unknown) => boolean
  readonly dependencies: readonly pulumi.Resource[]
}

const OUTPUT_NAMES = Object.keys(typedOutputsOf(emptyReport('ready', 0)).outputs) as (keyof Outputs)[]

/** Not a field: the SDK calls `initialize` before fields exist, and `#` does not compile in every Pulumi project. */
const endings = new WeakMap<object, Promise<ReadyEnding>>()

/** Just the text: the SDK would put "error serializing property" before it, and at times print its stack. */
function failureOf(text: string, component: pulumi.Resource): Error {
  const fixed = { get: () => plain(text), set: () => undefined }
  return Object.defineProperties(new pulumi.ResourceError(text, component, true), { message: fixed, stack: fixed })
}

async function run(component: pulumi.Resource, args: unknown, opts?: pulumi.ResourceOptions): Promise<ReadyEnding> {
  const inputs = new Inputs()
  const ending = (report?: Report, isSecret: ReadyEnding['isSecret'] = () => false): ReadyEnding => ({
    report,
    isSecret,
    dependencies: [...inputs.dependencies],
  })
  try {
    if (!isFields(args)) throw new InputError('Ready takes a name and options, such as { resources: [service] }.')
    const misuse = misuseOf(args)
    if (misuse) throw new InputError(misuse)
    // The URN comes only after all in dependsOn.
    await inputs.settle(component.urn)
    const { value: awaited } = await inputs.settle(opts?.dependsOn)
    inputs.dependencies.delete(component)
    for (const one of [awaited].flat()) if (pulumi.Resource.isInstance(one)) inputs.dependencies.add(one)
    const request = await readRequest(component, args, inputs)
    return ending(await waitOrCheck(request, component), (value) => mayQuoteSecret(value, request))
  } catch (error) {
    const isUnknown = error instanceof UnknownInput
    if (isUnknown && pulumi.runtime.isDryRun()) return ending()
    if (!isUnknown && !(error instanceof InputError)) throw error
    // Going on would release all that has this component in dependsOn.
    const message = isUnknown
      ? `Cannot wait, since ${error.message} is unknown: a resource has failed, or --target has left it out.`
      : error.message
    throw failureOf(message, component)
  }
}

/** A component without children records no dependency, so each output carries those of the inputs. */
function outputOf<Value>(component: Ready, read: (report: Report) => Value | pulumi.Output<Value>) {
  const output = endings.get(component)?.then(({ report, isSecret, dependencies }) =>
    pulumi.all(dependencies.map(({ urn }) => urn)).apply(() => {
      const value: unknown = report ? read(report) : pulumi.unknown
      return !pulumi.Output.isInstance(value) && isSecret(value) ? pulumi.secret(value) : value
    }),
  )
  return pulumi.output(output) as pulumi.Output<Value>
}

// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-empty-object-type -- The constructor sets each.
export interface Ready extends OutputsOf<Outputs> {}

/**
 * Waits until Kubernetes resources are really ready, and fails the update if they do not get there. What uses one of
 * its outputs, or has it in `dependsOn`, is held back until then. A preview checks once and never waits.
 */
// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging
export class Ready extends pulumi.ComponentResource {
  /** The values of `--export` by name. If one comes from a Secret, all are secret: `getExport` keeps them apart. */
  readonly exports: pulumi.Output<Record<string, string>>

  constructor(name: string, args: ReadyArgs, opts?: pulumi.ComponentResourceOptions) {
    // A component's inputs are saved in the state, and a kubeconfig must not be.
    super('kube-await:index:Ready', name, {}, opts)
    endings.set(this, run(this, args, opts))
    for (const output of OUTPUT_NAMES) {
      Object.assign(this, { [output]: outputOf(this, (report) => typedOutputsOf(report).outputs[output]) })
    }
    this.exports = outputOf(this, ({ exports }) => {
      const values = Object.fromEntries(exports.map((one) => [one.name, one.value]))
      return exports.some(({ secret }) => secret) ? pulumi.secret(values) : values
    })
  }

  /** The value of one `--export`, which is secret if it comes from a Secret. */
  getExport(name: string): pulumi.Output<string> {
    return outputOf(this, ({ exports }) => {
      const found = exports.find((one) => one.name === name)
      if (found) return found.secret ? pulumi.secret(found.value) : found.value
      const hint = didYouMean(
        name,
        exports.map((one) => one.name),
      )
      throw failureOf(`No line has --export ${name}=….${hint}`, this)
    })
  }

  /** Unlike an output, this holds back what has the component in `dependsOn`. */
  protected override async initialize(): Promise<void> {
    // Lets the constructor finish.
    await Promise.resolve()
    await endings.get(this)
  }
}
