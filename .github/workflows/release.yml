# Publishing the release v1.2.3 moves the tag v1 to it, once the tests pass.
name: Release

on:
  release:
    types: [released]

permissions:
  contents: read

concurrency: release

jobs:
  test:
    uses: ./.github/workflows/test.yml

  major-tag:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    env:
      TAG: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@v6
      - name: Check the tag against package.json
        run: |
          version="v$(node -p "require('./package.json').version")"
          if [ "$TAG" != "$version" ]; then
            echo "::error::The release is $TAG, but package.json says $version."
            exit 1
          fi
      - name: Move the major tag
        run: git push --force origin "HEAD:refs/tags/${TAG%%.*}"
