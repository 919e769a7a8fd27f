const shared = {
  testEnvironment: 'node',
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['ts-jest', { useESM: true }] },
}

export default {
  projects: [
    { ...shared, displayName: 'unit', testMatch: ['**/*.test.js'], testPathIgnorePatterns: ['/__tests__/e2e/'] },
  ],
}
