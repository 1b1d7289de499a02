// Replaced by the module that LAZULI_TEST_BACKEND names; see ../outside/plugin.ts.
export default [] as unknown;
