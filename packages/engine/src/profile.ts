import type { KernelTime } from './device.js';

/** Adds up the times that share a name, and puts the slowest first. */
export function totalsByName(times: readonly KernelTime[]): KernelTime[] {
  const totals = new Map<string, KernelTime>();
  for (const { name, calls, milliseconds, flops } of times) {
    const sum = totals.get(name) ?? { calls: 0, milliseconds: 0, flops: 0 };
    totals.set(name, {
      name,
      calls: sum.calls + calls,
      milliseconds: sum.milliseconds + milliseconds,
      flops: sum.flops + flops,
    });
  }
  return [...totals.values()].sort((a, b) => b.milliseconds - a.milliseconds);
}
