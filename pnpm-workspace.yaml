packages:
  # Listed so that Changesets versions and publishes the root package too.
  - .
  - packages/*
  - tests
  - bench
  - examples

# Every native dependency that Lazuli uses ships prebuilt.
onlyBuiltDependencies: []
ignoredBuiltDependencies:
  - core-js
  - esbuild
  - gl
  - koffi
  - webgpu
ignoredOptionalDependencies:
  - gl
