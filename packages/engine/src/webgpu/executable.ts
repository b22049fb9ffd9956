import type { Executable, Programs } from '../device.js';
import { planForGpu, type Launch } from '../gpu/plan.js';
import type { GpuTarget } from '../gpu/target.js';
import { asFloats, spanToRead, spanToWrite } from '../gpu/variables.js';
import type { Node } from '../graph/node.js';
import { range, sizeOf } from '../graph/shape.js';
import { printWgsl } from '../kernel/print-wgsl.js';
import { watch } from './failures.js';

/** An executable whose variables can also be copied within the GPU. Copies take their turn among the runs. */
export interface WebgpuExecutable<Name extends string = string> extends Executable<Name> {
  /** Fills a variable with float32 values from a buffer of the same device, which needs the usage `COPY_SRC`. */
  copyFrom(variable: Node, source: GPUBuffer, byteOffset?: number): void;
  /** Copies a variable into a buffer of the same device, which needs the usage `COPY_DST`. */
  copyTo(variable: Node, destination: GPUBuffer, byteOffset?: number): void;
  /** Waits for all that was asked so far, and rejects if any of it failed. Until then, a copy may not be trusted. */
  finished(): Promise<void>;
}

/** WebGPU's flags, which Node does not have as globals. */
const USAGE = { mapRead: 1, copySource: 4, copyDestination: 8, uniform: 64, storage: 128 };
const [COMPUTE_STAGE, MAP_READ] = [4, 1];

/** Enough to hide the cost of a submission, and few enough that the GPU starts while the rest are being encoded. */
const LAUNCHES_A_SUBMISSION = 256;

export function compileForWebgpu<Name extends string>(
  programs: Programs<Name>,
  gpu: GPUDevice,
  target: GpuTarget,
): WebgpuExecutable<Name> {
  const plan = planForGpu(programs, target, printWgsl);
  const { watched, check } = watch(gpu);
  const { minUniformBufferOffsetAlignment: slotBytes, maxComputeWorkgroupsPerDimension: widest } = gpu.limits;
  const tiles = [...plan.programs.values()].flat().reduce((most, { tile }) => Math.max(most, tile + 1), 1);
  const [tileNumbers, ...banks] = watched(() => {
    const numbers = gpu.createBuffer({ size: tiles * slotBytes, usage: USAGE.uniform | USAGE.copyDestination });
    for (const tile of range(tiles)) gpu.queue.writeBuffer(numbers, tile * slotBytes, Int32Array.of(tile));
    const usage = USAGE.storage | USAGE.copySource | USAGE.copyDestination;
    return [numbers, ...plan.banks.map((floats) => gpu.createBuffer({ size: 4 * floats, usage }))];
  });

  const layouts: GPUBindGroupLayout[] = [];
  const layoutFor = ({ banks: { length } }: Launch): GPUBindGroupLayout =>
    (layouts[length] ??= gpu.createBindGroupLayout({
      entries: range(length + 1).map((binding) => ({
        binding,
        visibility: COMPUTE_STAGE,
        buffer: { type: binding === 0 ? 'uniform' : 'storage' },
      })),
    }));

  const pipelines: GPUComputePipeline[] = [];
  const bindGroups = new Map<string, GPUBindGroup>();
  function prepare(launch: Launch) {
    const layout = layoutFor(launch);
    const pipeline = (pipelines[launch.kernel] ??= gpu.createComputePipeline({
      layout: gpu.createPipelineLayout({ bindGroupLayouts: [layout] }),
      compute: { module: gpu.createShaderModule({ code: plan.kernels[launch.kernel] }) },
    }));
    const resources = [
      { buffer: tileNumbers, offset: launch.tile * slotBytes, size: 16 },
      ...launch.banks.map((bank) => ({ buffer: banks[bank] })),
    ];
    const key = [launch.tile, ...launch.banks].join();
    const entries = resources.map((resource, binding) => ({ binding, resource }));
    const bindGroup = bindGroups.get(key) ?? gpu.createBindGroup({ layout, entries });
    bindGroups.set(key, bindGroup);
    const rows = Math.ceil(launch.groups / widest);
    return { pipeline, bindGroup, columns: Math.ceil(launch.groups / rows), rows };
  }
  const dispatches = new Map(watched(() => [...plan.programs].map(([name, own]) => [name, own.map(prepare)] as const)));

  function submit(encode: (encoder: GPUCommandEncoder) => void): void {
    const encoder = gpu.createCommandEncoder();
    encode(encoder);
    gpu.queue.submit([encoder.finish()]);
  }

  function run(program: Name, times = 1): void {
    const own = dispatches.get(program) ?? [];
    const each = Math.ceil(LAUNCHES_A_SUBMISSION / own.length);
    for (let done = 0; done < times && own.length > 0; done += each) {
      submit((encoder) => {
        const pass = encoder.beginComputePass();
        let bound: GPUBindGroup | undefined;
        for (let i = done; i < Math.min(times, done + each); i++) {
          for (const { pipeline, bindGroup, columns, rows } of own) {
            pass.setPipeline(pipeline);
            if (bindGroup !== bound) pass.setBindGroup(0, (bound = bindGroup));
            pass.dispatchWorkgroups(columns, rows);
          }
        }
        pass.end();
      });
    }
  }

  function write(variable: Node, values: ArrayLike<number>, offset?: number): void {
    const span = spanToWrite(plan, variable, values.length, offset);
    if (span) gpu.queue.writeBuffer(banks[span.bank], span.byteOffset, asFloats(values));
  }

  function copyFrom(variable: Node, source: GPUBuffer, byteOffset = 0): void {
    const to = spanToWrite(plan, variable, sizeOf(variable.shape));
    if (to) submit((own) => own.copyBufferToBuffer(source, byteOffset, banks[to.bank], to.byteOffset, to.byteLength));
  }

  function copyTo(variable: Node, destination: GPUBuffer, byteOffset = 0): void {
    const from = spanToRead(plan, variable);
    submit((own) =>
      own.copyBufferToBuffer(banks[from.bank], from.byteOffset, destination, byteOffset, from.byteLength),
    );
  }

  async function read(variable: Node): Promise<Float32Array> {
    const size = spanToRead(plan, variable).byteLength;
    const { staging, mapped } = watched(() => {
      const buffer = gpu.createBuffer({ size, usage: USAGE.mapRead | USAGE.copyDestination });
      copyTo(variable, buffer);
      return { staging: buffer, mapped: buffer.mapAsync(MAP_READ) };
    });
    try {
      await check(mapped);
      return new Float32Array(staging.getMappedRange().slice(0));
    } finally {
      staging.destroy();
    }
  }

  watched(() => {
    for (const node of plan.leaves.keys()) if (node.op === 'constant') write(node, node.values);
  });
  return {
    write: (...args) => watched(() => write(...args)),
    run: (...args) => watched(() => run(...args)),
    copyFrom: (...args) => watched(() => copyFrom(...args)),
    copyTo: (...args) => watched(() => copyTo(...args)),
    read,
    finished: () => check(gpu.queue.onSubmittedWorkDone()),
    source: () => plan.kernels.join('\n\n'),
    launches: (program) => plan.programs.get(program)?.length ?? 0,
    dispose: () => [tileNumbers, ...banks].forEach((buffer) => buffer.destroy()),
  };
}
