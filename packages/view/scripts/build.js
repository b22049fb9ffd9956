// Saves the pages' script where dist/node/script.js reads it. It runs after tsc.
import { writeFileSync } from 'node:fs';
import { pageScript } from '../dist/node/bundle.js';

writeFileSync(new URL('../dist/node/page-script.txt', import.meta.url), await pageScript());
