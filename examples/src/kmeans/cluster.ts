import * as lz from 'lazuli';
import { distances, recenter, withOnes } from '../jobs/kmeans.ts';

export interface Clustering {
  /** The cluster of each point. */
  readonly labels: Int32Array;
  /** One row for each cluster. */
  readonly centers: Float32Array;
  /** The sum of the squared distances from the points to their centers. */
  readonly inertia: number;
  readonly iterations: number;
}

const maxIterations = 300;

/** Lloyd's algorithm on the rows of `points`. It ends when no point changes its cluster. */
export async function kmeans(
  points: lz.NDArray<'float32'>,
  k: number,
  onIteration: (iteration: number, moved: number) => void = () => {},
): Promise<Clustering> {
  const { device } = points;
  const [count] = points.shape;
  // Offsets from the mean are small, so their long float32 sums lose fewer digits.
  const mean = points.mean(0);
  const offsets = points.sub(mean);
  const rows = withOnes(offsets);
  const step = Math.floor(count / k);
  let centers = offsets.slice({ start: step >> 1, stop: step * k, step });
  let labels = lz.full([count], -1, { dtype: 'int32', device });

  for (let iteration = 1; iteration <= maxIterations; iteration++) {
    const nearest = distances(offsets, centers).argmin(1);
    lz.evaluate(nearest);
    const moved = await nearest.ne(labels).sum().item();
    labels = nearest;
    onIteration(iteration, moved);
    if (moved === 0) {
      return {
        labels: await labels.data(),
        centers: await centers.add(mean).data(),
        inertia: await distances(offsets, centers).min(1).sum().item(),
        iterations: iteration,
      };
    }
    centers = recenter(rows, labels, centers);
  }
  throw new Error(`k-means did not settle in ${maxIterations} iterations`);
}
