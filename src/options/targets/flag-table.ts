import { PROBE_MODES, type Subject } from '../../model/target.js'
import { OPTIONS } from '../table.js'

/** `url` is a path that names no object. `plain` is a named object of a kind that surely has no members. */
export type Shape = Subject['type'] | 'url' | 'plain' | 'all'

type FlagScope = Readonly<{ shapes: readonly Shape[]; hint: string; oneWillDo?: true }>

interface FlagDeclaration {
  readonly arity: 'switch' | 'one' | 'many'
  /** Its value may be left out, and then means `true`. The next word is its value only if it is one of these. */
  readonly choices?: readonly string[]
  readonly short?: string
  /** Where it applies, if not everywhere. */
  readonly scope?: FlagScope
  /** In its value, a quoted `$` can be meant as it stands. */
  readonly isFreeText?: true
  /** It cannot go with `--for delete`. */
  readonly needsExistence?: true
}

export const NAMED: readonly Shape[] = ['object', 'plain', 'path']
export const OWN_LINE = 'Name the object on a line of its own.'
const all = (shapes: readonly Shape[], hint = OWN_LINE): FlagScope => ({ shapes, hint })
/** For a flag that has done its job if one subject of the line takes it. */
const any = (shapes: readonly Shape[], hint: string): FlagScope => ({ shapes, hint, oneWillDo: true })
const SETS = all(['set', 'all'], 'It goes with kinds and no names, as in: deploy,sts -l app=web.')
const COUNTED = all(
  [...SETS.shapes, 'releases'],
  "It goes with a set, as in pods -l app=web or --helm-release 'shop-*'.",
)
const MANIFESTS: readonly Shape[] = ['files', 'kustomization']
const STACKS = all(['files', 'stack'], 'It goes with --pulumi-stack, or -f and a stack export.')
const GROUPS: readonly Shape[] = ['object', 'set', 'all', ...MANIFESTS, 'release', 'releases', 'stack']
const REVISED = 'It goes with an Argo CD or Flux object, or a Helm release. For a workload, use --image.'
export const DRAINED = 'It goes with a Deployment, StatefulSet, DaemonSet or Rollout, a set of pods, or a whole deploy.'
export const LOGGED = 'It goes with Jobs and pods, or a deploy that has some. For a crash in a workload, use log-lines.'
const PROBED = any([...NAMED, ...GROUPS], 'It goes with an object that has hosts. For any other URL, use --url.')
const ANSWERED = any([...PROBED.shapes, 'site'], PROBED.hint)

const TABLE = {
  '--filename': { arity: 'many', short: 'f', isFreeText: true },
  '--kustomize': { arity: 'many', short: 'k', isFreeText: true },
  '--helm-release': { arity: 'many' },
  '--pulumi-stack': { arity: 'many' },
  '--url': { arity: 'many', isFreeText: true },
  '--recursive': { arity: 'switch', short: 'R', scope: all(['files'], 'It goes with -f DIRECTORY.') },
  '--component': { arity: 'one', scope: STACKS, isFreeText: true },
  '--all': { arity: 'switch', scope: SETS },
  '--all-namespaces': { arity: 'switch', short: 'A', scope: COUNTED },
  '--selector': { arity: 'one', short: 'l', scope: SETS },
  '--field-selector': { arity: 'one', scope: SETS },
  '--min-count': { arity: 'one', scope: COUNTED, needsExistence: true },
  '--latest': { arity: 'switch', scope: all(['set'], SETS.hint), needsExistence: true },
  '--context': { arity: 'one' },
  '--namespace': { arity: 'one', short: 'n', scope: any([...GROUPS, 'plain'], 'A path holds its own namespace.') },
  '--for': { arity: 'many', scope: all([...NAMED, ...GROUPS]), isFreeText: true },
  '--fail-when': { arity: 'many', scope: all([...NAMED, 'set', ...MANIFESTS]), isFreeText: true },
  '--image': { arity: 'many', scope: all([...NAMED, ...GROUPS]), needsExistence: true },
  '--export': { arity: 'many', scope: all(NAMED), isFreeText: true, needsExistence: true },
  '--revision': { arity: 'one', scope: any(['object', 'path', 'set', 'release'], REVISED), needsExistence: true },
  '--skip': { arity: 'many', scope: any(GROUPS, 'It leaves out members, and this has none.') },
  '--shallow': { arity: 'switch' },
  '--drain': { arity: 'switch', scope: any([...NAMED, ...GROUPS], DRAINED), needsExistence: true },
  '--ignore-generation': { arity: 'switch', scope: all([...NAMED, 'set']), needsExistence: true },
  '--logs': { arity: 'switch', scope: any([...NAMED, ...GROUPS], LOGGED), needsExistence: true },
  '--probe': { arity: 'one', choices: PROBE_MODES, scope: PROBED },
  '--probe-host': { arity: 'many', scope: any([...NAMED, 'set'], OWN_LINE), needsExistence: true },
  '--probe-path': { arity: 'one', scope: PROBED, needsExistence: true },
  '--expect-status': { arity: 'many', scope: ANSWERED, needsExistence: true },
  '--expect-text': { arity: 'many', scope: ANSWERED, isFreeText: true, needsExistence: true },
  '--timeout': { arity: 'one' },
  '--watch': { arity: 'switch', short: 'w' },
} satisfies Record<string, FlagDeclaration>

export type Flag = keyof typeof TABLE

/** Every flag of a target line. */
export const FLAGS: Readonly<Record<Flag, FlagDeclaration>> = TABLE

const PRINTING = 'Use --export NAME=JSONPATH for a value, or the results output.'
const NO_EFFECT = 'It only tunes kubectl itself, so leave it out.'
const KUBECTL_FLAGS = {
  '--cluster --user': 'Use --context with a context that names it.',
  '--as --as-group --as-uid --as-user-extra':
    'Set as, as-groups, as-uid or as-user-extra on the user in the kubeconfig.',
  '--client-certificate --client-key --username --password': 'Set it on the user in the kubeconfig.',
  '--insecure-skip-tls-verify': 'Use the ca-cert input, or set it on the cluster in the kubeconfig.',
  '--tls-server-name': 'Set it on the cluster in the kubeconfig.',
  '--request-timeout': 'Use --timeout: a slow request is tried again until then.',
  '--local': 'Objects are always read from the cluster, so leave it out.',
  '--raw': 'Write the path alone on the line.',
  '--output -o --template --allow-missing-template-keys --show-managed-fields': PRINTING,
  '--cache-dir --disable-compression --kuberc --log-flush-frequency --match-server-version': NO_EFFECT,
  '--profile --profile-output --v -v --vmodule --warnings-as-errors': NO_EFFECT,
}

/** What to use in place of an option's flag, or one of `kubectl wait` or `rollout status`, unless a line has it too. */
export const REFUSED_FLAGS: ReadonlyMap<string, string> = new Map([
  ...OPTIONS.flatMap(({ flags, input }) =>
    flags.map((flag) => [flag, `Use the ${input} input, which holds for all lines.`] as const),
  ),
  ...Object.entries(KUBECTL_FLAGS).flatMap(([flags, advice]) =>
    flags.split(' ').map((flag) => [flag, advice] as const),
  ),
])
