#!/usr/bin/env node
// The root package's command. A checkout has the packages themselves; an installed copy has what scripts/gather.js made.
import { existsSync } from 'node:fs';

const packages = existsSync(new URL('../packages', import.meta.url)) ? '../packages' : '../dist/node_modules/@pnode';
await import(`${packages}/cli/bin/pnode.js`);
