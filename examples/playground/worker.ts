// Lazuli runs here, so that neither a compile nor a slow kernel holds up the page.
import { rgb } from 'd3-color';
import * as lz from 'lazuli';
import { cpu } from 'lazuli/cpu';
import { webgpu } from 'lazuli/webgpu';
import type { Frame, Job, Moment, Reply, Request } from './messages.ts';
import { type Preset, presets } from './presets.ts';
import { parseProgram } from './program.ts';
import { type Scene, scenes } from './scenes.ts';

interface Show {
  readonly key: string;
  readonly scene: Scene;
  readonly range: Preset['range'];
  readonly colours: lz.NDArray<'uint32'>;
}

type Drawing = Pick<Frame, 'image' | 'kernels' | 'kernelMs'>;

/** Odd, so that values around the middle of the range share one. */
const shades = 1023;
const memoryLimit = 2 ** 28;
const devices = new Map<Job['backend'], lz.Device>();
let current: Show | undefined;

/** The RGBA bytes of each shade as one word, then black for NaN. */
function coloursOf({ palette }: Preset): lz.NDArray<'uint32'> {
  const bytes = new Uint8Array(4 * (shades + 1));
  for (let shade = 0; shade <= shades; shade++) {
    const { r, g, b } = rgb(shade < shades ? palette(shade / (shades - 1)) : 'black');
    bytes.set([r, g, b, 255], 4 * shade);
  }
  return lz.array(new Uint32Array(bytes.buffer));
}

function open(job: Job, key: string): Show {
  const preset = presets[job.preset];
  const scene = scenes[preset.kind](parseProgram(job.text), preset);
  return { key, scene, range: preset.range, colours: coloursOf(preset) };
}

function close(show: Show | undefined): void {
  show?.scene.dispose?.();
  show?.colours.dispose();
}

async function draw({ scene, range, colours }: Show, moment: Moment): Promise<Drawing> {
  // The scope frees each frame's arrays at once, without waiting for the browser to collect them.
  const [side, evaluation, reading] = lz.scope(() => {
    const values = scene.next(moment);
    const evaluation = lz.evaluate(values, { timing: true });
    const place = values.sub(range[0]).div(range[1] - range[0]);
    const shade = lz.where(lz.isnan(place), shades, lz.clip(place.mul(shades), 0, shades - 1));
    return [values.shape[0], evaluation, colours.at(shade.astype('int32')).data()] as const;
  });
  const [words] = await Promise.all([reading, evaluation.done]);
  const { kernels } = evaluation;
  return {
    image: new ImageData(new Uint8ClampedArray(words.buffer as ArrayBuffer), side),
    kernels: kernels.map(({ template, source }) => ({ template, source })),
    kernelMs: kernels.reduce((ms, { timing }) => ms + (timing ? timing.end - timing.start : 0), 0),
  };
}

async function answer({ job, moment }: Request): Promise<Reply> {
  let device = devices.get(job.backend);
  let show = current;
  try {
    device ??= await { cpu, webgpu }[job.backend]({ memoryLimit });
    devices.set(job.backend, device);
    lz.setDefaultDevice(device);
    const key = JSON.stringify(job);
    if (show?.key !== key) show = open(job, key);
    const drawing = await draw(show, moment);
    // The last program that worked gives way only now, so a slip in typing does not end it.
    if (show !== current) close(current);
    current = show;
    return { ...drawing, ...device.stats(), device: device.info.name };
  } catch (error) {
    if (show !== current) close(show);
    if (device && error instanceof lz.DeviceError) {
      // It may be lost, so the next request opens another.
      close(current);
      current = undefined;
      devices.delete(job.backend);
      await device.close();
    }
    return { error: (error as Error).message, noDevice: !device };
  }
}

addEventListener('message', async ({ data }: MessageEvent<Request>) => {
  const reply = await answer(data);
  postMessage(reply, { transfer: 'image' in reply ? [reply.image.data.buffer] : [] });
});
