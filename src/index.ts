/**
 * Arrays and their operations, which run on `cpu()` until another device is set.
 * @module lazuli
 */
import { cpu } from '@lazuli/backend-cpu';
import { setFallbackDevice } from '@lazuli/core/backend';

setFallbackDevice(cpu);

export * from '@lazuli/core';
