import { positioner } from '../axis.js';
import type { ImagePainter } from './image.js';
import type { Layout } from './layout.js';
import { drawSeries } from './marks.js';
import { LEVELS, type Palette, rampOf } from './palette.js';
import type { Scene } from './scene.js';

type Context = CanvasRenderingContext2D;

function drawAxes(context: Context, { box, across, up, x, y, width }: Layout, palette: Palette): void {
  const bottom = box.top + box.height;
  context.save();
  context.fillStyle = palette.ink;
  context.globalAlpha = 0.08;
  for (const tick of across.ticks) context.fillRect(Math.round(x(tick)), box.top, 1, box.height);
  for (const tick of up.ticks) context.fillRect(box.left, Math.round(y(tick)), box.width, 1);
  context.globalAlpha = 0.3;
  context.fillRect(box.left, bottom, box.width, 1);
  for (const tick of across.ticks) context.fillRect(Math.round(x(tick)), bottom + 1, 1, 4);

  context.globalAlpha = 0.68;
  context.font = `11px ${palette.font}`;
  let free = 0;
  for (const tick of across.ticks) {
    const label = across.format(tick);
    const length = context.measureText(label).width;
    const left = Math.min(x(tick) - length / 2, width - length);
    if (left < free) continue;
    context.fillText(label, left, bottom + 18);
    free = left + length + 8;
  }
  context.textAlign = 'right';
  for (const tick of up.ticks) context.fillText(up.format(tick), box.left - 7, y(tick) + 4);
  context.restore();
}

/** Over a map it is white in a dark edge, which shows on any colour. */
function drawCursor(context: Context, { cursor, image }: Scene, { box, x, y }: Layout, { ink }: Palette): void {
  if (!cursor) return;
  const [across, down] = [x(cursor.x ?? NaN), y(cursor.y ?? NaN)];
  const isRing = Number.isFinite(across + down);
  context.beginPath();
  if (isRing) context.arc(across, down, 6, 0, 2 * Math.PI);
  else if (Number.isFinite(across))
    for (const end of [0, box.height]) context.lineTo(Math.round(across) + 0.5, box.top + end);
  else for (const end of [0, box.width]) context.lineTo(box.left + end, Math.round(down) + 0.5);
  const strokes = image ? ['#0007', '#fff'] : [ink];
  context.globalAlpha = image || isRing ? 1 : 0.35;
  strokes.forEach((color, k) => {
    [context.strokeStyle, context.lineWidth] = [color, (isRing ? 1.75 : 1) + 2 * (strokes.length - 1 - k)];
    context.stroke();
  });
}

export function paint(context: Context, scene: Scene, layout: Layout, palette: Palette, painter: ImagePainter): void {
  const { box, pens } = layout;
  const { series = [], ranges = [], image } = scene;
  drawAxes(context, layout, palette);
  context.save();
  context.beginPath();
  context.rect(box.left, box.top, box.width, box.height);
  context.clip();

  context.fillStyle = palette.ink;
  context.globalAlpha = 0.06;
  for (const { from, to } of ranges)
    context.fillRect(layout.x(from), box.top, layout.x(to) - layout.x(from), box.height);
  context.globalAlpha = 1;

  let shade: ((value: number) => string) | undefined;
  if (layout.color) {
    const [ramp, level] = [rampOf(scene.color?.scheme ?? 'viridis', palette), positioner(layout.color, [0, LEVELS])];
    shade = (value) => ramp.colors[Math.max(0, Math.min(LEVELS - 1, Math.floor(level(value)) || 0))];
    if (image) {
      const levels = new Float32Array(image.values.length);
      for (let i = 0; i < levels.length; i++) levels[i] = level(image.values[i]);
      context.drawImage(painter(image.sampling, levels, ramp), box.left, box.top, box.width, box.height);
    }
  }
  series.forEach((one, i) => {
    const pen = { ...pens[i], color: palette.adapt(pens[i].color) };
    drawSeries(context, one, pen, layout, one.shades ? '#8c8c8c' : palette.paper, shade);
  });
  drawCursor(context, scene, layout, palette);
  context.restore();
}
