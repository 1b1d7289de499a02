import { arrayOf, type NDArray } from './array.ts';
import { type Device, deviceOption } from './device.ts';
import { checkDType, type DType, isFloat, isScalar, type Scalar } from './dtype.ts';
import { DeviceError, DTypeError, ShapeError, show } from './errors.ts';
import { castNode, constantNode, indexNode, type Source } from './graph/node.ts';
import { HostArray } from './host.ts';
import { binary, unary, where } from './ops/elementwise.ts';
import { asType, scalarNode } from './ops/operands.ts';
import { reshaped } from './ops/views.ts';
import { checkOptions, isPlainObject, named, refuseSurplus } from './options.ts';
import { toElement } from './scalar.ts';
import { checkShape, resolveReshape, type ShapeLike } from './shape.ts';
import { Handle } from './storage/handle.ts';
import type { Chosen, CreationOptions, DTypeOf, Operand } from './types.ts';
import { rowMajor } from './view.ts';

type Created<D extends DType, Default extends DType = 'float32'> = NDArray<
  NoInfer<Chosen<D, Default>>
>;

/** Checks the options that every creation function takes, beside its own. */
export function settings(
  caller: string,
  options: CreationOptions | undefined,
  own: readonly string[] = [],
  home?: Device,
): { device: Device; dtype: DType | undefined } {
  checkOptions(caller, options, [...own, 'dtype', 'device']);
  const dtype = options?.dtype === undefined ? undefined : checkDType(options.dtype);
  return { device: deviceOption(options?.device ?? home), dtype };
}

/** Takes the options object from the end of a call's optional arguments, of which it has `most`. */
function splitOptions<Options>(
  caller: string,
  rest: unknown[],
  most: number,
): [unknown[], Options | undefined] {
  refuseSurplus(caller, rest, most + 1);
  const at = rest.length > most ? most : isPlainObject(rest.at(-1)) ? rest.length - 1 : rest.length;
  return [rest.slice(0, at), rest[at] as Options | undefined];
}

/** The options of `array`. */
export interface ArrayOptions<D extends DType = DType> extends CreationOptions<D> {
  /** Another shape for the same elements. */
  shape?: ShapeLike;
}

/** Copies nested lists, a typed array or another array. */
export function array<T extends Operand, D extends DType = never>(
  data: T,
  options?: ArrayOptions<D>,
): Created<D, DTypeOf<T>> {
  const home = data instanceof Handle ? data.node.device : undefined;
  const { device, dtype } = settings('array', options, ['shape'], home);
  if (data instanceof Handle) {
    if (device !== home)
      throw new DeviceError(`array: move data from ${home} with \`await x.to(device)\``);
    const shape = resolveReshape(data.view.shape, options?.shape ?? data.view.shape);
    return arrayOf(reshaped(castNode(data, dtype), shape));
  }
  const host = new HostArray(data);
  const shape =
    options?.shape === undefined ? host.shape : resolveReshape(host.shape, options.shape);
  return arrayOf(host.upload(device, dtype ?? host.inferDType(), 'truncate', shape));
}

function filled(
  caller: string,
  shape: unknown,
  value: unknown,
  options?: CreationOptions,
): NDArray<never> {
  const { device, dtype } = settings(caller, options);
  const view = rowMajor(checkShape(shape));
  if (!isScalar(value)) {
    throw new DTypeError(`${caller}: the value is a number, bigint or boolean, not ${show(value)}`);
  }
  const type = dtype ?? new HostArray(value).inferDType();
  return arrayOf(constantNode(device, type, view, toElement(value, type, 'truncate')));
}

/** An array filled with one value. */
export function full<T extends Scalar, D extends DType = never>(
  shape: ShapeLike,
  value: T,
  options?: CreationOptions<D>,
): Created<D, DTypeOf<T>> {
  return filled('full', shape, value, options);
}

/** An array of zeros; float32 unless a dtype is given. */
export function zeros<D extends DType = never>(
  shape: ShapeLike,
  options?: CreationOptions<D>,
): Created<D> {
  return filled('zeros', shape, 0, options);
}

/** An array of ones; float32 unless a dtype is given. */
export function ones<D extends DType = never>(
  shape: ShapeLike,
  options?: CreationOptions<D>,
): Created<D> {
  return filled('ones', shape, 1, options);
}

/** An array to be overwritten. It never shows what a reused buffer held. */
export function empty<D extends DType = never>(
  shape: ShapeLike,
  options?: CreationOptions<D>,
): Created<D> {
  return filled('empty', shape, 0, options);
}

/** A 0-d array on the device. */
export function scalar<T extends Scalar, D extends DType = never>(
  value: T,
  dtype?: D | CreationOptions<D>,
  options?: CreationOptions<D>,
): Created<D, DTypeOf<T>> {
  return filled(
    'scalar',
    [],
    value,
    named<CreationOptions>('scalar', 'dtype', [dtype, options], ['device']),
  );
}

