packages:
  - packages/*
  - examples/*

catalog:
  '@tensorflow/tfjs-backend-cpu': 4.22.0
  '@tensorflow/tfjs-backend-webgpu': 4.22.0
  '@tensorflow/tfjs-core': 4.22.0
  '@tensorflow/tfjs-node-gpu': 4.22.0

# Each of these ships its binary in a registry package, so its install script has nothing to add. The exceptions:
# core-js only prints a banner, and tfjs-node-gpu would download libtensorflow, so .ci/tfjs-tools.sh builds it instead.
ignoredBuiltDependencies:
  - '@parcel/watcher'
  - '@swc/core'
  - '@tensorflow/tfjs-node-gpu'
  - core-js
  - esbuild
  - koffi
  - unrs-resolver
  - webgpu
