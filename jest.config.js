const shared = {
  testEnvironment: 'node',
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['ts-jest', { useESM: true }] },
}

export default {
  testTimeout: 120_000,
  // Tests mostly wait, and on two cores jest would run one file at a time.
  maxWorkers: 3,
  projects: [
    { ...shared, displayName: 'unit', testMatch: ['**/*.test.js'], testPathIgnorePatterns: ['/__tests__/e2e/'] },
    {
      ...shared,
      displayName: 'e2e',
      testMatch: ['**/__tests__/e2e/**/*.test.js'],
      globalSetup: '<rootDir>/__tests__/support/setup.js',
      globalTeardown: '<rootDir>/__tests__/support/teardown.js',
    },
  ],
}
