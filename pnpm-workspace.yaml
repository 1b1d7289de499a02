packages:
  # Listed so that Changesets versions and publishes the root package too.
  - .
  - packages/*
  - tests
  - bench
  - examples
  - docs

# Every native dependency that Lazuli uses ships prebuilt.
allowBuilds:
  core-js: false
  esbuild: false
  koffi: false
  webgpu: false

# gpu.js runs without this, which takes minutes to build.
overrides:
  gl: "-"
