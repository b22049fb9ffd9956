// Finds unused files, exports and dependencies. It reads entry points from the manifests; these are the others.
import { manifestOf, root } from './scripts/packages.js';

/** Threads, child processes and pages name their modules by URL or path. */
const STARTED = 'src/**/{main,worker,*-worker}.ts';

export default {
  // A declaration file has to name the types in a signature.
  ignoreExportsUsedInFile: { interface: true, type: true },
  ignoreBinaries: ['g\\+\\+'],
  workspaces: {
    '.': {
      entry: ['scripts/*.js'],
      // These stand in for the packages' own, which test/manifests.test.ts checks. The rest are run by path or flag.
      ignoreDependencies: [
        ...Object.keys(manifestOf(root).dependencies),
        '@types/.+',
        'esbuild',
        'publint',
        'tsx',
        'turbo',
      ],
    },
    '{packages,examples}/*': { entry: [STARTED, 'test/**/{page,*-page}.ts', 'scripts/*.js'] },
    'packages/bench': { entry: [STARTED, 'src/*/{job,peak,time}.ts'] },
    'packages/experiments': { entry: [STARTED, 'src/cluster/task.ts'] },
    // Optional peers, imported by a name that bundlers cannot see.
    'packages/tensor': { ignoreDependencies: ['@tensorflow/tfjs-backend-webgpu', '@tensorflow/tfjs-node-gpu'] },
  },
};
