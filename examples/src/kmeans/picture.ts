import { rgb } from 'd3-color';
import { interpolateSinebow } from 'd3-scale-chromatic';
import { encode } from 'fast-png';
import type { Clustering } from './cluster.ts';

// From Hawaii and Alaska to Puerto Rico. The Pacific territories are off the map.
const [west, east, south, north] = [-172, -62, 15, 72];
const [width, height] = [1760, 1140];

/** A PNG map of the points, coloured by cluster, with a black mark on each center. */
export function drawClusters(points: Float32Array, { labels, centers }: Clustering): Uint8Array {
  const data = new Uint8Array(width * height * 3).fill(255);
  const mark = (positions: Float32Array, i: number, radius: number, color: number[]): void => {
    const x = Math.round(((positions[2 * i] - west) / (east - west)) * width);
    const y = Math.round(((north - positions[2 * i + 1]) / (north - south)) * height);
    for (let row = Math.max(y - radius, 0); row <= Math.min(y + radius, height - 1); row++) {
      for (
        let column = Math.max(x - radius, 0);
        column <= Math.min(x + radius, width - 1);
        column++
      ) {
        data.set(color, 3 * (row * width + column));
      }
    }
  };
  // Steps of the golden ratio keep the hues of neighbouring clusters apart.
  const colors = Array.from({ length: centers.length / 2 }, (_, cluster) => {
    const { r, g, b } = rgb(interpolateSinebow(cluster * 0.618)).darker(0.3);
    return [r, g, b];
  });
  for (const [i, label] of labels.entries()) mark(points, i, 1, colors[label]);
  for (const cluster of colors.keys()) {
    mark(centers, cluster, 7, [255, 255, 255]);
    mark(centers, cluster, 5, [0, 0, 0]);
  }
  return encode({ width, height, data, channels: 3 });
}
