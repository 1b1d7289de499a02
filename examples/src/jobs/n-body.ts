import * as lz from 'lazuli';

/** Added to each squared distance, so that close encounters stay finite. */
export const softening = 0.01;

/** The pull of all the bodies on each, as its x, y and z. `positions` has shape [3, count]. */
export function accelerations(positions: lz.NDArray, masses: lz.NDArray): lz.NDArray[] {
  const count = masses.size;
  const [, ...pull] = lz.whileLoop(
    (other) => other.lt(count),
    (other, ax, ay, az) => {
      const [x, y, z] = [0, 1, 2].map((axis) => {
        const places = positions.slice(axis);
        return places.at(other).sub(places);
      });
      const squared = x.mul(x).add(y.mul(y)).add(z.mul(z)).add(softening);
      const strength = masses.at(other).div(squared.mul(squared.sqrt()));
      return [
        other.add(1),
        ax.add(x.mul(strength)),
        ay.add(y.mul(strength)),
        az.add(z.mul(strength)),
      ];
    },
    [lz.scalar(0, 'int32'), 0, 0, 0],
  );
  // Evaluated together, the three share one run of the loop.
  lz.evaluate(pull);
  return pull;
}

/** One leapfrog step, in place. */
export function advance(
  positions: lz.NDArray,
  velocities: lz.NDArray,
  masses: lz.NDArray,
  interval: number,
): void {
  positions.addAssign(velocities.mul(interval / 2));
  for (const [axis, pull] of accelerations(positions, masses).entries()) {
    velocities.slice(axis).addAssign(pull.mul(interval));
  }
  positions.addAssign(velocities.mul(interval / 2));
}
