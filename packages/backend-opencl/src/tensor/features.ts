import {
  collect,
  constant,
  type KernelIR,
  range,
  store,
  u32,
  type Value,
  variable,
} from '@lazuli/codegen';
import * as ptx from './ptx.ts';
import type { TensorFeatures } from './templates.ts';

const none: TensorFeatures = { tf32: false, wgmma: false, float64: 'none' };

/** A kernel that is built and never run. */
function trial(use: () => Value): KernelIR {
  const output = { space: 'global', dtype: 'float32', written: true } as const;
  const [body] = collect(() => store(output, 0, [use()]));
  return { name: 'trial', groupSize: 128, buffers: [output], locals: [], words: 1, body };
}

const zeros = (type: 'u32' | 'f32' | 'f64', count: number): Value[] =>
  range(count).map(() => constant(type, 0));

function useWgmma(): Value {
  const sums = zeros('f32', 4).map(variable);
  const tiles = ptx.sharedArray(2 ** 17);
  ptx.storeShared(tiles, 0, u32(0));
  ptx.publishShared();
  ptx.beginBatch(sums);
  ptx.wgmma(sums, zeros('u32', 4).map(variable), ptx.matrixDescriptor(tiles, 128), false);
  ptx.commitBatch();
  ptx.awaitBatch(sums);
  return sums[0];
}

function useMma(float64: TensorFeatures['float64']): Value {
  const [single] = ptx.mma('m16n8k8', zeros('u32', 4), zeros('u32', 2), zeros('f32', 4));
  const sum = ptx.anyInGroup(single.gt(0), 128).select(single, 0);
  if (float64 === 'none') return sum;
  const [a, b, c] = float64 === 'm8n8k4' ? [1, 1, 2] : [4, 2, 4];
  return sum.add(
    ptx.mma(float64, zeros('f64', a), zeros('f64', b), zeros('f64', c))[0].convert('f32'),
  );
}

/** Inline PTX is no part of OpenCL, so each instruction is used only if the driver builds it. */
export async function detectTensorFeatures(
  computeCapability: string | undefined,
  builds: (ir: KernelIR) => Promise<boolean>,
): Promise<TensorFeatures> {
  if (!(Number(computeCapability) >= 8)) return none;
  const hopper = computeCapability === '9.0';
  const float64 = hopper ? 'm16n8k8' : computeCapability === '8.0' ? 'm8n8k4' : 'none';
  const [mma, wgmma] = await Promise.all([
    builds(trial(() => useMma(float64))),
    hopper && builds(trial(useWgmma)),
  ]);
  return mma ? { tf32: true, wgmma, float64 } : none;
}
