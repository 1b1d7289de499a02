import * as lz from 'lazuli';

type Floats = lz.NDArray<'float32'>;

/** The squared distance from each point to each center. */
export function distances(points: Floats, centers: Floats): Floats {
  return points.slice(':', null).sub(centers).pow(2).sum(-1);
}

/** The points with a last column of ones, so that one product both sums and counts them. */
export function withOnes(points: Floats): Floats {
  const [count, width] = points.shape;
  const rows = lz.ones([count, width + 1], { device: points.device });
  rows.slice(':', ':-1').assign(points);
  return rows;
}

/** The mean of each cluster. One that has lost all its points keeps its center. */
export function recenter(rows: Floats, labels: lz.NDArray<'int32'>, centers: Floats): Floats {
  const clusters = lz.arange(centers.shape[0], { device: rows.device });
  const totals = clusters.slice(':', null).eq(labels).astype('float32').matmul(rows);
  const sizes = totals.slice(':', '-1:');
  return lz.where(sizes.gt(0), totals.slice(':', ':-1').div(sizes), centers);
}
