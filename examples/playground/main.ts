// The controls, and the loop that asks the worker for one frame at a time.
import type { Job, Moment, Reply } from './messages.ts';
import { presets } from './presets.ts';
import { element, showError, showFrame, showNotice, showPreset } from './view.ts';

const form = element<HTMLFormElement>('controls');
const editor = element<HTMLTextAreaElement>('text');
const pause = element<HTMLInputElement>('pause');
const canvas = element('picture');
const choice = (name: string): RadioNodeList => form.elements.namedItem(name) as RadioNodeList;

let seconds = 0;
let pointer: Omit<Moment, 't'> | undefined;
/** When to try what the controls now say. Typing puts it off, since each new text compiles. */
let due: number | undefined;
/** The last job that worked. */
let running: Job | undefined;

const worker = new Worker(new URL('worker.ts', import.meta.url), { type: 'module' });
worker.addEventListener('error', ({ message }) =>
  showNotice(`The page's worker failed: ${message ?? 'it could not be loaded'}. Reload to retry.`),
);

function ask(job: Job): Promise<Reply> {
  const wandering = { px: 0.55 * Math.cos(0.7 * seconds), py: 0.5 * Math.sin(1.1 * seconds) };
  worker.postMessage({ job, moment: { t: seconds, ...(pointer ?? wandering) } });
  return new Promise((resolve) =>
    worker.addEventListener('message', ({ data }) => resolve(data), { once: true }),
  );
}

function change(delay: number): void {
  due = performance.now() + delay;
  form.ariaBusy = 'true';
}

function loadPreset(): void {
  const preset = presets[choice('preset').value];
  editor.value = preset.text;
  seconds = 0;
  showPreset(preset);
  change(0);
}

async function tryControls(): Promise<void> {
  due = undefined;
  const job = Object.fromEntries(new FormData(form)) as unknown as Job;
  const reply = await ask(job);
  if ('image' in reply) {
    running = job;
    showError('');
    showFrame(reply, true);
  } else if (reply.noDevice && job.backend === 'webgpu') {
    showNotice(`Staying on the CPU. ${reply.error}`);
    choice('backend').value = 'cpu';
    change(0);
  } else showError(reply.error);
  form.ariaBusy = `${due !== undefined}`;
}

async function play(job: Job): Promise<void> {
  const reply = await ask(job);
  if ('image' in reply) return showFrame(reply, false);
  running = undefined;
  showError(reply.error);
}

for (const [i, name] of Object.keys(presets).entries()) {
  const input = Object.assign(document.createElement('input'), { type: 'radio', name: 'preset' });
  Object.assign(input, { value: name, checked: i === 0 });
  element('presets').appendChild(document.createElement('label')).append(input, name);
}
element('presets').addEventListener('change', loadPreset);
element('backends').addEventListener('change', () => {
  showNotice('');
  change(0);
});
editor.addEventListener('input', () => change(250));
canvas.addEventListener('pointermove', ({ offsetX, offsetY }) => {
  const half = canvas.clientWidth / 2;
  pointer = { px: offsetX / half - 1, py: 1 - offsetY / half };
});
canvas.addEventListener('pointerleave', () => {
  pointer = undefined;
});
pause.checked = matchMedia('(prefers-reduced-motion: reduce)').matches;
pause.addEventListener('change', () => change(0));
loadPreset();

for (let before = performance.now(); ;) {
  await new Promise(requestAnimationFrame);
  const now = performance.now();
  // A hidden tab gets no frames, and goes on from where it was.
  if (!pause.checked) seconds += Math.min(now - before, 100) / 1000;
  before = now;
  if (due !== undefined && now >= due) await tryControls();
  else if (running && !pause.checked) await play(running);
}
