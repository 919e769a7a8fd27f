export const HELP = `Wait until Kubernetes resources are really ready, and say why when they are not.

Usage:
  kube-await TARGET... [FLAGS]         one target line, as after "kubectl wait"
  kube-await --resources FILE [FLAGS]  one line each from FILE, or - for stdin

Examples:
  kube-await deploy/web job/migrate -n shop
  kube-await pods -l app=web --min-count 3 --stable-for 30s
  kube-await svc/gateway --for address -o env > gateway.env
  kube-await pvc/data --for 'jsonpath={.status.phase}=Bound' --timeout 2m
  kube-await ingress/web --probe --expect-text 3f2c1ab
  kube-await --helm-release cert-manager -n cert-manager
  kube-await -f manifests/ -R --skip cronjob

Targets:
  KIND/NAME, KIND NAME...     objects, which need not exist yet
  KIND                        a live set, which these flags shape:
    -l, --selector LABELS     --field-selector FIELDS     --all
    -A, --all-namespaces      --min-count N (default 1)
    --latest                  only the member that was created last
  all                         a namespace's workloads, Services, Ingresses,
                              routes, Gateways, claims and certificates
  /PATH, URL                  an object's API path, or any path that must be 200
  -f, --filename PATH         every object in a file, glob or directory
    -R, --recursive           and in the directories below
  -k, --kustomize DIR         every object that kubectl or kustomize renders
  --helm-release NAME         a Helm release and every object in it; 'shop-*'
                              is a set of them, and takes -A and --min-count
  --pulumi-stack NAME         every object in a stack, or in --component NAME
  --skip KIND[/NAME]          leave members out
  --shallow                   judge objects without members or endpoints

What to wait for:
  --for CONDITION             ready (default), create, delete, address,
                              condition=TYPE[=STATUS], jsonpath={PATH}[=VALUE]
                              or cel=EXPR; if repeated, all must hold
  --conditions CONDITION      the same, for all lines without --for
  --fail-when CONDITION       fail as soon as this holds
  --image REF                 the workload runs this image
  --revision REV              the Argo CD or Flux commit, or the Helm revision
  --drain                     no old pod is left, not even a terminating one
  --ignore-generation         its controller never updates observedGeneration
  --rules FILE                readiness rules for more kinds

Probes (they contact the site itself):
  --probe[=MODE]              each host's DNS, certificate and HTTP must be
                              right; or dns, direct, proxied or false
  --probe-host NAME           a host to probe in place of the object's own
  --probe-path PATH           default: one path for each backend, or /
  --expect-status LIST        such as 200,204 or 2xx; default: under 500
  --expect-text TEXT          the body or a response header contains it
  --url URL                   a target of its own: this URL answers with 2xx

Time:
  --timeout DURATION          default 10m, certificates 60m; 0 checks once,
                              and a negative value waits without limit
  --stable-for DURATION       everything must stay ready this long
  --fail-fast=false           go on waiting for the rest after a failure
  --failure-grace DURATION    how long a crash loop or the like may last (5m)
  --poll-interval DURATION    where watching is not possible (1s)

Cluster:
  --kubeconfig PATH           default: where kubectl looks
  --context NAME              -n, --namespace NAME
  -s, --server URL            --token TOKEN     --certificate-authority PATH
  --working-directory PATH    where paths start and pulumi runs

Output (progress goes to standard error):
  -o, --output FORMAT         json, env or markdown
  --export NAME=JSONPATH      wait for a value and add it to the outputs
  --logs                      show the logs of Jobs and pods as they run
  --log-lines N               show the end of a failing container's log
  -h, --help                  --version

Exit status: 0 ready, 1 failed or timed out, 2 bad input or no access,
130 cancelled.
`
