import type { Problem, Stage } from '@lazuli/core/backend';
import type { Target } from '../driver.ts';
import { elementwise, elementwiseND } from './elementwise.ts';
import { keptRank } from './finish.ts';
import { gemm } from './gemm.ts';
import { directionOf, reduceAcross, reduceAlong, reduceFull } from './reduce.ts';
import { perStage, type Template } from './template.ts';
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

export function selectTemplate(stage: Stage, problem: Problem, target: Target): Template {
  const tiled = stage.kind === 'map' && stage.rank > 1 && suitsTiles(stage, problem, target);
  return tiled ? elementwiseTiled : usual(stage, target);
}
