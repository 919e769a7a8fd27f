# Programs for the tests, the demo and the benchmark. The scripts install those that are missing.
name: kube-await
channels:
  - conda-forge
  - nodefaults
dependencies:
  - nodejs=24
  - etcd
  - kubernetes-server=1.34.3
  - kubernetes-client=1.34.3
  - kubernetes-helm=4
  - actionlint
  - openssl
  - traefik=3.7
  - coredns
