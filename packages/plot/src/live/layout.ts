import { positioner, type Ruler, ruler } from '../axis.js';
import { checkKeys } from '../checks.js';
import { textWidth } from '../figure.js';
import type { View } from '../frame.js';
import { choosePen, type Pen } from '../pen.js';
import { type Scene, SCENE_KEYS } from './scene.js';

/** A scene with its sizes, scales and pens decided. Lengths are CSS pixels. */
export interface Layout extends View {
  readonly width: number;
  readonly height: number;
  readonly across: Ruler;
  readonly up: Ruler;
  readonly color?: Ruler;
  readonly pens: readonly Pen[];
}

const [TOP, RIGHT, BOTTOM, LEAST_LEFT] = [8, 12, 24, 40];

export function layOut(scene: Scene, width: number, tallest: number): Layout {
  checkKeys('liveChart: the scene', scene, SCENE_KEYS);
  const { series = [], aspect } = scene;
  const pens = series.map((one, i) => {
    const { opacity: _opacity, shades: _shades, notes: _notes, ...plain } = one;
    return choosePen(`liveChart: series[${i}]`, plain, i, 'solid');
  });
  const heights = series.flatMap(({ y, band }) => (band ? [y, band.low, band.high] : [y]));
  const fitted = (room: number): number =>
    Math.round(Math.min(tallest - TOP - BOTTOM, aspect ? room / aspect : Infinity));
  const up = ruler('liveChart: y', scene.y, heights, Math.max(3, fitted(width - LEAST_LEFT) / 55));
  const margin = Math.max(LEAST_LEFT, ...up.ticks.map((tick) => 0.9 * textWidth(up.format(tick)) + 8));
  const room = Math.max(10, Math.floor(width - margin - RIGHT));
  const height = Math.max(10, fitted(room));
  const inner = aspect ? Math.min(room, Math.round(height * aspect)) : room;
  const box = { left: Math.round(margin + (room - inner) / 2), top: TOP, width: inner, height };
  const positions = series.map(({ x }) => x);
  const across = ruler('liveChart: x', scene.x, positions, Math.max(3, inner / 90));
  const { scheme: _, ...color } = scene.color ?? {};
  return {
    width,
    height: TOP + height + BOTTOM,
    box,
    across,
    up,
    color: scene.color && ruler('liveChart: color', color, [], 3),
    pens,
    x: positioner(across, [box.left, box.left + inner]),
    y: positioner(up, [TOP + height, TOP]),
  };
}
