/** A Go duration such as `90s` or `1h30m`, or seconds. */
export type Duration = string | number;
/** The action's inputs, in camelCase. Apart from `kubeconfig`, an empty string means the default. */
export interface Options {
    /** Targets, one a line. This or `pulumiStack` is needed. */
    readonly resources?: string | readonly string[];
    /** Conditions for every line that has no `--for`. */
    readonly conditions?: string | readonly string[];
    /** Default 10m, and 60m for certificates. `0` checks once; a negative value waits without limit. */
    readonly timeout?: Duration;
    /** YAML, JSON, base64 of either, a path, a parsed kubeconfig, client-node's `KubeConfig`, or `auto` (the default). */
    readonly kubeconfig?: string | object;
    readonly context?: string;
    readonly namespace?: string;
    readonly server?: string;
    readonly token?: string;
    /** PEM, base64 PEM or a path. */
    readonly caCert?: string;
    readonly pulumiStack?: string;
    readonly workingDirectory?: string;
    /** Whether to check each host's DNS, certificate and HTTP: `true`, `dns`, `direct`, `proxied` or `false` (the default). */
    readonly probe?: boolean | string;
    /** Whether to wait until the old pods of workloads are gone, terminating ones included. */
    readonly drain?: boolean | string;
    readonly stableFor?: Duration;
    readonly failFast?: boolean | string;
    readonly failureGrace?: Duration;
    readonly pollInterval?: Duration;
    /** YAML in the form of Flux's `healthCheckExprs`. */
    readonly rules?: string;
    readonly logLines?: number | string;
}
