import { type ChildProcess, fork } from 'node:child_process';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Job, Times, Worker } from '../measure/job.ts';
import { StartError } from '../measure/pool.ts';
import type { Learnt, Lesson } from '../model/lesson.ts';

/** Which device a worker opens: a backend's by its name, or the one that a module gives. */
export interface Opening {
  readonly backend: string;
  readonly name: string;
  readonly module?: string;
}

export type Request =
  | { readonly open: Opening }
  | { readonly prepare: Job }
  | { readonly measure: readonly number[] }
  | { readonly learn: Lesson };

export type Reply = { readonly value: unknown } | { readonly error: string };

const extension = extname(fileURLToPath(import.meta.url));
const fromSource = extension === '.ts';
// A build puts all of its files in one folder.
const entry = new URL(`${fromSource ? '..' : '.'}/tuner-worker${extension}`, import.meta.url);

/** A rig in a process of its own, so that a kernel which crashes or hangs takes only that with it. */
export class ProcessWorker implements Worker {
  private readonly child: ChildProcess;
  private readonly opened: Promise<unknown>;
  private answer: (reply: Reply) => void = () => {};
  private death: Reply | undefined;
  private lastWords = '';

  /** `cache` is the folder for its compiled kernels. */
  constructor(opening: Opening, cache: string) {
    this.child = fork(entry, {
      execArgv: fromSource ? ['--import', 'tsx'] : [],
      env: { ...process.env, LAZULI_CACHE_DIR: cache },
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    const die = (how: unknown): void => {
      this.death ??= { error: `it crashed (${how}) ${this.lastWords}`.trim() };
      this.answer(this.death);
    };
    this.child.stderr?.on('data', (data) => {
      this.lastWords = `${this.lastWords}${data}`.slice(-600);
    });
    this.child.on('message', (reply: Reply) => this.answer(reply));
    this.child.on('error', die).on('close', (code, signal) => die(signal ?? `exit code ${code}`));
    this.opened = this.ask({ open: opening }).catch(({ message }) => {
      throw new StartError(`a worker process could not open the device: ${message}`);
    });
  }

  async prepare(job: Job): Promise<void> {
    await this.opened;
    await this.ask({ prepare: job });
  }

  async measure(best: readonly number[]): Promise<Times> {
    return (await this.ask({ measure: best })) as Times;
  }

  async learn(lesson: Lesson): Promise<Learnt[]> {
    await this.opened;
    return (await this.ask({ learn: lesson })) as Learnt[];
  }

  stop(): void {
    this.child.kill('SIGKILL');
  }

  private ask(request: Request): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.answer = (reply) =>
        'error' in reply ? reject(new Error(reply.error)) : resolve(reply.value);
      if (this.death) this.answer(this.death);
      else this.child.send(request);
    });
  }
}
