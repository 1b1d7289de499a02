// Puts results on the page. Text only ever goes in as `textContent`.
import type { Frame } from './messages.ts';
import type { Preset } from './presets.ts';

export const element = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;

/** Leaves equal text alone, so that it can be selected while the picture moves. */
function write(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

export function showError(message: string): void {
  write('error', message);
  element('text').ariaInvalid = `${message !== ''}`;
}

export function showNotice(message: string): void {
  write('notice', message);
}

export function showPreset({ kind, range, palette }: Preset): void {
  for (const hint of document.querySelectorAll<HTMLElement>('[data-kind]')) {
    hint.hidden = hint.dataset.kind !== kind;
  }
  const stops = Array.from({ length: 33 }, (_, i) => palette(i / 32));
  element('palette').style.background = `linear-gradient(to right, ${stops})`;
  write('low', `${range[0]}`);
  write('high', `${range[1]}`);
}

/** The frames since the figures were last written. */
let span = { start: 0, frames: 0, kernelMs: 0 };

/** `first` is true of the first frame after a change. */
export function showFrame(frame: Frame, first: boolean): void {
  const { image, kernels } = frame;
  const canvas = element<HTMLCanvasElement>('picture');
  if (canvas.width !== image.width) canvas.width = canvas.height = image.width;
  canvas.getContext('2d')?.putImageData(image, 0, 0);

  // Browsers round their clocks, so the figures are means over half a second.
  const now = performance.now();
  if (first) span = { start: now, frames: 0, kernelMs: 0 };
  span.frames++;
  span.kernelMs += frame.kernelMs;
  if (!first && now - span.start < 500) return;
  write('time', `${(span.kernelMs / span.frames).toFixed(2)} ms`);
  write('rate', first ? '–' : ((1000 * span.frames) / (now - span.start)).toFixed(0));
  write('memory', `${(frame.liveBytes / 1024).toFixed(0)} KiB`);
  write('compiles', `${frame.compiles}`);
  write('device', frame.device);
  write('templates', kernels.map(({ template }) => template).join(', '));
  write('source', kernels.map(({ source }) => source).join('\n\n'));
  span = { start: now, frames: 0, kernelMs: 0 };
}
