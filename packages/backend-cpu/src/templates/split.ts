import { type Access, type DType, dtypeInfo, type Problem, type Step } from '@lazuli/core/backend';
import { countTiles, denseStrides } from './costs.ts';
import { axesBetween, type Layout } from './frame.ts';

/**
 * A sum with too few outputs to share among threads is cut in splits. The first pass has a new
 * axis 0 for them, and stores partial results in scratch. The second reduces those along a new
 * last axis. The cut depends on the shape alone, so results do not depend on the thread count.
 */
export interface SplitLayouts {
  readonly first: Layout;
  readonly second: Layout;
  /** In both, the access of each part of a partial result. */
  readonly partials: readonly number[];
}

export function splitLayouts(
  layout: Layout,
  keptRank: number,
  parts: readonly DType[],
): SplitLayouts {
  const kept = axesBetween(0, keptRank).map(
    (axis): Step => (axis === keptRank - 1 ? 'unit' : 'any'),
  );
  const reduced = axesBetween(keptRank, layout.rank).map((): Step => 'zero');
  const splitStep: Step = keptRank > 0 ? 'any' : 'unit';
  const pass = (own: (steps: readonly Step[]) => Step[], partial: Step[]): Layout => ({
    rank: partial.length,
    buffers: [...layout.buffers, ...parts.map((dtype) => ({ dtype, written: true }))],
    accesses: [
      ...layout.accesses.map((access) => ({ ...access, steps: own(access.steps) })),
      ...parts.map(
        (_, i): Access => ({ buffer: layout.buffers.length + i, steps: partial, aligned: false }),
      ),
    ],
  });
  return {
    first: pass((steps) => ['zero', ...steps], [splitStep, ...kept, ...reduced]),
    second: pass((steps) => [...steps.slice(0, keptRank), 'zero'], [...kept, splitStep]),
    partials: parts.map((_, i) => layout.accesses.length + i),
  };
}

export function splitProblems(
  { dims, offsets, strides, scalars }: Problem,
  keptRank: number,
  parts: readonly DType[],
  splits: number,
): { first: Problem; second: Problem; scratch: number[] } {
  const rank = dims.length;
  const outputs = countTiles(dims, undefined, 0, keptRank);
  const dense = denseStrides(dims, 0, keptRank);
  const first: number[] = [];
  const second: number[] = [];
  const allOffsets = [...offsets, ...parts.map(() => 0)];
  for (let access = 0; access < allOffsets.length; access++) {
    const partial = access >= offsets.length;
    const own = partial ? dense : strides.slice(access * rank, (access + 1) * rank);
    first.push(partial ? outputs : 0, ...own);
    second.push(...own.slice(0, keptRank), partial ? outputs : 0);
  }
  return {
    first: { dims: [splits, ...dims], offsets: allOffsets, strides: first, scalars },
    second: {
      dims: [...dims.slice(0, keptRank), splits],
      offsets: allOffsets,
      strides: second,
      scalars,
    },
    scratch: parts.map((dtype) => splits * outputs * dtypeInfo[dtype].bytes),
  };
}

/** At most `wanted` equal shares of `blocks`, none of them empty. */
export const evenSplits = (blocks: number, wanted: number): number =>
  Math.ceil(blocks / Math.ceil(blocks / wanted));
