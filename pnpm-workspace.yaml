packages:
  - packages/*
  - examples/*

catalog:
  '@tensorflow/tfjs-backend-cpu': 4.22.0
  '@tensorflow/tfjs-core': 4.22.0

# Each of these ships its binary in a registry package, so its install script has nothing to add.
ignoredBuiltDependencies:
  - '@parcel/watcher'
  - '@swc/core'
  - esbuild
  - koffi
  - unrs-resolver
  - webgpu
