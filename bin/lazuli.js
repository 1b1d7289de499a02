#!/usr/bin/env node
// pnpm links this before anything is built, and warns if the file is missing.
import '../dist/cli.js';
