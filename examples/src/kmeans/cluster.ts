import * as lz from 'lazuli';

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
  const clusters = lz.arange(0, k, 1, { device });
  // Offsets from the mean are small, so their long float32 sums lose fewer digits.
  const mean = points.mean(0);
  const offsets = points.sub(mean);
  const step = Math.floor(count / k);
  let centers = points.slice({ start: step >> 1, stop: step * k, step });
  let labels = lz.full([count], -1, { dtype: 'int32', device });

  for (let iteration = 1; iteration <= maxIterations; iteration++) {
    const distances = points.slice(':', null).sub(centers).pow(2).sum(-1);
    const nearest = distances.argmin(1);
    lz.evaluate(nearest);
    const moved = await nearest.ne(labels).sum().item();
    labels = nearest;
    onIteration(iteration, moved);
    if (moved === 0) {
      return {
        labels: await labels.data(),
        centers: await centers.data(),
        inertia: await distances.min(1).sum().item(),
        iterations: iteration,
      };
    }

    const members = clusters.slice(':', null).eq(labels).astype('float32');
    const sizes = members.sum(1, { keepdims: true });
    // A cluster that has lost all its points stays where it is.
    centers = lz.where(sizes.gt(0), members.matmul(offsets).div(sizes).add(mean), centers);
  }
  throw new Error(`k-means did not settle in ${maxIterations} iterations`);
}
