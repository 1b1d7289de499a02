import type { MatmulStage, Problem } from '@lazuli/core/backend';
import type { Target } from '../driver.ts';
import { valueTypes } from '../ir/index.ts';
import { type BlockSize, blockCount } from './product.ts';
import { affordableCopies, overLimits, perStage, widenedBytes } from './template.ts';

export type GemmProfile = {
  /** A group is `threadsM` by `threadsN` threads. */
  threadsM: number;
  threadsN: number;
  /** Each thread keeps `tileM` by `tileN` sums in registers. */
  tileM: number;
  tileN: number;
  /** Of each 32 neighbouring threads, how many lie side by side along n. */
  warpN: number;
  /** The steps along k that are fetched together. */
  depth: number;
  /** The widest load from global memory. */
  vector: number;
  /** Copies of the operands' tiles in local memory: with 0, threads read global memory directly. */
  stages: number;
  /** The load shape: whether a thread fetches four rows, and so stores whole vectors locally. */
  blockLoad: number;
  /** Groups that share each block of the result, followed by a second pass; 0 picks by shape. */
  splits: number;
};

export const gemmSpace: Record<keyof GemmProfile, number[]> = {
  threadsM: [1, 2, 4, 8, 16, 32],
  threadsN: [1, 2, 4, 8, 16, 32],
  tileM: [1, 2, 4, 8, 12, 16],
  tileN: [1, 2, 4, 8, 12, 16],
  warpN: [2, 4, 8, 16, 32],
  depth: [4, 8, 16, 32, 64],
  vector: [1, 2, 4],
  stages: [0, 1, 2],
  blockLoad: [0, 1],
  splits: [0, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 512],
};

export const blockM = (profile: GemmProfile): number => profile.threadsM * profile.tileM;
export const blockN = (profile: GemmProfile): number => profile.threadsN * profile.tileN;

export const blockOf = (profile: GemmProfile): BlockSize => ({
  m: blockM(profile),
  n: blockN(profile),
  depth: profile.depth,
});

/** Whether an operand is fetched along k, and so turned round on its way into local memory. */
export function isFetchedAlongK(stage: MatmulStage, access: number): boolean {
  const axis = stage.rank - (access === stage.left ? 3 : 2);
  return stage.accesses[access].steps[axis] !== 'unit';
}

/** The row length of an operand's local tile. Padding spreads a turned store over the banks. */
export function pitchOf(stage: MatmulStage, access: number, profile: GemmProfile): number {
  const side = access === stage.left ? blockM(profile) : blockN(profile);
  return side + (isFetchedAlongK(stage, access) ? 4 : 0);
}

function gemmLocalBytes(profile: GemmProfile, stage: MatmulStage): number {
  const row = pitchOf(stage, stage.left, profile) + pitchOf(stage, stage.right, profile);
  return profile.stages * profile.depth * row * widenedBytes(stage.dtype);
}

/** An estimate, in 32-bit registers for each thread. */
function gemmRegisters(profile: GemmProfile, stage: MatmulStage): number {
  const { threadsM, threadsN, tileM, tileN, depth, stages } = profile;
  const fetched =
    stages === 0 ? 0 : ((blockM(profile) + blockN(profile)) * depth) / (threadsM * threadsN);
  return 24 + ((tileM * tileN + tileM + tileN + fetched) * widenedBytes(stage.dtype)) / 4;
}

export function invalidGemm(
  profile: GemmProfile,
  stage: MatmulStage,
  target: Target,
): string | undefined {
  const threads = profile.threadsM * profile.threadsN;
  if (profile.stages > 0 && (blockM(profile) % 4 !== 0 || blockN(profile) % 4 !== 0)) {
    return 'with local memory, both sides of a block must be multiples of 4';
  }
  const registers = gemmRegisters(profile, stage);
  if (registers > Math.min(255, 65536 / threads))
    return `it needs about ${Math.ceil(registers)} registers a thread`;
  return overLimits(threads, gemmLocalBytes(profile, stage), target);
}

