import type { ForcedProfiles, Problem, Stage } from '@lazuli/core/backend';
import type { Target } from '../driver.ts';
import { elementwise, elementwiseND } from './elementwise.ts';
import { keptRank } from './finish.ts';
import { gemm } from './gemm.ts';
import { radixSort } from './radix-sort.ts';
import { directionOf, reduceAcross, reduceAlong, reduceFull } from './reduce.ts';
import { rows } from './rows.ts';
import { scan } from './scan.ts';
import { scatter } from './scatter.ts';
import { sort } from './sort.ts';
import { perStage, type Template, type VendorTemplate } from './template.ts';
import { elementwiseTiled, suitsTiles } from './tiled.ts';

/** Every template for devices with workgroups. */
export const templates: readonly Template[] = [
  elementwise,
  elementwiseND,
  elementwiseTiled,
  reduceFull,
  reduceAlong,
  reduceAcross,
  rows,
  gemm,
  scan,
  sort,
  scatter,
];

/** Those that are written in the portable IR, but that not every device has room for. */
export const optionalTemplates: readonly VendorTemplate[] = [radixSort];

const usual = perStage((stage: Stage): Template => {
  if (stage.kind === 'matmul') return gemm;
  if (stage.kind === 'rows') return rows;
  if (stage.kind === 'scan') return scan;
  if (stage.kind === 'sort') return sort;
  if (stage.kind === 'scatter') return scatter;
  if (stage.kind === 'map') return stage.rank === 1 ? elementwise : elementwiseND;
  if (keptRank(stage) === 0) return reduceFull;
  return directionOf(stage) === 'along' ? reduceAlong : reduceAcross;
});

function portableFor(stage: Stage, problem: Problem, target: Target): Template {
  const tiled = stage.kind === 'map' && stage.rank > 1 && suitsTiles(stage, problem, target);
  return tiled ? elementwiseTiled : usual(stage, target);
}

/** The templates that may run a problem. The portable one is last. */
export function ableTemplates(
  stage: Stage,
  problem: Problem,
  target: Target,
  vendors: readonly VendorTemplate[],
): Template[] {
  const able: Template[] = vendors.filter((template) => template.accepts(stage, problem, target));
  able.push(portableFor(stage, problem, target));
  return able;
}

/** Naming a template in `forced` picks it, wherever it can run. */
export function selectTemplate(
  stage: Stage,
  problem: Problem,
  target: Target,
  vendors: readonly VendorTemplate[],
  forced: ForcedProfiles | undefined,
): Template {
  const portable = portableFor(stage, problem, target);
  const named =
    forced && ableTemplates(stage, problem, target, vendors).find(({ name }) => name in forced);
  const suits = (template: VendorTemplate): boolean =>
    template.accepts(stage, problem, target) && template.prefers(stage, problem, target);
  return named ?? vendors.find(suits) ?? portable;
}
