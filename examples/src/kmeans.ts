// Clusters the locations of the US ZIP codes with k-means, checks the result and draws it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Presets, SingleBar } from 'cli-progress';
import * as lz from 'lazuli';
import { reference } from 'lazuli/cpu';
import { checkAgreement, checkSolution } from './kmeans/check.ts';
import { type Clustering, kmeans } from './kmeans/cluster.ts';
import { drawClusters } from './kmeans/picture.ts';
import { readPlaces } from './kmeans/places.ts';
import { backends, commandOf, report } from './program.ts';

interface Options {
  backend: string;
  clusters: string;
  data?: string;
  out: string;
}

async function clusterOn(device: lz.Device, places: Float32Array, k: number): Promise<Clustering> {
  console.log(`\nDevice: ${device}`);
  const points = lz.array(places, { shape: [places.length / 2, 2], device });
  const [count] = points.shape;
  const bar = new SingleBar(
    {
      format: '{bar} iteration {iteration}: {value} of {total} points settled',
      noTTYOutput: true,
      stream: process.stdout,
    },
    Presets.shades_classic,
  );
  bar.start(count, 0, { iteration: 0 });
  const start = performance.now();
  const result = await kmeans(points, k, (iteration, moved) =>
    bar.update(count - moved, { iteration }),
  ).finally(() => bar.stop());
  const seconds = (performance.now() - start) / 1000;
  const { launches, compiles } = device.stats();
  console.log(
    `${result.iterations} iterations in ${seconds.toFixed(2)} s, inertia ${result.inertia.toFixed(1)}; ` +
      `${launches} kernel launches, ${compiles} kernels compiled`,
  );
  return result;
}

async function main({ backend, clusters, data, out }: Options): Promise<void> {
  const places = readPlaces(data);
  const count = places.length / 2;
  const k = Number(clusters);
  if (!Number.isInteger(k) || k < 1 || k > count) {
    throw new Error(`--clusters takes a whole number from 1 to ${count}, got '${clusters}'`);
  }
  console.log(`k-means: ${count.toLocaleString('en-US')} places, ${k} clusters`);

  const result = await clusterOn(await backends[backend](), places, k);
  const expected = await clusterOn(reference(), places, k);

  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, drawClusters(places, result));
  console.log(`\nPicture: ${resolve(out)}`);
  report([...checkSolution(places, result), ...checkAgreement(result, expected)]);
}

const command = commandOf('kmeans')
  .option('--clusters <count>', 'how many clusters to find', '12')
  .option('--data <path>', 'a CSV file of US places, with longitude and latitude columns')
  .option('--out <path>', 'where to write the picture', 'out/kmeans.png')
  .parse();
await main(command.opts<Options>()).catch((error: Error) => command.error(error.message));
