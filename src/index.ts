import { cpu } from '@lazuli/backend-cpu';
import { setFallbackDevice } from '@lazuli/core/backend';

setFallbackDevice(cpu);

export * from '@lazuli/core';
