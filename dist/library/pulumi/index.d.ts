import * as pulumi from '@pulumi/pulumi';
import type { WaitOptions } from '../library/options.js';
import type { Options } from '../model/options.js';
import type { Outputs } from '../model/result.js';
export type { DomainOutput, ResultOutput } from '../model/result.js';
/** A target line, or a resource of `@pulumi/kubernetes`, alone or with the flags of a line. */
export type ReadyTarget = string | pulumi.Resource | {
    readonly resource: pulumi.Input<pulumi.Resource>;
    readonly flags?: pulumi.Input<string>;
};
type InputOf<Value> = pulumi.Input<Value extends readonly (infer Item)[] ? readonly pulumi.Input<Item>[] : Value>;
type InputsOf<Values> = {
    readonly [Name in keyof Values]: InputOf<Values[Name]>;
};
type OutputsOf<Values> = {
    readonly [Name in keyof Values]: pulumi.Output<Values[Name]>;
};
/** `waitFor`'s options, as Pulumi inputs. */
export interface ReadyArgs extends InputsOf<Omit<Options, 'resources'>>, Omit<WaitOptions, keyof Options> {
    /** What to wait for. A Chart stands for all its children. This or `pulumiStack` is needed. */
    readonly resources?: InputOf<ReadyTarget | readonly ReadyTarget[]>;
}
export interface Ready extends OutputsOf<Outputs> {
}
/**
 * Waits until Kubernetes resources are really ready, and fails the update if they do not get there. What uses one of
 * its outputs, or has it in `dependsOn`, is held back until then. A preview checks once and never waits.
 */
export declare class Ready extends pulumi.ComponentResource {
    /** The values of `--export` by name. If one comes from a Secret, all are secret: `getExport` keeps them apart. */
    readonly exports: pulumi.Output<Record<string, string>>;
    constructor(name: string, args: ReadyArgs, opts?: pulumi.ComponentResourceOptions);
    /** The value of one `--export`, which is secret if it comes from a Secret. */
    getExport(name: string): pulumi.Output<string>;
    /** Unlike an output, this holds back what has the component in `dependsOn`. */
    protected initialize(): Promise<void>;
}
