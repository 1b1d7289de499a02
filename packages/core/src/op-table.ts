/** How an op picks the dtype that it computes in, from the promoted dtype of its operands. */
export type TypeRule =
  /** That dtype. */
  | 'same'
  /** That dtype; bool is refused. */
  | 'numeric'
  /** That dtype; bool computes as int8. */
  | 'widenBool'
  /** That dtype; bool and floats are refused. */
  | 'integer'
  /** That dtype; floats are refused. */
  | 'bits'
  /** The float dtype that goes with it. */
  | 'float'
  /** That dtype, with a bool result. */
  | 'compare'
  /** The function that builds the op sets its dtypes. */
  | 'explicit';

export interface OpRow {
  readonly arity: 1 | 2 | 3;
  readonly rule: TypeRule;
}

/**
 * The elementwise primitives. By the time a backend sees one, its operands are broadcast and have
 * the dtype that it computes in. Results follow NumPy, except where a row says otherwise.
 */
export const ops = {
  /** On bool, `or`. */
  add: { arity: 2, rule: 'same' },
  sub: { arity: 2, rule: 'numeric' },
  /** On bool, `and`. */
  mul: { arity: 2, rule: 'same' },
  div: { arity: 2, rule: 'float' },
  /** Integer division by zero gives 0. */
  floorDivide: { arity: 2, rule: 'widenBool' },
  /** Has the sign of the divisor. An integer remainder by zero is 0. */
  remainder: { arity: 2, rule: 'widenBool' },
  /** A negative integer exponent gives 0, except on the bases 1 and -1. */
  pow: { arity: 2, rule: 'widenBool' },
  /** NaN wins. Of two zeros, +0 is the greater. */
  maximum: { arity: 2, rule: 'same' },
  minimum: { arity: 2, rule: 'same' },
  /** A negative count, or one past the width, shifts every bit out. */
  bitwiseRightShift: { arity: 2, rule: 'integer' },
  bitwiseLeftShift: { arity: 2, rule: 'integer' },
  bitwiseAnd: { arity: 2, rule: 'bits' },
  bitwiseOr: { arity: 2, rule: 'bits' },
  bitwiseXor: { arity: 2, rule: 'bits' },
  /** On bool, `not`. */
  bitwiseInvert: { arity: 1, rule: 'bits' },
  copysign: { arity: 2, rule: 'float' },
  nextafter: { arity: 2, rule: 'float' },
  neg: { arity: 1, rule: 'numeric' },
  abs: { arity: 1, rule: 'same' },
  ceil: { arity: 1, rule: 'same' },
  floor: { arity: 1, rule: 'same' },
  round: { arity: 1, rule: 'same' },
  trunc: { arity: 1, rule: 'same' },
  gt: { arity: 2, rule: 'compare' },
  ge: { arity: 2, rule: 'compare' },
  lt: { arity: 2, rule: 'compare' },
  le: { arity: 2, rule: 'compare' },
  eq: { arity: 2, rule: 'compare' },
  ne: { arity: 2, rule: 'compare' },
  acos: { arity: 1, rule: 'float' },
  acosh: { arity: 1, rule: 'float' },
  asin: { arity: 1, rule: 'float' },
  asinh: { arity: 1, rule: 'float' },
  atan: { arity: 1, rule: 'float' },
  atan2: { arity: 2, rule: 'float' },
  atanh: { arity: 1, rule: 'float' },
  cbrt: { arity: 1, rule: 'float' },
  cos: { arity: 1, rule: 'float' },
  cosh: { arity: 1, rule: 'float' },
  erf: { arity: 1, rule: 'float' },
  exp: { arity: 1, rule: 'float' },
  exp2: { arity: 1, rule: 'float' },
  expm1: { arity: 1, rule: 'float' },
  hypot: { arity: 2, rule: 'float' },
  log: { arity: 1, rule: 'float' },
  log1p: { arity: 1, rule: 'float' },
  log2: { arity: 1, rule: 'float' },
  log10: { arity: 1, rule: 'float' },
  sin: { arity: 1, rule: 'float' },
  sinh: { arity: 1, rule: 'float' },
  sqrt: { arity: 1, rule: 'float' },
  tan: { arity: 1, rule: 'float' },
  tanh: { arity: 1, rule: 'float' },
  /** A bool condition, then two values of the result's dtype. */
  where: { arity: 3, rule: 'explicit' },
  /**
   * From the operand's dtype to the result's, which may be the same. Floats truncate and saturate
   * into integers, with NaN as 0; integers wrap; anything but zero is true.
   */
  cast: { arity: 1, rule: 'explicit' },
  /** uint32 `(counter, key0, key1)`: Threefry-2x32-20 of `[counter, 0]`, its two words xor-ed. */
  randomBits: { arity: 3, rule: 'explicit' },
} as const satisfies Record<string, OpRow>;

export type OpName = keyof typeof ops;

export interface ReductionRow {
  /** The result over no elements; without one, that is an error. */
  readonly identity?: number;
}

/**
 * Each accumulates in its operand's dtype (never bool for `sum` and `prod`), which is also the
 * result's, except that `argmax` and `argmin` give an int32 row-major position among the reduced
 * elements. The first of equals wins, and the first NaN wins over all.
 */
export const reductions = {
  sum: { identity: 0 },
  prod: { identity: 1 },
  max: {},
  min: {},
  argmax: {},
  argmin: {},
} as const satisfies Record<string, ReductionRow>;

export type ReductionName = keyof typeof reductions;
