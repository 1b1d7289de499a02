import { emit } from './block.ts';
import { isFloatType, type Primitive, type Type } from './types.ts';

export type Literal = number | bigint | boolean;

/** A literal takes the type of the value beside it. */
export type Operand = Value | Literal;

/** A typed scalar. Each method emits one statement; nothing converts implicitly. */
export class Value {
  constructor(
    readonly type: Type,
    /** Set on constants: a boolean, a bigint for 64-bit integers, else a number. */
    readonly literal?: Literal,
  ) {}

  /** Integers wrap. Floats round once for each operation, and are never contracted. */
  add(other: Operand): Value {
    return this.isInteger && isLiteral(other, 0) ? this.copyIfVariable() : this.with('add', other);
  }
  sub(other: Operand): Value {
    return this.with('sub', other);
  }
  mul(other: Operand): Value {
    return this.isInteger && isLiteral(other, 1) ? this.copyIfVariable() : this.with('mul', other);
  }
  /** Floats round correctly. Integers truncate; the caller rules out zero and overflow. */
  div(other: Operand): Value {
    return this.with('div', other);
  }
  /** Integers only, with the sign of the dividend, and the conditions of `div`. */
  rem(other: Operand): Value {
    return this.with('rem', other);
  }
  /** `this * factor + addend` for floats, with one rounding or two as the target prefers. */
  fma(factor: Operand, addend: Operand): Value {
    return this.with('fma', factor, addend);
  }
  neg(): Value {
    return this.with('neg');
  }
  abs(): Value {
    return this.with('abs');
  }
  /** With a NaN or two zeros, either operand may come back. */
  min(other: Operand): Value {
    return this.with('min', other);
  }
  max(other: Operand): Value {
    return this.with('max', other);
  }
  /** Rounds correctly. */
  sqrt(): Value {
    return this.with('sqrt');
  }
  floor(): Value {
    return this.with('floor');
  }
  ceil(): Value {
    return this.with('ceil');
  }
  trunc(): Value {
    return this.with('trunc');
  }
  /** To the nearest whole number, halves to even. */
  rint(): Value {
    return this.with('rint');
  }
  /** Bitwise on integers, logical on bool; so are `or`, `xor` and `not`. */
  and(other: Operand): Value {
    return this.with('and', other);
  }
  or(other: Operand): Value {
    return this.with('or', other);
  }
  xor(other: Operand): Value {
    return this.with('xor', other);
  }
  not(): Value {
    return this.with('not');
  }
  /** The count is a `u32` below the width. */
  shl(count: Operand): Value {
    return primitive('shl', this.type, this, typed('u32', count));
  }
  /** Arithmetic on signed types. */
  shr(count: Operand): Value {
    return primitive('shr', this.type, this, typed('u32', count));
  }
  /** The leading zero bits of a `u32`. */
  clz(): Value {
    return this.with('clz');
  }
  /** The set bits of a `u32`. */
  popcount(): Value {
    return this.with('popcount');
  }
  /** Comparisons follow IEEE 754: with a NaN, only `ne` holds. Bool has only `eq` and `ne`. */
  lt(other: Operand): Value {
    return primitive('lt', 'bool', this, typed(this.type, other));
  }
  le(other: Operand): Value {
    return primitive('le', 'bool', this, typed(this.type, other));
  }
  gt(other: Operand): Value {
    return typed(this.type, other).lt(this);
  }
  ge(other: Operand): Value {
    return typed(this.type, other).le(this);
  }
  eq(other: Operand): Value {
    return primitive('eq', 'bool', this, typed(this.type, other));
  }
  ne(other: Operand): Value {
    return primitive('ne', 'bool', this, typed(this.type, other));
  }
  /** On a bool. At least one branch must be a `Value`, to give the type. */
  select(ifTrue: Operand, ifFalse: Operand): Value {
    const { type } = (ifTrue instanceof Value ? ifTrue : ifFalse) as Value;
    return primitive(
      'select',
      type,
      typed('bool', this),
      typed(type, ifTrue),
      typed(type, ifFalse),
    );
  }
  /**
   * Between numeric types. Integers wrap, or extend by their own sign; a float result is rounded to
   * nearest. A float truncates to an integer, and gives any value (but no trap) out of range.
   */
  convert(type: Type): Value {
    return type === this.type ? this.copyIfVariable() : primitive('convert', type, this);
  }
  /** The same bits as another type of the same width. */
  bitcast(type: Type): Value {
    return type === this.type ? this.copyIfVariable() : primitive('bitcast', type, this);
  }

  /** The value as it is now, whatever is assigned later. */
  copyIfVariable(): Value {
    return this instanceof Variable ? this.with('copy') : this;
  }

  private get isInteger(): boolean {
    return !isFloatType(this.type);
  }

  private with(op: Primitive, ...others: Operand[]): Value {
    return primitive(op, this.type, this, ...others.map((other) => typed(this.type, other)));
  }
}

/** A mutable value. Using it as an operand reads what it holds at that point. */
export class Variable extends Value {
  set(value: Operand): void {
    emit({ kind: 'set', variable: this, value: typed(this.type, value) });
  }
}

function isLiteral(operand: Operand, value: number): boolean {
  return (operand instanceof Value ? operand.literal : operand) === value;
}

export function primitive(op: Primitive, type: Type, ...args: Value[]): Value {
  const result = new Value(type);
  emit({ kind: 'let', result, op, args });
  return result;
}

const literalOf: Record<Type, (value: Literal) => Literal> = {
  bool: Boolean,
  i32: (value) => Number(BigInt.asIntN(32, BigInt(value))),
  u32: (value) => Number(BigInt.asUintN(32, BigInt(value))),
  i64: (value) => BigInt.asIntN(64, BigInt(value)),
  u64: (value) => BigInt.asUintN(64, BigInt(value)),
  f32: (value) => Math.fround(Number(value)),
  f64: Number,
};

/** Any value of the type, NaN and infinities included. Integers wrap. */
export function constant(type: Type, value: Literal): Value {
  return new Value(type, literalOf[type](value));
}

/** Makes a literal a constant of the type, and checks that a value has it. */
export function typed(type: Type, operand: Operand): Value {
  if (!(operand instanceof Value)) return constant(type, operand);
  if (operand.type !== type) throw new TypeError(`IR: expected ${type}, got ${operand.type}`);
  return operand;
}
