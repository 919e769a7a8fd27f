const input = (name: string): string => `Use the ${name} input, which holds for all lines.`
const inKubeconfig = (field: string): string => `Set ${field} in the kubeconfig.`
const PRINTING = 'Use --export NAME=JSONPATH for a value, or the results output.'
const NO_EFFECT = 'It only tunes kubectl itself, so leave it out.'

/** The flags of `kubectl wait` and `kubectl rollout status` that a line cannot have, with what to use instead. */
export const REFUSED_FLAGS: ReadonlyMap<string, string> = new Map([
  ['--kubeconfig', input('kubeconfig')],
  ['--server', input('server')],
  ['-s', input('server')],
  ['--token', input('token')],
  ['--certificate-authority', input('ca-cert')],
  ['--cluster', 'Use --context with a context that names this cluster.'],
  ['--user', 'Use --context with a context that names this user.'],
  ['--as', inKubeconfig("the user's as")],
  ['--as-group', inKubeconfig("the user's as-groups")],
  ['--as-uid', inKubeconfig("the user's as-uid")],
  ['--as-user-extra', inKubeconfig("the user's as-user-extra")],
  ['--client-certificate', inKubeconfig("the user's client-certificate")],
  ['--client-key', inKubeconfig("the user's client-key")],
  ['--username', inKubeconfig("the user's username")],
  ['--password', inKubeconfig("the user's password")],
  ['--insecure-skip-tls-verify', `Use the ca-cert input, or set it on the cluster in the kubeconfig.`],
  ['--tls-server-name', inKubeconfig("the cluster's tls-server-name")],
  ['--request-timeout', 'Use --timeout: a slow request is tried again until then.'],
  ['--kustomize', 'Save the output of kubectl kustomize to a file, and use -f.'],
  ['-k', 'Save the output of kubectl kustomize to a file, and use -f.'],
  ['--local', 'Objects are always read from the cluster, so leave it out.'],
  ['--raw', 'Write the path alone on the line.'],
  ...['--output', '-o', '--template', '--allow-missing-template-keys', '--show-managed-fields'].map(
    (flag) => [flag, PRINTING] as const,
  ),
  ...[
    '--cache-dir',
    '--disable-compression',
    '--kuberc',
    '--log-flush-frequency',
    '--match-server-version',
    '--profile',
    '--profile-output',
    '--v',
    '-v',
    '--vmodule',
    '--warnings-as-errors',
  ].map((flag) => [flag, NO_EFFECT] as const),
  // Not kubectl's, but as easily put on a line.
  ...[
    'stable-for',
    'fail-fast',
    'failure-grace',
    'poll-interval',
    'rules',
    'log-lines',
    'working-directory',
    'ca-cert',
  ].map((name) => [`--${name}`, input(name)] as const),
])
