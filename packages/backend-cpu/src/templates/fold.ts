import { type LoweredProgram, lowerProgram, reducers } from '@lazuli/codegen';
import type { Access, DType, Problem, ReduceStage, ReductionName } from '@lazuli/core/backend';
import { denseStrides } from './costs.ts';
import { axesBetween, type Layout } from './frame.ts';
import type { SplitLayouts } from './split.ts';

/** One pass of a reduction. */
export interface Fold extends Layout {
  readonly op: ReductionName;
  readonly dtype: DType;
  readonly keptRank: number;
  /** Gives each part of the reducer's state. */
  readonly producer: LoweredProgram;
  /** Without one, every part of the state is stored as it is. */
  readonly body: LoweredProgram | undefined;
  readonly stores: readonly number[];
  /** `first` has the splits as axis 0, and `second` reduces over them. */
  readonly pass: 'only' | 'first' | 'second';
}

const isSearch = (op: ReductionName): boolean => op === 'argmax' || op === 'argmin';

/** A search also produces each element's position, as the index of one more access. */
export function foldOf(stage: ReduceStage): Fold {
  const { rank, buffers, op, stores } = stage;
  const keptRank = rank - stage.reducedRank;
  let { accesses, producer } = stage;
  const { instructions, outputs } = producer;
  if (isSearch(op)) {
    const steps = axesBetween(0, rank).map((axis) =>
      axis < keptRank ? 'zero' : axis === rank - 1 ? 'unit' : 'any',
    );
    producer = {
      instructions: [...instructions, { op: 'index', dtype: 'int32', access: accesses.length }],
      outputs: [...outputs, instructions.length],
    };
    accesses = [...accesses, { buffer: -1, steps, aligned: false } satisfies Access];
  }
  return {
    rank,
    buffers,
    accesses,
    op,
    keptRank,
    stores,
    dtype: instructions[outputs[0]].dtype,
    producer: lowerProgram('producer', producer),
    body: lowerProgram('epilogue', stage.body),
    pass: 'only',
  };
}

/** A stage's problem, with the access that `foldOf` may have added. */
export function foldProblem({ op, keptRank, rank }: Fold, problem: Problem): Problem {
  if (!isSearch(op)) return problem;
  const { dims, offsets, strides, scalars } = problem;
  return {
    dims,
    offsets: [...offsets, 0],
    strides: [...strides, ...denseStrides(dims, keptRank, rank)],
    scalars,
  };
}

export function firstPass(fold: Fold, { first, partials }: SplitLayouts): Fold {
  const keptRank = fold.keptRank + 1;
  return { ...fold, ...first, keptRank, body: undefined, stores: partials, pass: 'first' };
}

/** Reduces the partial results of a split, and runs the epilogue. */
export function secondPass(
  { op, dtype, body, stores }: Pick<Fold, 'op' | 'dtype' | 'body' | 'stores'>,
  { second, partials }: SplitLayouts,
): Fold {
  const { dtypes } = reducers[op](dtype);
  const producer = lowerProgram('partial', {
    instructions: partials.map((access, i) => ({ op: 'load', dtype: dtypes[i], access })),
    outputs: partials.map((_, i) => i),
  });
  const keptRank = second.rank - 1;
  return { ...second, op, dtype, keptRank, producer, body, stores, pass: 'second' };
}

/** The kept axis along which a tile holds several outputs, or -1. */
export const stripAxis = ({ keptRank }: Fold, laneAxis: number): number =>
  Math.min(laneAxis, keptRank - 1);
