import type { ForcedProfiles, Problem, Stage } from '@lazuli/core/backend';
import type { Target } from '../driver.ts';
import { elementwise, elementwiseND } from './elementwise.ts';
import { keptRank } from './finish.ts';
import { gemm } from './gemm.ts';
import { directionOf, reduceAcross, reduceAlong, reduceFull } from './reduce.ts';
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
  gemm,
];

const usual = perStage((stage: Stage): Template => {
  if (stage.kind === 'matmul') return gemm;
  if (stage.kind === 'map') return stage.rank === 1 ? elementwise : elementwiseND;
  if (keptRank(stage) === 0) return reduceFull;
  return directionOf(stage) === 'along' ? reduceAlong : reduceAcross;
});

/** Naming a template in `forced` picks it, wherever it can run. */
export function selectTemplate(
  stage: Stage,
  problem: Problem,
  target: Target,
  vendors: readonly VendorTemplate[],
  forced: ForcedProfiles | undefined,
): Template {
  const tiled = stage.kind === 'map' && stage.rank > 1 && suitsTiles(stage, problem, target);
  const portable = tiled ? elementwiseTiled : usual(stage, target);
  if (vendors.length === 0) return portable;
  const able = vendors.filter((template) => template.accepts(stage, problem));
  const named = forced && [...able, portable].find(({ name }) => name in forced);
  return named ?? able.find((template) => template.prefers(stage, problem, target)) ?? portable;
}
