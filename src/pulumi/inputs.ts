import * as pulumi from '@pulumi/pulumi'
import { isFields } from '../model/json.js'

/** Thrown where Pulumi does not know a value that the wait needs. The message names it. */
export class UnknownInput extends Error {}

/**
 * What an output holds, with `pulumi.unknown` for each unknown part. Every version of the SDK has this method for the
 * others' sake, and `apply` is no substitute: it cannot tell an unknown setting from one that is not set.
 */
export function contentOf(output: pulumi.Output<unknown>): Promise<unknown> {
  return (output as unknown as { promise(withUnknowns: true): Promise<unknown> }).promise(true)
}

/** `pulumi.output` would copy an AbortSignal or client-node's KubeConfig, and the copy has no methods. */
const isOpaque = (input: unknown): boolean =>
  input instanceof AbortSignal || (isFields(input) && 'exportConfig' in input)

export interface Settled {
  readonly value: unknown
  readonly isKnown: boolean
  readonly isSecret: boolean
}

/** Reads Pulumi inputs, and notes the resources that they come from. */
export class Inputs {
  readonly dependencies = new Set<pulumi.Resource>()

  /** Unlike `apply`, it also returns where the value is unknown. */
  async settle(input: unknown): Promise<Settled> {
    if (isOpaque(input)) return { value: input, isKnown: true, isSecret: false }
    const output = pulumi.output(input) as pulumi.Output<unknown>
    const [value, isSecret, resources] = await Promise.all([
      contentOf(output),
      pulumi.isSecret(output),
      pulumi.getAllResources(output),
    ])
    for (const resource of resources) this.dependencies.add(resource)
    return { value, isKnown: !pulumi.containsUnknowns(value), isSecret }
  }

  /** `label` names the input if it is unknown. */
  async read(input: unknown, label: string): Promise<Settled> {
    const settled = await this.settle(input)
    if (!settled.isKnown) throw new UnknownInput(label)
    return settled
  }
}
