#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { DeviceError, FormatError, LazuliError } from '@lazuli/core';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import ms, { type StringValue } from 'ms';
import { backends } from './node/backends.ts';
import { devicesCommand, exitCodes, NoDevice, tuneCommand } from './node/commands.ts';

function duration(text: string): number {
  const milliseconds = /[a-z]$/i.test(text) ? ms(text as StringValue) : Number.NaN;
  if (milliseconds > 0) return milliseconds;
  throw new InvalidArgumentError('Give a time with its unit, such as 90s or 5m.');
}

function wholeNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number.');
}

function contents(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

const names = (text: string): string[] => text.split(',');

const program = new Command('lazuli')
  .description('Lists the devices that Lazuli can use, and tunes its kernels for them')
  .exitOverride();

program
  .command('devices')
  .description('list the devices that were found, and how to install what was not')
  .option('--json', 'print JSON')
  .action(devicesCommand);

program
  .command('tune')
  .description('learn which kernel is fastest for each shape, and save it for every later run')
  .addOption(
    new Option('--backend <name>', 'by default the first with a GPU, else cpu').choices(
      Object.keys(backends),
    ),
  )
  .option('--device <device>', 'an index or part of a name; for cpu, the number of threads')
  .option('--template <names>', 'tune only what these templates serve, as in gemm', names)
  .option('--dtype <dtypes>', 'as in float32,float64', names, ['float32'])
  .addOption(
    new Option('--budget <time>', 'how long to take').argParser(duration).default(120_000, '2m'),
  )
  .option('--out <file>', 'save the profiles here instead of in the cache folder')
  .option('--fresh', 'ignore earlier progress and all stored or shipped profiles')
  .option(
    '--from <file>',
    "first try the kernels in these profiles, even another device's",
    contents,
  )
  .option('--parameter <names>', 'vary only these parameters', names)
  .option('--workers <count>', 'processes that compile candidates', wholeNumber)
  .option('--seed <number>', 'for the choice of candidates and shapes', wholeNumber)
  .option('--json', 'print the result as JSON')
  .addHelpText(
    'after',
    '\nExit codes: 0 done, 1 nothing was tuned or saved, 2 bad usage, 3 no such device, 130 interrupted',
  )
  .action(tuneCommand);

function exitCodeOf(error: LazuliError): number {
  if (error instanceof NoDevice) return exitCodes.noDevice;
  const isFailure = error instanceof DeviceError || error instanceof FormatError;
  return isFailure ? exitCodes.failed : exitCodes.usage;
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode && exitCodes.usage;
  } else if (error instanceof LazuliError) {
    console.error(`error: ${error.message}`);
    process.exitCode = exitCodeOf(error);
  } else {
    throw error;
  }
}
