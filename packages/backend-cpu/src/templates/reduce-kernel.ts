import { dtypeInfo } from '@lazuli/core/backend';
import { type Lanes, load, packed, store } from '../simd/memory.ts';
import { primitives } from '../simd/primitives.ts';
import { Simd } from '../simd/vector.ts';
import { add, type Expression, type Module, mul, op, sub } from '../wasm/code.ts';
import { Combiner, type Slots, type State } from './combiner.ts';
import { type Fold, stripAxis } from './fold.ts';
import { axesBetween, defineKernel, type Frame, type Span } from './frame.ts';

export interface FoldShape {
  /** The axis that the lanes run along: reduced or kept. */
  readonly laneAxis: number;
  /** The reduced axis of the innermost loop. */
  readonly innerAxis: number;
  readonly lanes: number;
  /** Steps that are combined as a tree before they meet the running result. */
  readonly unroll: number;
}

/** Bytes that any lane of a state fits in. */
const STATE_BYTES = 12;

/** Emits the loops of one pass. */
class FoldKernel {
  private readonly combiner: Combiner;

  constructor(
    private readonly frame: Frame,
    private readonly fold: Fold,
    private readonly shape: FoldShape,
  ) {
    this.combiner = new Combiner(fold);
  }

  /** Reduces `length` points of the inner axis, with the lanes among them. Gives four lanes. */
  along(from: Span, length: Expression): Slots {
    const { frame, combiner } = this;
    const { innerAxis, lanes, unroll } = this.shape;
    const { code } = frame;
    const wide = { simd: new Simd(code, lanes), point: from.point, axis: innerAxis };
    const running = combiner.slots(wide.simd, combiner.identity);
    const whole = code.let(sub(length, op('i32.rem_u', length, lanes * unroll)));
    code.loop(0, whole, lanes * unroll, (i) => this.step(running, wide, i, unroll, lanes));

    const { simd } = from;
    const rest = combiner.slots(simd, combiner.toFour(wide.simd, running.read()));
    code.loop(whole, length, 4, (i) => {
      const valid = code.let(sub(length, i));
      const span = { simd, point: frame.move(from.point, innerAxis, i), axis: innerAxis, valid };
      const exists = primitives.lt(simd, [simd.iota(), frame.splat(simd, valid)], 'bool');
      const state = frame
        .evaluate(span, this.fold.producer)
        .map((part, p) => primitives.select(simd, [exists, part, combiner.identity[p]], part.type));
      rest.write(combiner.advance(simd, rest.read(), state));
    });
    return rest;
  }

  /** Reduces `length` points of the inner axis, with an output in each lane. */
  across(span: Span, length: Expression): Slots {
    const running = this.combiner.slots(span.simd, this.combiner.identity);
    const { unroll } = this.shape;
    this.frame.steps(length, [unroll, 1], (i, long) =>
      this.step(running, span, i, long ? unroll : 1, 1),
    );
    return running;
  }

  /**
   * Sums blocks pairwise, as a binary counter carries: level `k` of `levels` holds 2^k blocks
   * while bit `k` of `block` is set. The last block gathers every level, and is finished.
   */
  carry(
    simd: Simd,
    state: Slots,
    block: Expression,
    isLast: Expression,
    levels: (level: Expression) => Expression,
    finish: (state: State) => void,
  ): void {
    const { code } = this.frame;
    const { combiner } = this;
    const partAt = (address: Expression, i: number): Lanes =>
      packed(combiner.dtypes[i], address, i * simd.lanes * dtypeInfo[combiner.dtypes[0]].bytes);
    const lowOnes = op('i32.and', block, op('i32.xor', add(block, 1), -1));
    const pending = code.variable('i32', op('select', block, lowOnes, isLast));
    code.loopWhile(
      () => pending.get,
      () => {
        const address = code.let(levels(op('i32.ctz', pending.get)));
        const earlier = combiner.dtypes.map((_, i) => load(simd, partAt(address, i)));
        state.write(combiner.combine(simd, earlier, state.read()));
        pending.set(op('i32.and', pending.get, sub(pending.get, 1)));
      },
    );
    code.when(
      isLast,
      () => finish(state.read()),
      () => {
        const address = code.let(levels(op('i32.ctz', add(block, 1))));
        for (const [i, part] of state.read().entries()) store(simd, partAt(address, i), part);
      },
    );
  }

  finish(span: Span, state: State): void {
    const { body, stores } = this.fold;
    const own = span.axis === undefined ? this.combiner.toOne(span.simd, state) : state;
    this.frame.store(span, stores, body ? this.frame.evaluate(span, body, own.at(-1)) : own);
  }

  private step(running: Slots, from: Span, at: string, count: number, distance: number): void {
    const { frame, combiner } = this;
    let point = frame.move(from.point, this.shape.innerAxis, at);
    const states = axesBetween(0, count).map((i) => {
      if (i > 0) point = frame.move(point, this.shape.innerAxis, distance);
      return frame.evaluate({ ...from, point }, this.fold.producer);
    });
    running.write(
      combiner.advance(from.simd, running.read(), combiner.advance(from.simd, ...states)),
    );
  }
}

/** A unit of work is a strip of outputs. It takes the reduced points a block at a time. */
export function defineFold(module: Module, fold: Fold, shape: FoldShape): string {
  const { keptRank, rank } = fold;
  const { laneAxis, innerAxis } = shape;
  return defineKernel(module, fold, keptRank, (frame, tile) => {
    const { code } = frame;
    const kernel = new FoldKernel(frame, fold, shape);
    const reduced = axesBetween(keptRank, rank);
    const total = reduced.reduce<Expression>((count, axis) => mul(count, frame.tileCount(axis)), 1);
    const { first, count } = frame.share(tile, total, fold.pass === 'first');
    const strip = stripAxis(fold, laneAxis);
    const outputs = strip < 0 ? 1 : tile.lengths[strip];

    code.loop(0, count, 1, (index) => {
      const block = frame.tile(add(first, index), reduced, tile.point);
      const length = block.lengths[innerAxis];
      const isLast = code.let(op('i32.eq', add(index, 1), count));
      const conclude = (span: Span, state: Slots, lane: Expression, width: Expression): void => {
        const levels = (level: Expression): Expression =>
          add(frame.workspace, mul(add(mul(level, width), lane), STATE_BYTES));
        kernel.carry(span.simd, state, index, isLast, levels, (all) => kernel.finish(span, all));
      };
      if (laneAxis < keptRank) {
        frame.sweep(block.point, strip, outputs, shape.lanes, (span, i) =>
          conclude(span, kernel.across(span, length), i, frame.tileLength(strip)),
        );
        return;
      }
      code.loop(0, outputs, 1, (i) => {
        const point = strip < 0 ? block.point : frame.move(block.point, strip, i);
        const span = { simd: new Simd(code, 4), point, axis: undefined, valid: 1 };
        conclude(span, kernel.along(span, length), mul(i, 4), mul(outputs, 4));
      });
    });
  });
}
