import { canBlock, cores, loadModule, startThread, type Thread } from '#host';

/** Does one task of a compiled library, with the scratch memory of one thread. */
export type RunTask = (task: number, thread: number) => void;

export type LoadModule = (name: string) => unknown;

/**
 * How any thread gets at a compiled library. `link` is sent to helpers as source text, so it must use nothing but its
 * arguments and the platform's globals, and define no function, as some bundlers wrap those in a helper of theirs.
 */
export interface Binary<Parts = never> {
  readonly parts: Parts;
  readonly link: (parts: Parts, memory: WebAssembly.Memory, load: LoadModule) => RunTask;
}

/** Threads that share the tasks of a library. */
export interface Team {
  /** Starts the helpers, which join in once they are up. Until then the caller does every task itself. */
  recruit(): void;
  /** Runs tasks `first` to `first + count − 1`, and returns when all have finished. */
  run(first: number, count: number): void;
  dismiss(): void;
}

/** Positions in the shared words at the start of memory, a cache line apart where threads contend for them. */
const WORDS = { left: 0, end: 1, sleepers: 2, done: 32, waiting: 33, failed: 34, linking: 48, closed: 49 };

type Words = typeof WORDS;

/**
 * Takes tasks until none is left. Nobody waits for a particular thread, only for tasks that were taken, so a helper
 * that is asleep or has lost its core holds nothing up.
 */
function takeTasks(words: Int32Array, at: Words, runTask: RunTask, thread: number): void {
  for (let left = Atomics.load(words, at.left); left > 0; left = Atomics.load(words, at.left)) {
    if (Atomics.compareExchange(words, at.left, left, left - 1) !== left) continue;
    try {
      runTask(Atomics.load(words, at.end) - left, thread);
    } catch {
      Atomics.store(words, at.failed, 1);
    }
    Atomics.add(words, at.done, 1);
    if (Atomics.load(words, at.waiting) === 1) Atomics.notify(words, at.done);
  }
}

/** Spins while a word holds `value`, for at most `milliseconds`, and says whether it changed. */
function spin(words: Int32Array, index: number, value: number, milliseconds: number): boolean {
  for (let deadline = 0; ;) {
    for (let i = 0; i < 200; i++) if (Atomics.load(words, index) !== value) return true;
    deadline ||= performance.now() + milliseconds;
    if (performance.now() >= deadline) return false;
  }
}

interface Briefing {
  readonly memory: WebAssembly.Memory;
  readonly parts: never;
  readonly at: Words;
  readonly thread: number;
  readonly patience: number;
}

/** A helper's whole life. */
function help(
  { memory, parts, at, thread, patience }: Briefing,
  load: LoadModule,
  link: Binary['link'],
  take: typeof takeTasks,
  wait: typeof spin,
): void {
  const words = new Int32Array(memory.buffer, 0, 64);
  let runTask: RunTask;
  Atomics.add(words, at.linking, 1);
  try {
    if (Atomics.load(words, at.closed) === 1) return;
    runTask = link(parts, memory, load);
  } finally {
    Atomics.sub(words, at.linking, 1);
  }
  for (;;) {
    take(words, at, runTask, thread);
    if (wait(words, at.left, 0, patience)) continue;
    Atomics.add(words, at.sleepers, 1);
    Atomics.wait(words, at.left, 0);
    Atomics.sub(words, at.sleepers, 1);
  }
}

/** How long to spin before sleeping: about the serial part of a training step, as waking a thread is slow. */
const PATIENCE_MS = 1;

/** Stopping a thread while it loads a native library aborts the process, so none may start to, and any that has ends. */
function closeLinking(words: Int32Array): void {
  Atomics.store(words, WORDS.closed, 1);
  for (let count = Atomics.load(words, WORDS.linking); count > 0; count = Atomics.load(words, WORDS.linking)) {
    if (!spin(words, WORDS.linking, count, 5000)) return;
  }
}

const abandoned = new FinalizationRegistry<Thread[]>((helpers) => helpers.forEach((helper) => helper.stop()));

export function formTeam<Parts>({ parts, link }: Binary<Parts>, memory: WebAssembly.Memory, threads: number): Team {
  const words = new Int32Array(memory.buffer, 0, 64);
  const runTask = link(parts, memory, loadModule);
  const helpers: Thread[] = [];
  // With more threads than cores, a spinning thread would take the core of a working one.
  const patience = threads > cores ? 0 : PATIENCE_MS;

  function awaitTasks(count: number): void {
    for (let done = Atomics.load(words, WORDS.done); done < count; done = Atomics.load(words, WORDS.done)) {
      if (spin(words, WORDS.done, done, patience) || !canBlock) continue;
      Atomics.store(words, WORDS.waiting, 1);
      Atomics.wait(words, WORDS.done, done);
      Atomics.store(words, WORDS.waiting, 0);
    }
    if (Atomics.exchange(words, WORDS.failed, 0) === 1)
      throw new Error('A generated kernel failed. This is a fault in pnode.');
  }

  const team: Team = {
    recruit() {
      for (let thread = helpers.length + 1; thread < threads; thread++) {
        const source = `(briefing, load) => (${String(help)})(briefing, load, ${[link, takeTasks, spin].map(String).join(', ')})`;
        helpers.push(
          startThread(source, { memory, parts, at: WORDS, thread, patience }, closeLinking.bind(undefined, words)),
        );
      }
    },
    run(first, count) {
      if (count === 1 || helpers.length === 0) {
        for (let task = first; task < first + count; task++) runTask(task, 0);
        return;
      }
      Atomics.store(words, WORDS.done, 0);
      Atomics.store(words, WORDS.end, first + count);
      Atomics.store(words, WORDS.left, count);
      if (Atomics.load(words, WORDS.sleepers) > 0) Atomics.notify(words, WORDS.left, count - 1);
      takeTasks(words, WORDS, runTask, 0);
      awaitTasks(count);
    },
    dismiss: () => helpers.splice(0).forEach((helper) => helper.stop()),
  };
  abandoned.register(team, helpers);
  return team;
}

/** The thread count that a device was asked for, checked. */
export function checkThreads(threads: number): number {
  if (!Number.isInteger(threads) || threads < 1 || threads > 256) {
    throw new RangeError(`threads must be a whole number from 1 to 256, not ${threads}.`);
  }
  return threads;
}
