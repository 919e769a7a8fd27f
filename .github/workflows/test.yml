name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-file: environment.yml
          cache-environment: true
      - name: Allow the private network in which probes are tested
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0 && unshare -rnm true
      - run: script/test
        shell: bash -el {0}
      - name: Keep what dist/ should be
        if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: dist
          path: .build/dist
          include-hidden-files: true
          if-no-files-found: ignore

  unit:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - run: npm run test:unit

  # The committed action on a real runner, with no node_modules, against a stand-in for the API server.
  smoke:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 5
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: node script/smoke-server.js smoke-kubeconfig.json > smoke-server.log 2>&1 &
      - run: until [ -s smoke-kubeconfig.json ]; do sleep 1; done
      - id: green
        uses: ./
        with:
          kubeconfig: smoke-kubeconfig.json
          resources: /readyz
          timeout: 30s
      - id: red
        uses: ./
        continue-on-error: true
        with:
          kubeconfig: smoke-kubeconfig.json
          resources: /never
          timeout: 2s
      - run: test "$OUTCOMES" = 'ready timeout failure'
        env:
          OUTCOMES: ${{ steps.green.outputs.outcome }} ${{ steps.red.outputs.outcome }} ${{ steps.red.outcome }}
