import { checkDevice, type Device } from './device.ts';
import { checkDType, type DType } from './dtype.ts';
import { ShapeError, show } from './errors.ts';
import { castNode, type Source } from './graph/node.ts';
import { assign, storeResult } from './ops/assign.ts';
import { type BinaryName, binary, listRuleOf, type UnaryName, unary } from './ops/elementwise.ts';
import { at } from './ops/gather.ts';
import { dot, matmul } from './ops/linear.ts';
import { sourceOf, termOf } from './ops/operands.ts';
import { reducers } from './ops/reduce.ts';
import { statistics } from './ops/statistics.ts';
import { reshaped, transposeView } from './ops/views.ts';
import { checkOptions, reduceOptions, refuseSurplus } from './options.ts';
import type { FloatOf, SumOf } from './promote.ts';
import { Readable } from './readable.ts';
import { checkBroadcastsTo, checkShape, resolveReshape, type ShapeLike } from './shape.ts';
import { type Index, sliceView } from './slice.ts';
import { Cell } from './storage/handle.ts';
import { upload } from './storage/transfer.ts';
import type {
  MatmulOptions,
  Operand,
  OutOptions,
  ReduceArguments,
  Reduced,
  Result,
  SpreadArguments,
  TestArguments,
  WidenBool,
  With,
} from './types.ts';
import { broadcastView, type View } from './view.ts';

/**
 * An N-dimensional array on a device. Operations build an expression and return at once; it runs,
 * fused, when a value is read. The results are always those of running each step eagerly.
 */
export class NDArray<out D extends DType = DType> extends Readable<D> {
  /** A view with the axes reversed. */
  get T(): NDArray<D> {
    return this.transpose();
  }
  /** A view with the last two axes exchanged. */
  get mT(): NDArray<D> {
    const axes = [...this.view.shape.keys()];
    if (axes.length < 2)
      throw new ShapeError(`Shape ${show(this.shape)} has no matrix to transpose`);
    return this.transpose([...axes.slice(0, -2), -1, -2]);
  }
  /** A view with the axes in the given order, or reversed. */
  transpose(...axes: number[] | [readonly number[]]): NDArray<D> {
    return this.viewAs(transposeView(this.view, axes.length > 1 ? axes : axes[0]));
  }
  /** A view of part of the array, with one index for each axis as in NumPy. */
  slice(...indices: Index[]): NDArray<D> {
    return this.viewAs(sliceView(this.view, indices));
  }
  /** A view where strides allow, else a copy. One length may be -1. */
  reshape(...shape: number[] | [ShapeLike]): NDArray<D> {
    const source = reshaped(
      this,
      resolveReshape(this.view.shape, shape.length === 1 ? shape[0] : shape),
    );
    return source.node === this.node ? this.viewAs(source.view) : arrayOf(source);
  }
  /** A read-only view that repeats the array. */
  broadcastTo(shape: ShapeLike, ...surplus: []): NDArray<D> {
    refuseSurplus('broadcastTo', surplus, 0);
    const checked = checkShape(shape);
    checkBroadcastsTo('broadcastTo', this.view.shape, checked);
    return this.viewAs(broadcastView(this.view, checked), false);
  }

  /**
   * A new array of the elements at computed places, given one integer index for each axis. The
   * indices broadcast together. One from an array that is outside its axis reads the nearest end.
   */
  at(...indices: Operand[]): NDArray<D> {
    return arrayOf(at(this, indices));
  }

  /** A new array. Floats truncate and saturate into integers, with NaN as 0; integers wrap. */
  astype<T extends DType>(dtype: T): NDArray<T> {
    return arrayOf(castNode(this, checkDType(dtype)));
  }
  /** A new row-major array that shares no storage with this one. */
  copy(): NDArray<D> {
    return arrayOf(castNode(this));
  }
  /** A copy on the given device. */
  async to(device: Device): Promise<NDArray<D>> {
    if (checkDevice(device) === this.device) return this.copy();
    const data = await this.data();
    return arrayOf(upload(checkDevice(device), this.dtype, this.view.shape, data));
  }

