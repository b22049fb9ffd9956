import { positioner, type Ruler } from '../axis.js';
import type { Pen } from '../pen.js';
import type { Layout } from './layout.js';
import { drawSeries } from './marks.js';
import { type Palette, rampOf } from './palette.js';
import type { Scene } from './scene.js';

/** An element with inline styles, so that a chart needs no style sheet. Strings become text, never markup. */
export function styled<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  style: string,
  ...children: readonly (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.style.cssText = style;
  element.append(...children);
  return element;
}

export const MUTED = 'opacity:.72;min-width:0;overflow:hidden;text-overflow:ellipsis;white-space:nowrap';
const [SWATCH_WIDTH, SWATCH_HEIGHT, BAR_WIDTH] = [18, 12, 150];

const entry = (swatch: HTMLElement, label: string): HTMLElement =>
  styled('span', 'display:flex;align-items:center;gap:6px;min-width:0', swatch, styled('span', MUTED, label));

function swatchOf(pen: Pen, hasBand: boolean, palette: Palette): HTMLElement {
  const canvas = styled('canvas', `flex:none;width:${SWATCH_WIDTH}px;height:${SWATCH_HEIGHT}px`);
  [canvas.width, canvas.height] = [3 * SWATCH_WIDTH, 3 * SWATCH_HEIGHT];
  const context = canvas.getContext('2d')!;
  context.scale(3, 3);
  const band = hasBand ? { low: [0, 0, 0], high: [1, 1, 1] } : undefined;
  const view = { x: (at: number) => at * SWATCH_WIDTH, y: (at: number) => at * SWATCH_HEIGHT };
  const small = { ...pen, color: palette.adapt(pen.color), radius: 4 };
  drawSeries(context, { x: [-1, 0.5, 2], y: [0.5, 0.5, 0.5], band }, small, view, palette.paper);
  return canvas;
}

function colorBar(scale: Ruler, colors: readonly string[]): HTMLElement {
  const stops = colors.filter((_, level) => level % 15 === 0).join();
  const bar = styled('span', `display:block;height:7px;border-radius:2px;background:linear-gradient(90deg,${stops})`);
  const place = positioner(scale, [0, BAR_WIDTH]);
  let free = -Infinity;
  const ticks = scale.ticks.flatMap((tick) => {
    const [label, at] = [scale.format(tick), place(tick)];
    if (at - 3 * label.length < free) return [];
    free = at + 3 * label.length + 6;
    const style = `position:absolute;left:${at}px;top:9px;translate:-50%;font-size:10px;line-height:12px;${MUTED}`;
    return styled('span', style, label);
  });
  const ruled = styled('span', `position:relative;flex:none;width:${BAR_WIDTH}px;margin-right:12px`, bar, ...ticks);
  const label = styled('span', MUTED, scale.label);
  return styled('span', 'display:flex;align-items:center;gap:14px;min-width:0;margin-bottom:8px', label, ruled);
}

/** A longer legend goes below its chart, so that charts side by side stay level. */
const MOST_ABOVE = 3;

/** Keeps a scene's colour bar and legend `above` and `below` its chart, and touches them only when they change. */
export function keyWriter(
  above: HTMLElement,
  below: HTMLElement,
): (scene: Scene, layout: Layout, palette: Palette) => void {
  let shown = '';
  return ({ series = [], ranges = [], color }, layout, palette) => {
    const listed = series.flatMap(({ label, band }, i) =>
      label === undefined ? [] : [{ label, pen: layout.pens[i], hasBand: band !== undefined }],
    );
    const shaded = ranges.flatMap(({ label }) => label ?? []);
    const wanted = JSON.stringify([listed, shaded, color, palette.isDark]);
    if (wanted === shown) return;
    shown = wanted;
    const shade = `flex:none;width:${SWATCH_WIDTH}px;height:${SWATCH_HEIGHT}px;background:currentColor;opacity:.1`;
    const entries = [
      ...listed.map(({ label, pen, hasBand }) => entry(swatchOf(pen, hasBand, palette), label)),
      ...shaded.map((label) => entry(styled('span', shade), label)),
    ];
    const bar = layout.color && colorBar(layout.color, rampOf(color?.scheme ?? 'viridis', palette).colors);
    const goesBelow = bar !== undefined || entries.length > MOST_ABOVE;
    above.replaceChildren(...(bar ? [bar] : goesBelow ? [] : entries));
    below.replaceChildren(...(goesBelow ? entries : []));
    below.style.marginTop = below.firstChild ? '6px' : '0';
  };
}
