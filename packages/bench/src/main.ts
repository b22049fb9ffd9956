import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { openDevice, type DeviceName } from '@pnode/tensor';
import { casesNamed, HEADING, measureCase, rowOf } from './broad/survey.js';
import { measure, profile, show, type Row } from './measure.js';
import { rowsOf, TARGETS, timePeers } from './peers.js';
import { SIZES } from './sizes.js';
import { WORKLOADS } from './workloads.js';

const ALL = { ...WORKLOADS, ...SIZES };

const USAGE = `Usage: npm run -s bench -- [options] [work ...]

Work is any of these, or the part before a slash. The default is all but "sizes".
  ${Object.keys(ALL).join(' ')}

  --device D     a device, or several with commas between (default auto)
  --threads N
  --peers        time PyTorch and JAX too, and give the ratios
  --cold         compile with an empty cache
  --json         one line of JSON for each result
  --profile      the time of each kernel instead
  --show WHAT    the graph or the source instead

Usage: npm run -s bench -- --broad [--json] [--scale X] [case ...]

Times every command and the main library calls, each at two sizes. --scale multiplies both. The cases are:
  ${casesNamed([]).join(' ')}`;

const flag = { type: 'boolean' } as const;
const text = { type: 'string' } as const;
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    device: text,
    threads: text,
    show: text,
    scale: text,
    broad: flag,
    peers: flag,
    cold: flag,
    json: flag,
    profile: flag,
    help: flag,
    here: flag,
  },
});

const familyOf = (work: string): string => work.split('/')[0];
const matching = (name: string): string[] => Object.keys(ALL).filter((work) => [work, familyOf(work)].includes(name));
const works = positionals.length > 0 ? positionals.flatMap(matching) : Object.keys(WORKLOADS);
const devices = (options.device ?? 'auto').split(',') as DeviceName[];

/** Each result comes from a process of its own, so that its first step and its peak memory are its own too. */
function measureApart(work: string, device: string): Row {
  const threads = options.threads ? ['--threads', options.threads] : [];
  const args = [...process.execArgv, fileURLToPath(import.meta.url), '--here', '--device', device, ...threads, work];
  const cache = mkdtempSync(join(tmpdir(), 'pnode-bench-'));
  try {
    return rowsOf(process.execPath, args, { ...process.env, ...(options.cold && { XDG_CACHE_HOME: cache }) })[0];
  } finally {
    rmSync(cache, { recursive: true });
  }
}

function compare(): void {
  const table: object[] = [];
  for (const family of new Set(works.map(familyOf))) {
    const peers = options.peers && family !== 'sizes' ? timePeers(family) : [];
    if (options.json) for (const row of peers) console.log(JSON.stringify(row));
    for (const work of works.filter((own) => familyOf(own) === family)) {
      const [best] = peers.filter((row) => row.work === work).sort((a, b) => a.median_ms - b.median_ms);
      for (const device of devices) {
        const row = measureApart(work, device);
        const versus = best && {
          fastest_peer: best.peer,
          peer_ms: best.median_ms,
          ratio: Number((best.median_ms / row.median_ms).toFixed(2)),
          target: TARGETS[work][row.device],
        };
        if (options.json) console.log(JSON.stringify({ ...row, ...versus }));
        const { peer: _, ...columns } = row;
        table.push({ ...columns, ...versus });
      }
    }
  }
  if (!options.json) console.table(table);
}

async function inspect(work: string): Promise<void> {
  const device = await openDevice(devices[0], options.threads ? { threads: Number(options.threads) } : {});
  if (options.here) return console.log(JSON.stringify(await measure(work, ALL[work], device)));
  if (options.show === 'graph' || options.show === 'source')
    return console.log(await show(options.show, ALL[work], device));
  const kernels = (await profile(ALL[work], device)).map(({ name, calls, milliseconds, flops }) => ({
    kernel: name,
    calls: Math.round(calls),
    ms: Number(milliseconds.toFixed(4)),
    gflops: Math.round(flops / milliseconds / 1e6),
  }));
  if (options.json) console.log(JSON.stringify({ work, kernels }));
  else console.table(kernels);
}

async function survey(cases: readonly string[]): Promise<void> {
  const bench = { folder: mkdtempSync(join(tmpdir(), 'pnode-bench-')), node: [process.execPath, ...process.execArgv] };
  try {
    if (!options.json) console.log(HEADING);
    for (const name of cases) {
      const result = await measureCase(bench, name, Number(options.scale ?? 1));
      console.log(options.json ? JSON.stringify(result) : rowOf(result));
    }
  } finally {
    rmSync(bench.folder, { recursive: true });
  }
}

if (options.help) console.log(USAGE);
else if (options.broad) await survey(casesNamed(positionals));
else if (
  positionals.some((name) => matching(name).length === 0) ||
  ![undefined, 'graph', 'source'].includes(options.show)
) {
  console.error(USAGE);
  process.exitCode = 2;
} else if (options.here || options.profile || options.show) for (const work of works) await inspect(work);
else compare();