  /** Overwrites the elements, casting as `astype` does. Returns this array. */
  assign(value: Operand): this {
    assign(this, value);
    return this;
  }
  /** `x += value`, at once. Throws a `DTypeError` rather than narrow. */
  addAssign(value: Operand): this {
    return this.update('add', value);
  }
  /** `x -= value`, as `addAssign`. */
  subAssign(value: Operand): this {
    return this.update('sub', value);
  }
  /** `x *= value`, as `addAssign`. */
  mulAssign(value: Operand): this {
    return this.update('mul', value);
  }
  /** `x /= value`, as `addAssign`; so only for floats. */
  divAssign(value: Operand): this {
    return this.update('div', value);
  }

  /** `x + b`. */
  add<B extends Operand, O extends DType = never>(
    b: B,
    options?: OutOptions<O>,
  ): Result<O, With<D, B>> {
    return callBinary('add', this, b, options);
  }
  /** `x - b`. */
  sub<B extends Operand, O extends DType = never>(
    b: B,
    options?: OutOptions<O>,
  ): Result<O, With<D, B>> {
    return callBinary('sub', this, b, options);
  }
  /** `x * b`. */
  mul<B extends Operand, O extends DType = never>(
    b: B,
    options?: OutOptions<O>,
  ): Result<O, With<D, B>> {
    return callBinary('mul', this, b, options);
  }
  /** `x / b`. Integers give floats. */
  div<B extends Operand, O extends DType = never>(
    b: B,
    options?: OutOptions<O>,
  ): Result<O, FloatOf<With<D, B>>> {
    return callBinary('div', this, b, options);
  }
  /** `x ** b`. */
  pow<B extends Operand, O extends DType = never>(
    b: B,
    options?: OutOptions<O>,
  ): Result<O, WidenBool<With<D, B>>> {
    return callBinary('pow', this, b, options);
  }
  /** `x / b`, rounded down. */
  floorDivide<B extends Operand, O extends DType = never>(
    b: B,
    options?: OutOptions<O>,
  ): Result<O, WidenBool<With<D, B>>> {
    return callBinary('floorDivide', this, b, options);
  }
  /** `x % b`, with the sign of `b`. */
  remainder<B extends Operand, O extends DType = never>(
    b: B,
    options?: OutOptions<O>,
  ): Result<O, WidenBool<With<D, B>>> {
    return callBinary('remainder', this, b, options);
  }
  /** The greater of each pair. NaN wins. */
  maximum<B extends Operand, O extends DType = never>(
    b: B,
    options?: OutOptions<O>,
  ): Result<O, With<D, B>> {
    return callBinary('maximum', this, b, options);
  }
  /** The lesser of each pair. NaN wins. */
  minimum<B extends Operand, O extends DType = never>(
    b: B,
    options?: OutOptions<O>,
  ): Result<O, With<D, B>> {
    return callBinary('minimum', this, b, options);
  }
  /** `x > b`. */
  gt<O extends DType = never>(b: Operand, options?: OutOptions<O>): Result<O, 'bool'> {
    return callBinary('gt', this, b, options);
  }
  /** `x >= b`. */
  ge<O extends DType = never>(b: Operand, options?: OutOptions<O>): Result<O, 'bool'> {
    return callBinary('ge', this, b, options);
  }
  /** `x < b`. */
  lt<O extends DType = never>(b: Operand, options?: OutOptions<O>): Result<O, 'bool'> {
    return callBinary('lt', this, b, options);
  }
  /** `x <= b`. */
  le<O extends DType = never>(b: Operand, options?: OutOptions<O>): Result<O, 'bool'> {
    return callBinary('le', this, b, options);
  }
  /** `x == b`. */
  eq<O extends DType = never>(b: Operand, options?: OutOptions<O>): Result<O, 'bool'> {
    return callBinary('eq', this, b, options);
  }
  /** `x != b`. */
  ne<O extends DType = never>(b: Operand, options?: OutOptions<O>): Result<O, 'bool'> {
    return callBinary('ne', this, b, options);
  }
  /** `-x`. */
  neg<O extends DType = never>(options?: OutOptions<O>): Result<O, D> {
    return callUnary('neg', this, options);
  }
  /** The magnitude. */
  abs<O extends DType = never>(options?: OutOptions<O>): Result<O, D> {
    return callUnary('abs', this, options);
  }
  /** Rounds up. */
  ceil<O extends DType = never>(options?: OutOptions<O>): Result<O, D> {
    return callUnary('ceil', this, options);
  }
  /** Rounds down. */
  floor<O extends DType = never>(options?: OutOptions<O>): Result<O, D> {
    return callUnary('floor', this, options);
  }
  /** Rounds to the nearest whole number, and halves to the even one. */
  round<O extends DType = never>(options?: OutOptions<O>): Result<O, D> {
    return callUnary('round', this, options);
  }
  /** The square root. */
  sqrt<O extends DType = never>(options?: OutOptions<O>): Result<O, FloatOf<D>> {
    return callUnary('sqrt', this, options);
  }
  /** `e ** x`. */
  exp<O extends DType = never>(options?: OutOptions<O>): Result<O, FloatOf<D>> {
    return callUnary('exp', this, options);
  }
  /** The natural logarithm. */
  log<O extends DType = never>(options?: OutOptions<O>): Result<O, FloatOf<D>> {
    return callUnary('log', this, options);
  }
  /** The sine, in radians. */
  sin<O extends DType = never>(options?: OutOptions<O>): Result<O, FloatOf<D>> {
    return callUnary('sin', this, options);
  }
  /** The cosine, in radians. */
  cos<O extends DType = never>(options?: OutOptions<O>): Result<O, FloatOf<D>> {
    return callUnary('cos', this, options);
  }
  /** The hyperbolic tangent. */
  tanh<O extends DType = never>(options?: OutOptions<O>): Result<O, FloatOf<D>> {
    return callUnary('tanh', this, options);
  }

