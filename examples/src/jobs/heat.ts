import type * as lz from 'lazuli';

/** One time step of the heat equation, in place. The plate's edges keep their temperature. */
export function diffuse(plate: lz.NDArray, rate: number): void {
  const inside = plate.slice('1:-1', '1:-1');
  const neighbours = plate
    .slice(':-2', '1:-1')
    .add(plate.slice('2:', '1:-1'))
    .add(plate.slice('1:-1', ':-2'))
    .add(plate.slice('1:-1', '2:'));
  inside.addAssign(neighbours.sub(inside.mul(4)).mul(rate));
}
