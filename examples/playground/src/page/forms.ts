import type { ReadOptions } from '@pnode/io';
import type { Detail, ProblemName, Settings, Source } from '../protocol.js';
import { byId } from './dom.js';

export const problemButtons = (): HTMLInputElement[] => [
  ...document.querySelectorAll<HTMLInputElement>('[name=problem]'),
];

/** The fields of a form that are not blank. */
function filledIn(id: string): Partial<Record<string, string>> {
  const entries = Array.from(new FormData(byId<HTMLFormElement>(id)), ([name, text]) => [
    name,
    (text as string).trim(),
  ]);
  return Object.fromEntries(entries.filter(([, text]) => text));
}

const numberIn = (text?: string): number | undefined => (text === undefined ? undefined : Number(text));

export function chosenSettings(): Settings {
  const { steps, latent, ...choices } = filledIn('training');
  return { ...choices, steps: numberIn(steps), latent: numberIn(latent) } as Settings;
}

export function chosenReadOptions(): ReadOptions {
  const { time, axes, dt, columns } = filledIn('reading');
  return { time, axes, dt: numberIn(dt), columns: columns?.split(',').map((name) => name.trim()) };
}

export const chosenProblem = (): Source => ({
  problem: (problemButtons().find(({ checked }) => checked)?.value ?? 'burgers') as ProblemName,
  detail: byId<HTMLSelectElement>('detail').value as Detail,
});

/** Marks the data that is open. After a failure that is not what was last chosen. */
export function markSource(source: Source): void {
  const problem = 'problem' in source ? source.problem : undefined;
  for (const button of problemButtons()) button.checked = button.value === problem;
  byId('own').toggleAttribute('data-chosen', !problem);
  byId('detail-field').hidden = !problem;
}