/** The options of `eye`. */
export interface EyeOptions<D extends DType = DType> extends CreationOptions<D> {
  /** The diagonal that holds the ones: above the main one when positive. */
  k?: number;
}

/** An `n` by `m` (or `n`) matrix with ones on a diagonal. */
export function eye<D extends DType = never>(
  n: number,
  ...rest: [options?: EyeOptions<D>] | [m: number | undefined, options?: EyeOptions<D>]
): Created<D> {
  const [[m = n], options] = splitOptions<EyeOptions>('eye', rest, 1);
  const { device, dtype = 'float32' } = settings('eye', options, ['k']);
  const [rows, columns] = checkShape([n, m]);
  const k = options?.k ?? 0;
  if (!Number.isInteger(k)) throw new ShapeError(`eye: k is an integer, not ${show(k)}`);
  const diagonal = binary('sub', indexNode(device, [columns]), indexNode(device, [rows, 1]));
  return arrayOf(asType(binary('eq', diagonal, k), dtype));
}

type Bound = number | bigint;

function checkBounds(caller: string, bounds: unknown[]): void {
  for (const bound of bounds) {
    if (typeof bound !== 'bigint' && !Number.isFinite(bound)) {
      throw new ShapeError(`${caller}: expected a finite number, got ${show(bound)}`);
    }
  }
}

/** Computes in float64, so that each element is rounded to a narrower dtype only once. */
function evenSteps(index: Source, start: number, step: number): Source {
  return binary('add', binary('mul', asType(index, 'float64'), step), start);
}

/** From `start` (or 0) up to, but not including, `stop`, in steps of `step` (or 1). */
export function arange<T extends Bound, D extends DType = never>(
  first: T,
  ...rest:
    | [options?: CreationOptions<D>]
    | [stop: Bound, options?: CreationOptions<D>]
    | [stop: Bound, step: Bound, options?: CreationOptions<D>]
): Created<D, T extends bigint ? 'int64' : 'int32'> {
  const [[second, step = 1], options] = splitOptions<CreationOptions>('arange', rest, 2) as [
    Bound[],
    CreationOptions?,
  ];
  const { device, dtype = typeof first === 'bigint' ? 'int64' : 'int32' } = settings(
    'arange',
    options,
  );
  const [start, stop] = second === undefined ? [0, first] : [first, second];
  checkBounds('arange', [start, stop, step]);
  if (Number(step) === 0) throw new ShapeError('arange: the step cannot be 0');
  if (dtype === 'bool') throw new DTypeError('arange: the dtype cannot be bool');
  const whole = [start, stop, step].every((bound) => typeof bound === 'bigint' || bound % 1 === 0);
  if (!whole && !isFloat(dtype)) {
    throw new DTypeError(
      `arange: ${show([start, stop, step])} has fractions; give a float dtype, as in { dtype: 'float32' }`,
    );
  }

  const count = whole
    ? (BigInt(stop) - BigInt(start) + BigInt(step) - (step > 0 ? 1n : -1n)) / BigInt(step)
    : Math.ceil((Number(stop) - Number(start)) / Number(step));
  const index = indexNode(device, checkShape([Math.max(0, Number(count))]));
  if (index.view.size === 0 || (start === 0 && step === 1 && isFloat(dtype)))
    return arrayOf(asType(index, dtype));
  if (isFloat(dtype)) return arrayOf(asType(evenSteps(index, Number(start), Number(step)), dtype));
  // With both ends in range, arithmetic that wraps on the way is still exact.
  for (const end of [start, BigInt(start) + (BigInt(count) - 1n) * BigInt(step)])
    toElement(end, dtype, 'truncate');
  let values = asType(index, dtype);
  if (step !== 1) values = binary('mul', values, scalarNode(device, BigInt(step), dtype, 'astype'));
  return arrayOf(start === 0 ? values : binary('add', values, start));
}

/** The options of `linspace`. */
export interface LinspaceOptions<D extends DType = DType> extends CreationOptions<D> {
  /** Whether `stop` is the last value, as it is by default. */
  endpoint?: boolean;
}

/** `count` (or 50) evenly spaced values from `start` to `stop`. */
export function linspace<D extends DType = never>(
  start: number,
  stop: number,
  ...rest: [options?: LinspaceOptions<D>] | [count: number, options?: LinspaceOptions<D>]
): Created<D> {
  const [[given = 50], options] = splitOptions<LinspaceOptions>('linspace', rest, 1);
  const { device, dtype = 'float32' } = settings('linspace', options, ['endpoint']);
  checkBounds('linspace', [start, stop]);
  const [count] = checkShape([given]);
  const endpoint = (options?.endpoint ?? true) && count > 1;
  const index = indexNode(device, [count]);
  const step = (Number(stop) - Number(start)) / (endpoint ? count - 1 : count);
  let values = evenSteps(index, Number(start), step);
  if (endpoint) values = where(binary('eq', index, count - 1), stop, values);
  return arrayOf(
    asType(isFloat(dtype) || dtype === 'bool' ? values : unary('floor', values), dtype),
  );
}
