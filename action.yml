name: kube-await
description: Wait until Kubernetes resources are really ready, and say why when they are not.
branding:
  icon: check-circle
  color: blue

inputs:
  resources:
    description: >-
      What to wait for, one target a line, as you would type it after `kubectl wait`. This or `pulumi-stack` is needed.
  conditions:
    description: >-
      Conditions, one a line, that must all hold for every object on a line without its own `--for`. They do not apply
      to members.
  timeout:
    description: >-
      How long a line may be not ready, as a duration such as `90s` or `1h30m`, or in seconds. `0` checks once, and a
      negative value waits without limit. Without it, certificates get `60m` and most others `10m`.
  kubeconfig:
    description: >-
      A kubeconfig as YAML, JSON, base64 of either, or a path. `auto` looks where kubectl does. An empty value is an
      error, since it usually comes from a secret that is not set.
    default: auto
  context:
    description: The context for lines without `--context`. Without it, the kubeconfig's current context.
  namespace:
    description: The namespace for lines without `-n`. Without it, the context's namespace.
  server:
    description: The API server's URL, to connect without a kubeconfig.
  token:
    description: A bearer token for `server`.
  ca-cert:
    description: The certificate authority of `server`, as PEM, base64 of PEM, or a path.
  pulumi-stack:
    description: Wait for every Kubernetes object in this Pulumi stack. Short for the line `--pulumi-stack NAME`.
  working-directory:
    description: Where relative paths start, and where `pulumi` runs.
    default: .
  probe:
    description: >-
      With `true`, each host's DNS must lead to its load balancer, its certificate must be good, and HTTP must answer.
      `dns` checks only DNS, `direct` all but DNS, and `proxied` lets the name point anywhere, as behind a CDN.
    default: 'false'
  drain:
    description: >-
      With `true`, a workload is ready only once its old pods are gone, terminating ones included. Tests in the next
      step then reach only new pods.
    default: 'false'
  stable-for:
    description: How long everything must stay ready before the step passes.
    default: 0s
  fail-fast:
    description: With `false`, one failed object does not end the wait for the others.
    default: 'true'
  failure-grace:
    description: How long a state that can heal may last, such as a failing image pull, a crash loop or a missing Secret.
    default: 5m
  poll-interval:
    description: The time between reads where watching is not permitted or not possible.
    default: 1s
  rules:
    description: >-
      Readiness rules for more kinds, as a YAML list in the form of Flux's `healthCheckExprs`. They win over the
      built-in rules.
  log-lines:
    description: How many lines of a failing container's log to show. Logs can hold secrets.
    default: '0'
  summary:
    description: Whether to write the job summary.
    default: 'true'
  pr-comment:
    description: 'Whether to keep a comment on the pull request up to date. It needs `pull-requests: write`.'
    default: 'false'
  comment-key:
    description: >-
      Tells apart the comments of runs of one job and step. Set it where a workflow calls the same reusable workflow
      more than once.
    default: ${{ toJSON(matrix) }}
  github-token:
    description: The token that writes the comment.
    default: ${{ github.token }}

outputs:
  ready:
    description: '`true` or `false`.'
  outcome:
    description: '`ready`, `failed`, `timeout`, `error` or `cancelled`.'
  ingress-ip:
    description: The IP of the first Service, Ingress or Gateway named in `resources` that has an address.
  ingress-hostname:
    description: The hostname of the same object.
  ingress-address:
    description: Its IP, or else its hostname.
  cert-status:
    description: The worst status of all certificates, `Ready`, `Provisioning` or `Failed`. Empty if there is none.
  url:
    description: The URL of the first host of the first object named in `resources` that has one, or else the first of `urls`.
  urls:
    description: A sorted JSON list of the URLs of all hosts.
  domains:
    description: >-
      A JSON list of `{domain, status, certificate, namespace}`, with the provider's own word as the status. With a
      probe, it also has the hosts without a certificate object, and `dns`, `tls` and `http` on each entry.
  results:
    description: >-
      A JSON list of `{kind, namespace, name, state, reason}`, with `address` and `cluster` where they apply. What is
      not ready comes first, and a long list is cut.
  results-file:
    description: The path of a JSON file with the whole result.

runs:
  using: node24
  main: dist/action/index.js
