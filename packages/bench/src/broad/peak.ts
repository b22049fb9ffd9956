// Loaded before each measured program, because Node does not tell a parent its child's peak memory.
import { appendFileSync } from 'node:fs';

process.on('exit', () => appendFileSync('peaks', `${process.resourceUsage().maxRSS}\n`));
