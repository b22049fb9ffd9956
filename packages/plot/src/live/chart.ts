import { checkKeys } from '../checks.js';
import { imagePainter } from './image.js';
import { keyWriter, MUTED, styled } from './key.js';
import { type Layout, layOut } from './layout.js';
import { paint } from './paint.js';
import { paletteOf } from './palette.js';
import { noteNear, type PointHandlers, watchPointer } from './pointer.js';
import type { Scene } from './scene.js';

export interface LiveChartOptions extends PointHandlers {
  /** What a screen reader says. Default: the labels of the axes. */
  readonly description?: string;
  /** The greatest height in pixels. A narrow chart is lower, and so may be one with an `aspect`. Default 240. */
  readonly height?: number;
}

export interface LiveChart {
  /** Shows a scene at once, and again whenever the width or the colour scheme changes. */
  draw(scene: Scene): void;
  /** Takes the chart out of the page. */
  dispose(): void;
}

const ROW = 'display:flex;justify-content:space-between;align-items:flex-start';
const NOTE =
  'position:absolute;display:none;pointer-events:none;z-index:1;padding:4px 8px;border-radius:6px;width:max-content;' +
  'max-width:60%;overflow-wrap:anywhere;background:#23272f;color:#fff;box-shadow:0 2px 8px #0004';

const write = (element: HTMLElement, text: string): void => {
  if (element.textContent !== text) element.textContent = text;
};

/** Adds a chart on canvas to `parent`, as wide as that, for figures that change at every frame. */
export function liveChart(parent: Element, options: LiveChartOptions = {}): LiveChart {
  checkKeys('liveChart', options, ['description', 'height', 'onPoint', 'onPick']);
  const { description, height: tallest = 240 } = options;
  const canvas = styled('canvas', `display:block;width:100%;height:${tallest}px;border-radius:4px`);
  const [up, across] = [
    styled('span', `${MUTED};max-width:100%`),
    styled('div', `${MUTED};height:16px;text-align:center`),
  ];
  const key = styled(
    'span',
    'display:flex;flex-wrap:wrap;justify-content:flex-end;gap:2px 14px;min-width:0;margin-left:auto',
  );
  const head = styled('div', `${ROW};flex-wrap:wrap;gap:2px 16px;min-height:24px`, up, key);
  const foot = styled('div', 'display:flex;flex-wrap:wrap;justify-content:center;gap:2px 14px');
  const note = styled('div', NOTE);
  const root = styled('div', 'position:relative;font-size:12px;line-height:16px', head, canvas, across, foot, note);
  canvas.setAttribute('role', 'img');
  parent.append(root);

  const [context, painter, writeKey] = [canvas.getContext('2d')!, imagePainter(), keyWriter(key, foot)];
  // Reading sizes and styles makes the browser lay the page out, so it is done only when they change.
  let [width, palette] = [root.clientWidth, paletteOf(root)];
  let scene: Scene | undefined;
  let layout: Layout | undefined;

  function redraw(): void {
    if (!scene || width === 0) return;
    layout = layOut(scene, width, Math.min(tallest, Math.max(220, width * (scene.aspect ? 1.1 : 0.75))));
    const [columns, rows] = [width, layout.height].map((length) => Math.round(length * devicePixelRatio));
    if (canvas.width !== columns || canvas.height !== rows) [canvas.width, canvas.height] = [columns, rows];
    canvas.style.height = `${layout.height}px`;
    context.setTransform(columns / width, 0, 0, rows / layout.height, 0, 0);
    context.clearRect(0, 0, width, layout.height);
    paint(context, scene, layout, palette, painter);

    const { left, width: inner } = layout.box;
    const spare = width - left - inner;
    across.style.margin = `0 ${spare}px 0 ${left}px`;
    head.style.margin = `0 ${spare - 12}px 0 ${spare - 12}px`;
    write(up, layout.up.label);
    write(across, layout.across.label);
    writeKey(scene, layout, palette);
    canvas.ariaLabel = description ?? `${layout.color?.label ?? layout.up.label} against ${layout.across.label}`;
  }

  function refresh(): void {
    [width, palette] = [root.clientWidth, paletteOf(root)];
    redraw();
  }
  // Drawing may change the height, which must not happen while sizes are being reported.
  const sizes = new ResizeObserver(() => root.clientWidth !== width && requestAnimationFrame(refresh));
  sizes.observe(root);
  const scheme = matchMedia('(prefers-color-scheme: dark)');
  scheme.addEventListener('change', refresh);

  if (options.onPoint || options.onPick) watchPointer(canvas, () => scene && layout && { scene, layout }, options);
  canvas.addEventListener('pointerleave', () => (note.style.display = 'none'));
  canvas.addEventListener('pointermove', ({ offsetX, offsetY }) => {
    const text = scene && layout ? noteNear(scene, layout, offsetX, offsetY) : '';
    write(note, text);
    note.style.display = text ? 'block' : 'none';
    if (!text) return;
    const [left, top] = [`${offsetX}px`, `${canvas.offsetTop + offsetY - 12}px`];
    Object.assign(note.style, { left, top, translate: `${(-100 * offsetX) / width}% -100%` });
  });

  return {
    draw(next) {
      scene = next;
      redraw();
    },
    dispose() {
      sizes.disconnect();
      scheme.removeEventListener('change', refresh);
      root.remove();
    },
  };
}
