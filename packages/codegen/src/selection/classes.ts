import {
  type Access,
  type DType,
  dtypeInfo,
  type MapStage,
  type MatmulStage,
  type ReduceStage,
  type ScanStage,
  type Stage,
} from '@lazuli/core/backend';

type Layout = readonly [name: string, deciding: readonly Access[]];

const movingAxes = ({ steps }: Access): number => steps.filter((step) => step !== 'zero').length;

const alongLast = (accesses: readonly Access[], rank: number): Access[] =>
  accesses.filter(({ buffer, steps }) => buffer >= 0 && steps[rank - 1] !== 'zero');

function matmulLayout({ accesses, left, right, rank }: MatmulStage): Layout {
  const letter = (access: number, axis: number): string =>
    accesses[access].steps[axis] === 'unit' ? 'T' : 'N';
  return [letter(left, rank - 3) + letter(right, rank - 1), [accesses[left], accesses[right]]];
}

function mapLayout({ accesses, rank, body, stores }: MapStage): Layout {
  if (body.instructions.some(({ op }) => op === 'gather')) return ['gather', [accesses[stores[0]]]];
  const moving = alongLast(accesses, rank);
  const crosses = moving.some(({ steps }) => steps[rank - 1] === 'any' && steps.includes('unit'));
  return [rank === 1 ? 'flat' : crosses ? 'transposed' : 'rows', moving];
}

function reduceLayout({ accesses, producer, rank, reducedRank }: ReduceStage): Layout {
  const loads = producer.instructions.flatMap((step) =>
    step.op === 'load' ? [accesses[step.access]] : [],
  );
  const most = Math.max(...loads.map(movingAxes));
  const largest = loads.filter((access) => movingAxes(access) === most);
  const across = largest.some(({ steps }) => steps[rank - reducedRank - 1] === 'unit');
  return [rank === reducedRank ? 'full' : across ? 'across' : 'along', largest];
}

function scanLayout({ accesses, stores, rank }: ScanStage): Layout {
  const across = accesses[stores[0]].steps[rank - 2] === 'unit';
  return [rank === 1 ? 'full' : across ? 'across' : 'along', alongLast(accesses, rank)];
}

function layoutOf(stage: Stage): Layout {
  if (stage.kind === 'matmul') return matmulLayout(stage);
  if (stage.kind === 'map') return mapLayout(stage);
  if (stage.kind === 'scan') return scanLayout(stage);
  if (stage.kind === 'sort') return [stage.positions ? 'positions' : 'values', [stage.accesses[0]]];
  if (stage.kind === 'scatter') return [stage.adds ? 'add' : 'assign', [stage.accesses[2]]];
  if (stage.kind === 'rows') return ['along', alongLast(stage.accesses, stage.rank)];
  return reduceLayout(stage);
}

/** The widest dtype that the stage moves in bulk. */
function dtypeOf(stage: Stage, deciding: readonly Access[]): DType | undefined {
  if (stage.kind === 'matmul') return stage.dtype;
  return deciding
    .map(({ buffer }) => stage.buffers[buffer].dtype)
    .sort((a, b) => dtypeInfo[b].bytes - dtypeInfo[a].bytes)[0];
}

/**
 * The name of the portfolio that serves a stage, such as `'matmul float32 NT aligned'`. Stored
 * profiles are filed under these names, so a name keeps its meaning for good.
 */
export function classOf(stage: Stage, usesAlignment: boolean): string {
  const [layout, deciding] = layoutOf(stage);
  const name = `${stage.kind} ${dtypeOf(stage, deciding)} ${layout}`;
  if (!usesAlignment) return name;
  return `${name} ${deciding.every(({ aligned }) => aligned) ? 'aligned' : 'ragged'}`;
}
