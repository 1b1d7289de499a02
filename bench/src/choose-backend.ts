/** The entry that `--backend` names. */
export function chooseBackend<T>(backends: Readonly<Record<string, T>>, name: string): T {
  if (Object.hasOwn(backends, name)) return backends[name];
  throw new Error(`--backend is one of ${Object.keys(backends).join(', ')}, not '${name}'`);
}
