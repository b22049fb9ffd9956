const shared = {
  testEnvironment: '<rootDir>/test/environment.js',
  // Workspace imports resolve to source, so a test needs no build.
  testEnvironmentOptions: { customExportConditions: ['@pnode/source', 'node'] },
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023', parser: { syntax: 'typescript' } } }] },
};

const tier = (displayName, suffix, others = []) => ({
  ...shared,
  displayName,
  testMatch: ['{packages,examples}/*/test', 'test'].map((folder) => `<rootDir>/${folder}/**/*${suffix}.test.ts`),
  testPathIgnorePatterns: ['/node_modules/', ...others.map((other) => `\\.${other}\\.test\\.ts$`)],
});

// `unit` needs only Node, `system` needs the tools that .ci/run installs, and `gpu` needs a real GPU.
export default {
  projects: [tier('unit', '', ['system', 'gpu']), tier('system', '.system'), tier('gpu', '.gpu')],
  testTimeout: 120_000,
  maxWorkers: '100%',
};
