// What the author of a backend imports, as `@lazuli/core/backend`.
export type * from './backend/interface.ts';
export type * from './backend/raw.ts';
export type * from './backend/stage.ts';
export * from './backend/sweeps.ts';
export { BoundedMap } from './bounded-map.ts';
export { createDevice, setFallbackDevice } from './device.ts';
export * from './dtype.ts';
export { ReadRefusedError, show } from './errors.ts';
export { exposeBuffer, wrapBuffer } from './foreign.ts';
export { placeholderError } from './graph/tracing.ts';
export * from './op-table.ts';
export { checkOptions, checkType, isPlainObject } from './options.ts';
export { Hazards } from './runtime/hazards.ts';
export type { View } from './view.ts';
