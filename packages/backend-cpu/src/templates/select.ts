import { type Catalog, checkForced, type Planner } from '@lazuli/codegen';
import { BoundedMap, type DeviceInfo, type PreparedStage, type Stage } from '@lazuli/core/backend';
import type { Block } from '../runtime/heap.ts';
import type { Machine } from '../runtime/machine.ts';
import { gemmTemplate, prepareMatmul } from './gemm.ts';
import { mapTemplate, prepareMap } from './map.ts';
import { prepareReduce } from './reduce.ts';
import { reduceAcrossTemplate, reduceAlongTemplate } from './reduce-profile.ts';
import { prepareScan, scanTemplate } from './scan.ts';
import { prepareScatter, scatterTemplate } from './scatter.ts';
import { prepareSort, sortTemplate } from './sort.ts';

/** Every template of `cpu()`, with the parameters that a profile may set. */
export const cpuTemplates = [
  mapTemplate,
  reduceAlongTemplate,
  reduceAcrossTemplate,
  gemmTemplate,
  scanTemplate,
  sortTemplate,
  scatterTemplate,
] as const;

const names = cpuTemplates.map(({ name }) => name);

function plannerOf(machine: Machine, stage: Stage): PreparedStage<Block> {
  if (stage.kind === 'map') return prepareMap(machine, stage);
  if (stage.kind === 'rows') throw new Error('The CPU backend declares no row stage');
  if (stage.kind === 'reduce') return prepareReduce(machine, stage);
  if (stage.kind === 'scan') return prepareScan(machine, stage);
  if (stage.kind === 'sort') return prepareSort(machine, stage);
  if (stage.kind === 'scatter') return prepareScatter(machine, stage);
  return prepareMatmul(machine, stage);
}

/** Profiles are tuned on a plain sum and a single operation. More than that runs short of registers. */
function isLight(stage: Stage): boolean {
  if (stage.kind === 'reduce')
    return stage.op === 'sum' && stage.producer.instructions.length === 1;
  return stage.kind === 'matmul' || stage.body.instructions.length <= 3;
}

export function cpuCatalog(machine: Machine, device: DeviceInfo): Catalog<Block> {
  const plans = new BoundedMap<string, PreparedStage<Block>>(1024);

  function planner(stage: Stage): Planner<Block> {
    // Alignment makes no difference here, so stages that differ only in it share their kernels.
    const key = JSON.stringify(stage, (name, value) => (name === 'aligned' ? undefined : value));
    const plan = plans.get(key) ?? plans.set(key, plannerOf(machine, stage));
    return {
      stage,
      plan(problem, forced) {
        if (forced) checkForced(forced, names);
        return plan(problem, forced);
      },
      able(problem) {
        const [{ template }] = plan(problem).launches;
        // A thin product runs as a reduction, whose templates cannot read its stage.
        if (stage.kind === 'matmul' && template !== gemmTemplate.name) return [];
        return cpuTemplates.filter(({ name }) => name === template);
      },
      affords: () => isLight(stage),
    };
  }

  return {
    device,
    target: machine,
    computeUnits: machine.threads,
    usesAlignment: false,
    templates: cpuTemplates,
    planner,
  };
}
