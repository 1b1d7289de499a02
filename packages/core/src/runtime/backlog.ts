import type { Kernel } from '../backend/interface.ts';
import { asDeviceError } from '../errors.ts';
import type { Allocation } from './memory.ts';

export interface Command {
  /** Must be built first. */
  readonly kernel?: Kernel;
  /** Must settle first, unless the backlog is drained. It is cleared by then, and never rejects. */
  until?: Promise<void>;
  /** What it uses. They may have been released since. */
  readonly allocations?: readonly Allocation[];
  /** Never throws. `buildFailure` is set when the kernel did not build. */
  run(buildFailure?: Error): void;
}

/** Past these, a program that never awaits builds its kernels on the spot. */
const maxCommands = 4096;
const maxBytes = 2 ** 26;

/** Commands that wait, in order, behind a kernel that is compiling or an allocation in doubt. */
export class Backlog {
  readonly commands: Command[] = [];
  private bytes = 0;
  private pumping = false;

  add(command: Command): void {
    this.commands.push(command);
    const mustBuildNow = command.kernel?.built === false && !command.kernel.buildAsync;
    if (mustBuildNow || this.commands.length > maxCommands) this.drain();
    else if (!this.pumping) void this.pump();
  }

  /** The data of an upload that is about to be made: a copy, if that will have to wait. */
  hold(data: Uint8Array): Uint8Array {
    if (this.bytes + data.length > maxBytes) this.drain();
    if (this.commands.length === 0) return data;
    this.bytes += data.length;
    return data.slice();
  }

  /** Sends every command now, building kernels on this thread. */
  drain(): void {
    if (this.commands.length === 0) return;
    const failures = new Map<Kernel, Error>();
    for (const command of this.take(this.commands.length)) {
      const { kernel } = command;
      if (kernel && !kernel.built && !failures.has(kernel)) {
        try {
          kernel.build();
        } catch (error) {
          failures.set(kernel, asDeviceError(error));
        }
      }
      command.run(kernel && failures.get(kernel));
    }
  }

  private take(count: number): Command[] {
    const taken = this.commands.splice(0, count);
    if (this.commands.length === 0) this.bytes = 0;
    return taken;
  }

  private async pump(): Promise<void> {
    this.pumping = true;
    // A synchronous read may come first, and would then build the same kernels a second time.
    await undefined;
    const { commands } = this;
    const builds = new Map<Kernel, Promise<unknown>>();
    const failures = new Map<Kernel, Error>();
    const unbuilt = ({ kernel }: Command): boolean =>
      kernel !== undefined && !kernel.built && !failures.has(kernel);
    while (commands.length > 0) {
      for (const { kernel } of commands.filter(unbuilt)) {
        if (!kernel?.buildAsync || builds.has(kernel)) continue;
        const build = kernel.buildAsync().then(
          () => builds.delete(kernel),
          (error) => failures.set(kernel, asDeviceError(error)),
        );
        builds.set(kernel, build);
      }
      const [first] = commands;
      await (first.until ?? (first.kernel && builds.get(first.kernel)));
      const ready = commands.findIndex((command) => command.until || unbuilt(command));
      for (const command of this.take(ready < 0 ? commands.length : ready)) {
        command.run(command.kernel && failures.get(command.kernel));
      }
    }
    this.pumping = false;
  }
}