type Shape = readonly [
  threadsM: number,
  threadsN: number,
  tileM: number,
  tileN: number,
  depth: number,
];

/** Few, so that new sizes rarely compile. */
const shapes = {
  huge: [16, 16, 16, 8, 8],
  large: [16, 16, 8, 8, 16],
  medium: [16, 16, 4, 4, 16],
  small: [8, 8, 4, 4, 16],
  flat: [4, 32, 4, 4, 16],
  tall: [32, 4, 4, 4, 16],
} as const satisfies Record<string, Shape>;

const profilesOf = perStage(
  (stage: MatmulStage, target): Record<keyof typeof shapes, GemmProfile> => {
    // Measured: four-row loads pay only when the left operand alone is turned.
    const blockLoad = +(isFetchedAlongK(stage, stage.left) && !isFetchedAlongK(stage, stage.right));
    const roomy =
      (target.registers ?? 128) > 200 &&
      widenedBytes(stage.dtype) === 4 &&
      affordableCopies(stage.body, target) >= 16;
    const make = (
      [threadsM, threadsN, tileM, tileN, depth]: Shape,
      stages: number,
    ): GemmProfile => ({
      threadsM,
      threadsN,
      tileM,
      tileN,
      warpN: 8,
      depth,
      vector: 4,
      stages,
      blockLoad,
      splits: 0,
    });
    // Every sum in a tile gets its own copy of the arithmetic and of the epilogue.
    const emulated = target.emulated?.includes(valueTypes[stage.dtype]);
    const copies = emulated ? 1 : 8 * affordableCopies(stage.body, target);
    const fallbacks = [
      make([8, 8, 2, 2, 4], 0),
      make([8, 8, 1, 1, 4], 0),
      make([1, 1, 1, 1, 4], 0),
    ];
    const fitted = (shape: Shape): GemmProfile => {
      const wanted = make(shape, 2);
      const tiled = [
        wanted,
        { ...wanted, depth: 8 },
        { ...wanted, depth: 8, stages: 1 },
        make(shapes.small, 1),
      ];
      return [...(target.type === 'cpu' ? [make([4, 4, 4, 8, 4], 0)] : tiled), ...fallbacks].find(
        (profile) =>
          profile.tileM * profile.tileN <= Math.max(copies, emulated ? 4 : 1) &&
          !invalidGemm(profile, stage, target),
      ) as GemmProfile;
    };
    const { huge, large, medium, small, flat, tall } = shapes;
    return {
      huge: fitted(roomy ? huge : large),
      large: fitted(large),
      medium: fitted(medium),
      small: fitted(small),
      flat: fitted(flat),
      tall: fitted(tall),
    };
  },
);

export function defaultGemmProfile(
  stage: MatmulStage,
  problem: Problem,
  target: Target,
): GemmProfile {
  const profiles = profilesOf(stage, target);
  const [m, n, k] = problem.dims.slice(-3);
  if (m <= 16 && n > 64) return profiles.flat;
  if (n <= 16 && m > 64) return profiles.tall;
  if (Math.min(m, n) <= 32) return profiles.small;
  // Large blocks reuse each load the most, but need enough work to go round the device.
  const waves = blockCount(problem, blockOf(profiles.large)) / target.computeUnits;
  if (Math.min(m, n) <= 96 || k <= 64 || waves * Math.max(1, k / 512) < 1) return profiles.medium;
  return waves >= 6 && m >= 1024 && k >= 512 ? profiles.huge : profiles.large;
}

/** Splits k until the device is full, while each part stays long enough to be worth a group. */
export function splitsFor(blocks: number, k: number, profile: GemmProfile, target: Target): number {
  const threads = profile.threadsM * profile.threadsN;
  const threadsPerUnit = profile.tileM * profile.tileN > 16 ? 512 : 1024;
  const groupsPerUnit = target.type === 'cpu' ? 2 : threadsPerUnit / threads;
  const leastK = target.type === 'cpu' ? 4096 : 128;
  return Math.max(
    1,
    Math.floor(Math.min((target.computeUnits * groupsPerUnit) / blocks, k / leastK)),
  );
}
