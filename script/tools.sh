# shellcheck shell=bash
# Sourced from the project's root. `need PROGRAM...` puts those programs on PATH and installs the npm packages.

demo_programs=(node openssl etcd kube-apiserver kube-controller-manager)
# These two run in a private network, which only Linux has.
if [ "$(uname)" = Linux ]; then demo_programs+=(traefik coredns); fi
# shellcheck disable=SC2034
all_programs=("${demo_programs[@]}" kubectl helm actionlint)

tools="$PWD/.tools"
export PATH="$tools/bin:${KUBEBUILDER_ASSETS:+$KUBEBUILDER_ASSETS:}$PATH"

# The program's package in environment.yml, the oldest version that will do, and the arguments that print its version.
facts_of() {
  case $1 in
    node) echo nodejs 24.0 --version ;;
    etcd) echo etcd 3.4 --version ;;
    kube-apiserver | kube-controller-manager) echo kubernetes-server 1.33 --version ;;
    kubectl) echo kubernetes-client 1.34 version --client ;;
    helm) echo kubernetes-helm 4.0 version --short ;;
    actionlint) echo actionlint 1.7.8 --version ;;
    traefik) echo traefik 3.7 version ;;
    coredns) echo coredns 1.8 -version ;;
    openssl) echo openssl 3.0 version ;;
  esac
}

will_do() {
  local oldest arguments version
  read -r _ oldest arguments <<<"$(facts_of "$1")"
  # shellcheck disable=SC2086
  version=$(KUBECONFIG=/dev/null "$1" $arguments 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)+' | sed -n 1p) || return 1
  printf '%s\n' "$oldest" "$version" | sort -C -t. -k1,1n -k2,2n -k3,3n
}

install_programs() {
  local program package oldest installer action=create specs=() wanted=()
  for program in "$@"; do
    read -r package oldest _ <<<"$(facts_of "$program")"
    specs+=("$(sed -En "s/^ *- ($package([=<>].*)?)$/\1/p" environment.yml)")
    wanted+=("  $program $oldest or later")
  done
  if ! installer=$(command -v micromamba || command -v mamba || command -v conda); then
    printf '%s\n' 'These programs are missing or too old:' "${wanted[@]}" \
      'Put them on PATH, or install micromamba, mamba or conda, and this script will fetch them into .tools/.' >&2
    exit 1
  fi
  echo "Installing into .tools/ from conda-forge: $*"
  if [ -d "$tools/conda-meta" ]; then action=install; fi
  "$installer" "$action" --yes --quiet --prefix "$tools" --override-channels --channel conda-forge "${specs[@]}"
  hash -r
}

need() {
  local program missing=()
  for program in "$@"; do
    will_do "$program" || missing+=("$program")
  done
  if [ ${#missing[@]} -gt 0 ]; then install_programs "${missing[@]}"; fi
  node script/installed.js || npm ci --no-audit --no-fund
}