  /** The sum over the given axes, or all. */
  sum<G extends DType = never, O extends DType = never>(
    ...rest: ReduceArguments<G, O>
  ): Reduced<G, O, SumOf<D>> {
    return callReduce('sum', this, rest);
  }
  /** The product over the given axes, or all. */
  prod<G extends DType = never, O extends DType = never>(
    ...rest: ReduceArguments<G, O>
  ): Reduced<G, O, SumOf<D>> {
    return callReduce('prod', this, rest);
  }
  /** The mean over the given axes, or all. */
  mean<G extends DType = never, O extends DType = never>(
    ...rest: ReduceArguments<G, O>
  ): Reduced<G, O, FloatOf<D>> {
    return callReduce('mean', this, rest);
  }
  /** The greatest element over the given axes, or all. NaN wins. */
  max<G extends DType = never, O extends DType = never>(
    ...rest: ReduceArguments<G, O>
  ): Reduced<G, O, D> {
    return callReduce('max', this, rest);
  }
  /** The least element over the given axes, or all. NaN wins. */
  min<G extends DType = never, O extends DType = never>(
    ...rest: ReduceArguments<G, O>
  ): Reduced<G, O, D> {
    return callReduce('min', this, rest);
  }
  /** The position of the first greatest element. NaN wins. */
  argmax<G extends DType = never, O extends DType = never>(
    ...rest: ReduceArguments<G, O>
  ): Reduced<G, O, 'int32'> {
    return callReduce('argmax', this, rest);
  }
  /** The position of the first least element. NaN wins. */
  argmin<G extends DType = never, O extends DType = never>(
    ...rest: ReduceArguments<G, O>
  ): Reduced<G, O, 'int32'> {
    return callReduce('argmin', this, rest);
  }
  /** The variance; `{ ddof: 1 }` gives that of a sample. */
  var<G extends DType = never, O extends DType = never>(
    ...rest: SpreadArguments<G, O>
  ): Reduced<G, O, FloatOf<D>> {
    return callStatistic('var', this, rest);
  }
  /** The standard deviation; `{ ddof: 1 }` gives that of a sample. */
  std<G extends DType = never, O extends DType = never>(
    ...rest: SpreadArguments<G, O>
  ): Reduced<G, O, FloatOf<D>> {
    return callStatistic('std', this, rest);
  }
  /** Whether no element is zero, over the given axes or all. */
  all<O extends DType = never>(...rest: TestArguments<O>): Result<O, 'bool'> {
    return callStatistic('all', this, rest);
  }
  /** Whether some element is not zero, over the given axes or all. */
  any<O extends DType = never>(...rest: TestArguments<O>): Result<O, 'bool'> {
    return callStatistic('any', this, rest);
  }
  /** The matrix product, over any leading batch axes. */
  matmul<B extends Operand, O extends DType = never>(
    b: B,
    options?: MatmulOptions<O>,
  ): Result<O, With<D, B>> {
    return callProduct('matmul', this, b, options);
  }
  /** The product with a vector or matrix. */
  dot<B extends Operand, O extends DType = never>(
    b: B,
    options?: MatmulOptions<O>,
  ): Result<O, With<D, B>> {
    return callProduct('dot', this, b, options);
  }

