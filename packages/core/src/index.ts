export { NDArray } from './array.ts';
export type {
  DeviceInfo,
  DeviceOptions,
  ForcedProfiles,
  Profile,
  Timing,
} from './backend/interface.ts';
export * from './composite-functions.ts';
export * from './constants.ts';
export {
  type ArrayOptions,
  arange,
  array,
  type EyeOptions,
  empty,
  eye,
  full,
  type LinspaceOptions,
  linspace,
  ones,
  scalar,
  zeros,
} from './create.ts';
export { type Device, type DeviceStats, defaultDevice, setDefaultDevice } from './device.ts';
export type { DeviceQueue, QueueOptions } from './device-queue.ts';
export {
  type DType,
  dtypes,
  type FloatDType,
  type IntegerDType,
  type Item,
  type Scalar,
  type TypedArray,
  type TypedArrays,
} from './dtype.ts';
export * from './dtype-functions.ts';
export {
  DeviceError,
  DisposedError,
  DTypeError,
  FormatError,
  IndexError,
  LazuliError,
  OutOfMemoryError,
  ShapeError,
} from './errors.ts';
export * from './evaluate.ts';
export { fromNpy, toNpy } from './files/npy.ts';
export { type FromNpzOptions, fromNpz, type ToNpzOptions, toNpz } from './files/npz.ts';
export * from './functions.ts';
export type { HostData, Nested } from './host.ts';
export { expr } from './infix.ts';
export type { Axes } from './ops/reduce.ts';
export { fromImageData, type HostImageData, type Pixels, toImageData } from './pixels.ts';
export type { Promote } from './promote.ts';
export * from './random.ts';
export * from './raw/raw-kernel.ts';
export { type Recording, record } from './record/record.ts';
export * from './routines/index.ts';
export { keep, scope } from './scope.ts';
export type { ShapeLike } from './shape.ts';
export type { Index, Range } from './slice.ts';
export * from './sweep-functions.ts';
export type {
  CreationOptions,
  MatmulOptions,
  Operand,
  OutOptions,
  ReduceOptions,
} from './types.ts';
export * from './user/index.ts';
