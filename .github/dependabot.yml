version: 2
updates:
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
    groups:
      actions:
        patterns: ['*']

  # An update to a bundled package fails the dist/ check until someone runs `npm run bundle` on its branch.
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: weekly
    groups:
      minor:
        update-types: [minor, patch]
    ignore:
      # The action runs on Node 24.
      - dependency-name: '@types/node'
        update-types: ['version-update:semver-major']
      # ncc, ts-jest and typescript-eslint do not work with TypeScript 7.
      - dependency-name: typescript
        update-types: ['version-update:semver-major']
