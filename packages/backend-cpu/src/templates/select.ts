import { checkForced } from '@lazuli/codegen';
import type { PreparedStage, Stage } from '@lazuli/core/backend';
import type { Block } from '../runtime/heap.ts';
import type { Machine } from '../runtime/machine.ts';
import { gemmTemplate, prepareMatmul } from './gemm.ts';
import { mapTemplate, prepareMap } from './map.ts';
import { prepareReduce } from './reduce.ts';
import { reduceAcrossTemplate, reduceAlongTemplate } from './reduce-profile.ts';

/** Every template of `cpu()`, with the parameters that a profile may set. */
export const cpuTemplates = [
  mapTemplate,
  reduceAlongTemplate,
  reduceAcrossTemplate,
  gemmTemplate,
] as const;

const names = cpuTemplates.map(({ name }) => name);

function plannerOf(machine: Machine, stage: Stage): PreparedStage<Block> {
  if (stage.kind === 'map') return prepareMap(machine, stage);
  return stage.kind === 'reduce' ? prepareReduce(machine, stage) : prepareMatmul(machine, stage);
}

export function prepare(machine: Machine, stage: Stage): PreparedStage<Block> {
  const plan = plannerOf(machine, stage);
  return (problem, forced) => {
    if (forced) checkForced(forced, names);
    return plan(problem, forced);
  };
}
