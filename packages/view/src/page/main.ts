// The script of every page, which node/bundle.ts bundles with all that it imports.
import { loadModel } from '@pnode/model';
import { liveChart } from '@pnode/plot/live';
import { h } from '../dom.js';
import { messageOf } from '../shell.js';
import { mountViewer } from '../viewer.js';
import { mountComparison } from './comparison.js';
import type { LiveBlock } from './content.js';
import { unpack } from './pack.js';

async function mount(slot: Element, block: LiveBlock): Promise<void> {
  if (block.kind === 'viewer') return mountViewer(slot, await loadModel(block.model), block.options).ready;
  if (block.kind === 'comparison') return mountComparison(slot, block.comparison);
  const cards = block.charts.map(({ title }) => h('div', 'pn-card pn-padded', h('h3', 'pn-heading pn-clip', title)));
  slot.append(h('div', 'pn-cards', ...cards));
  block.charts.forEach(({ scene }, k) => liveChart(cards[k]).draw(scene));
}

/** Draws each block into its slot. One that fails says why, and the rest are still drawn. */
export async function start(packed: ArrayBuffer): Promise<void> {
  const slots = document.querySelectorAll('.pn-slot');
  const drawn = (unpack(packed) as LiveBlock[]).map((block, k) => {
    slots[k].replaceChildren();
    return mount(slots[k], block).catch((error) => slots[k].replaceChildren(h('p', 'pn-bad', messageOf(error))));
  });
  await Promise.all(drawn);
  document.body.ariaBusy = 'false';
}