  private update(op: BinaryName, value: unknown): this {
    storeResult(`${op}Assign`, binary(op, this, termOf(value, this)), this, true);
    return this;
  }

  private viewAs(view: View, writable: boolean = this.writable): NDArray<D> {
    // Throws if this array was disposed.
    void this.node;
    return new NDArray(this.cell, view, writable);
  }
}

/** A new array that owns a new node. The caller's signature gives the dtype. */
export function arrayOf<D extends DType = never>({ node, view }: Source): NDArray<D> {
  return new NDArray(new Cell(node), view);
}

/** Returns an op's result as a new array, or stores it in `out`. */
export function deliver(
  caller: string,
  result: Source,
  out: unknown,
  broadcasts = false,
): NDArray<never> {
  if (out === undefined) return arrayOf(result);
  storeResult(caller, result, out, broadcasts);
  return out as NDArray<never>;
}

const outOnly = ['out'];

export function callUnary(op: UnaryName, x: unknown, options?: OutOptions): NDArray<never> {
  checkOptions(op, options, outOnly);
  return deliver(op, unary(op, termOf(x)), options?.out, true);
}

export function callBinary(
  op: BinaryName,
  a: unknown,
  b: unknown,
  options?: OutOptions,
): NDArray<never> {
  checkOptions(op, options, outOnly);
  const lists = Array.isArray(a) || Array.isArray(b) ? listRuleOf(op) : undefined;
  return deliver(
    op,
    binary(op, termOf(a, b, undefined, lists), termOf(b, a, undefined, lists)),
    options?.out,
    true,
  );
}

export function callProduct(
  op: 'matmul' | 'dot',
  a: unknown,
  b: unknown,
  options?: MatmulOptions,
): NDArray<never> {
  checkOptions(op, options, ['out', 'precision']);
  const product = (op === 'dot' ? dot : matmul)(sourceOf(a, b), sourceOf(b, a), options?.precision);
  return deliver(op, product, options?.out);
}

export function callReduce(
  op: keyof typeof reducers,
  x: unknown,
  rest: ReduceArguments<DType, DType>,
): NDArray<never> {
  const options = reduceOptions(op, rest, ['axis', 'keepdims', 'dtype', 'out']);
  return deliver(op, reducers[op](sourceOf(x), options), options.out);
}

export function callStatistic(
  name: keyof typeof statistics,
  x: unknown,
  rest: ReduceArguments<DType, DType>,
): NDArray<never> {
  const options = reduceOptions(name, rest, statistics[name].options);
  return deliver(name, statistics[name].reduce(sourceOf(x), options), options.out);
}
