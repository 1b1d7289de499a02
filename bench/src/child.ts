import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';

/** A process that answers each line of JSON with one of its own. */
export class Child<Request, Reply> {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly lines: AsyncIterator<string>;

  constructor([command, ...args]: readonly string[], env: NodeJS.ProcessEnv) {
    this.child = spawn(command, args, { env, stdio: ['pipe', 'pipe', 'inherit'] });
    // A process that fails to start, or dies, shows as the end of its output.
    this.child.on('error', () => {}).stdin.on('error', () => {});
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  /** Requests may pile up: they are answered in order. A process that hangs is ended. */
  async ask(
    request: Request,
    patienceMs = 300_000,
  ): Promise<Partial<Reply> & { readonly error?: string }> {
    this.child.stdin.write(`${JSON.stringify(request)}\n`);
    const watchdog = setTimeout(() => this.child.kill('SIGKILL'), patienceMs);
    const { value, done } = await this.lines.next();
    clearTimeout(watchdog);
    return JSON.parse(done ? '{"error": "its process ended or hung"}' : value);
  }

  close(): void {
    this.child.stdin.end();
  }
}
