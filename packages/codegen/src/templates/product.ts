import type { MatmulStage, Problem } from '@lazuli/core/backend';
import {
  constant,
  isFloatType,
  loop,
  store,
  type Value,
  type Variable,
  valueTypes,
  variable,
  when,
} from '../ir/index.ts';
import { wrap } from '../lower/ops.ts';
import { partialIndex, partialsOf } from './finish.ts';
import { at, type Frame, range, u32 } from './frame.ts';
import { ceilDiv, clamp, type Geometry, product } from './template.ts';

// What every matrix product shares, however it multiplies: blocks, split-K and the epilogue.

/** The part of the result that one group computes, and the steps along k that it takes at once. */
export interface BlockSize {
  readonly m: number;
  readonly n: number;
  readonly depth: number;
}

/**
 * A thread's share of one side of the block: runs of `width`, spread out so that neighbouring
 * threads read neighbouring vectors.
 */
export interface Side {
  readonly access: number;
  readonly axis: number;
  readonly width: number;
  readonly first: Value;
  /** From `first` to each run. */
  readonly offsets: number[];
}

/** What one group computes. */
export interface Block {
  readonly frame: Frame<MatmulStage>;
  /** The batch indices, and the first m and n. */
  readonly origin: Value[];
  readonly sides: readonly [Side, Side];
  /** Its range of k. */
  readonly start: Value;
  readonly end: Value;
  /** By row, then column. */
  readonly sums: Variable[][];
}

export function accumulate(sums: Variable[][], [left, right]: Value[][]): void {
  for (const [i, a] of left.entries()) {
    // Going back and forth keeps one operand from each instruction to the next.
    for (const j of i % 2 === 0 ? range(right.length) : range(right.length).reverse()) {
      const sum = sums[i][j];
      sum.set(isFloatType(a.type) ? a.fma(right[j], sum) : a.mul(right[j]).add(sum));
    }
  }
}

export function multiplyDirectly({ frame, origin, sides, start, end, sums }: Block): void {
  const runs = sides.map(({ axis, width, first, offsets }) => {
    const lastStart = frame.dim(axis).sub(1).and(-width);
    return offsets.map((offset) =>
      origin.with(axis, origin[axis].add(first).add(offset).min(lastStart)),
    );
  });
  loop(start, end, 1, (k) => {
    const operands = sides.map(({ access, axis, width }, i) =>
      runs[i].flatMap((indices) => frame.read(access, { indices: [...indices, k], axis, width })),
    );
    accumulate(sums, operands);
  });
}

function storeResults({ frame, origin, sides, sums }: Block, split: Value | undefined): void {
  const [rows, columns] = sides;
  const { dtype } = frame.stage;
  for (const [i, rowSums] of sums.entries()) {
    const m = origin[rows.axis]
      .add(rows.first)
      .add(rows.offsets[Math.floor(i / rows.width)] + (i % rows.width));
    for (const [j, offset] of columns.offsets.entries()) {
      const n = origin[columns.axis].add(columns.first).add(offset);
      when(m.lt(frame.dim(rows.axis)).and(n.lt(frame.dim(columns.axis))), () => {
        const indices = origin.with(rows.axis, m).with(columns.axis, n);
        const values = rowSums
          .slice(j * columns.width, (j + 1) * columns.width)
          .map((sum) => wrap(sum, dtype));
        if (split)
          store(frame.scratch(0, dtype, true), at(partialIndex(frame, 2, split, indices)), values);
        else frame.epilogue({ indices, axis: columns.axis, width: columns.width }, values);
      });
    }
  }
}

export function blockCount({ dims }: Problem, size: BlockSize): number {
  const batch = dims.length - 3;
  return product(dims, 0, batch) * ceilDiv(dims[batch], size.m) * ceilDiv(dims[batch + 1], size.n);
}

/** Partial results stay within this many elements, however many splits are asked for. */
const maxPartials = 2 ** 28;

export function productGeometry(
  stage: MatmulStage,
  problem: Problem,
  size: BlockSize,
  splits: number,
): Geometry {
  const k = problem.dims[stage.rank - 1];
  const blocks = blockCount(problem, size);
  const { splitPitch } = partialsOf(stage, problem, 1, 4);
  const wanted = clamp(splits, 1, Math.floor(maxPartials / splitPitch));
  const span = ceilDiv(ceilDiv(k, wanted), size.depth) * size.depth;
  if (span >= k) return { groups: blocks, extras: [], variant: 0 };
  const partials = partialsOf(stage, problem, ceilDiv(k, span), 4);
  const extras = [blocks, span, partials.rowPitch, partials.splitPitch];
  return { groups: blocks * partials.splits, extras, variant: 1, partials };
}

/** Blocks go down bands of this many rows, so that those running together share operands in cache. */
const bandRows = 8;

function originOf(frame: Frame<MatmulStage>, size: BlockSize, block: Value): Value[] {
  const batch = frame.stage.rank - 3;
  const rows = frame
    .dim(batch)
    .add(size.m - 1)
    .div(size.m);
  const columns = frame
    .dim(batch + 1)
    .add(size.n - 1)
    .div(size.n);
  const matrix = batch > 0 ? block.div(rows.mul(columns)) : u32(0);
  const own = block.sub(matrix.mul(rows).mul(columns));
  const top = own.div(columns.mul(bandRows)).mul(bandRows);
  const inBand = own.sub(top.mul(columns));
  const height = rows.sub(top).min(bandRows);
  const corner = [top.add(inBand.rem(height)).mul(size.m), inBand.div(height).mul(size.n)];
  return [...frame.unravel(matrix, 0, batch), ...corner];
}

/** `multiply` adds the block's range of k into its sums. */
export function buildProduct(
  frame: Frame<MatmulStage>,
  size: BlockSize,
  sides: readonly [Side, Side],
  isSplit: number,
  multiply: (block: Block) => void,
): void {
  const { rank, dtype } = frame.stage;
  const split = isSplit ? frame.groupId.div(frame.extra(0)) : undefined;
  const start = split?.mul(frame.extra(1)) ?? u32(0);
  const [rows, columns] = sides.map(({ offsets, width }) => range(offsets.length * width));
  const block: Block = {
    frame,
    origin: originOf(frame, size, split ? frame.groupId.rem(frame.extra(0)) : frame.groupId),
    sides,
    start,
    end: split ? start.add(frame.extra(1)).min(frame.dim(rank - 1)) : frame.dim(rank - 1),
    sums: rows.map(() => columns.map(() => variable(constant(valueTypes[dtype], 0)))),
  };
  multiply(block);
  storeResults(block, split);
}
