import { atMost, type Check } from '../program.ts';
import type { Clustering } from './cluster.ts';

/** In degrees: about 100 m, and some 100 roundings of a float32 longitude. */
const slack = 1e-3;

/** Checks what defines a k-means solution, in plain float64 loops that do not use Lazuli. */
export function checkSolution(
  points: Float32Array,
  { labels, centers, inertia }: Clustering,
): Check[] {
  const sums = Array.from({ length: centers.length / 2 }, () => ({ x: 0, y: 0, size: 0 }));
  const distance = (x: number, y: number, cluster: number): number =>
    Math.hypot(x - centers[2 * cluster], y - centers[2 * cluster + 1]);
  let detour = 0;
  let total = 0;
  for (const [i, label] of labels.entries()) {
    const [x, y] = points.subarray(2 * i, 2 * i + 2);
    const own = distance(x, y, label);
    detour = Math.max(detour, ...sums.map((_, cluster) => own - distance(x, y, cluster)));
    total += own ** 2;
    sums[label].x += x;
    sums[label].y += y;
    sums[label].size++;
  }
  const drifts = sums.map(
    ({ x, y, size }, cluster) => size && distance(x / size, y / size, cluster),
  );
  return [
    atMost("Degrees by which another center is nearer than a point's own", detour, slack),
    atMost("Degrees from a center to its points' mean", Math.max(...drifts), slack),
    atMost('Relative error of the inertia', Math.abs(inertia / total - 1), 1e-5),
  ];
}

/** Rounding can tip a point on a border either way, so two runs need not be identical. */
export function checkAgreement(ours: Clustering, theirs: Clustering): Check[] {
  const differing = ours.labels.filter((label, i) => label !== theirs.labels[i]).length;
  return [
    atMost(
      'Share of points that reference() labels otherwise',
      differing / ours.labels.length,
      0.005,
    ),
    atMost(
      "Relative distance from reference()'s inertia",
      Math.abs(ours.inertia / theirs.inertia - 1),
      1e-4,
    ),
  ];
}
