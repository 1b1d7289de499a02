// A backend works only with the core of its own minor version. With such a peer range in a manifest,
// Changesets would make every minor release a major one, so the range is narrowed only when packing.
function beforePacking(manifest) {
  for (const name of Object.keys(manifest.peerDependencies ?? {})) {
    if (name.startsWith('@lazuli/')) manifest.peerDependencies[name] = `^${manifest.version}`;
  }
  return manifest;
}

module.exports = { hooks: { beforePacking } };
