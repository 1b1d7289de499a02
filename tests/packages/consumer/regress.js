// A user's job. No program here closes its device, and each must still exit.
import * as lz from '#core';

/**
 * Fits a linear model by gradient descent, and checks that it finds the true weights.
 * @param {lz.Device} [device]
 */
export async function regress(device) {
  const truth = [2, -3, 0.5];
  const x = lz.random.normal([200_000, 3], { seed: 1, device });
  const y = x.matmul(lz.array(truth, { device }));
  const weights = lz.zeros([3], { device });
  for (let step = 0; step < 8; step++) {
    weights.subAssign(x.T.matmul(x.matmul(weights).sub(y)).div(200_000));
  }
  /** @type {Float32Array} */
  const found = await weights.data();
  if (!truth.every((value, i) => Math.abs(found[i] - value) < 1e-4)) {
    throw new Error(`Found ${found}`);
  }

  const total = await lz.arange(5, { device }).sum().data();
  /** @type {Same<typeof total[0], bigint>} */
  const right = total[0] === 10n;
  if (!right) throw new Error(`The total is ${total}`);
  console.log(`Fitted on ${x.device.info.backend}`);
}

/**
 * Declarations that resolve to `any` would pass every other check.
 * @template A, B
 * @typedef {0 extends 1 & A ? never : [A] extends [B] ? boolean : never} Same
 */
