import { routine } from '../ir/index.ts';

const rotations = [13, 15, 26, 6, 17, 29, 16, 24];

/** Threefry-2x32-20 (Salmon et al., 2011). It needs no wide multiply, which WGSL lacks. */
export const randomBits = routine('threefry', (counter, key0, key1) => {
  const keys = [key0, key1, key0.xor(key1).xor(0x1bd11bda)];
  let x = counter.add(key0);
  let y = key1;
  for (let round = 0; round < 20; round++) {
    const rotation = rotations[round % 8];
    x = x.add(y);
    y = y
      .shl(rotation)
      .or(y.shr(32 - rotation))
      .xor(x);
    if (round % 4 === 3) {
      const injection = (round + 1) / 4;
      x = x.add(keys[injection % 3]);
      y = y.add(keys[(injection + 1) % 3].add(injection));
    }
  }
  return x.xor(y);
});
