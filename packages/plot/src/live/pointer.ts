import type { Ruler } from '../axis.js';
import type { Layout } from './layout.js';
import type { Scene } from './scene.js';

export interface PointHandlers {
  /** Called with a place on the axes as it is pressed, dragged over, or reached with the arrow keys. */
  readonly onPoint?: (x: number, y: number) => void;
  /** Called with a place that is clicked, or confirmed with Enter or Space. */
  readonly onPick?: (x: number, y: number) => void;
}

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
/** The share of an axis that an arrow key moves over, and with Shift. */
const [STEP, LEAP] = [0.01, 0.1];

const clamp = (share: number): number => Math.max(0, Math.min(1, share));

const valueAt = ({ scale: { type, domain } }: Ruler, share: number): number =>
  type === 'log' ? domain[0] * (domain[1] / domain[0]) ** share : domain[0] + share * (domain[1] - domain[0]);

/** Lets the pointer and the keyboard choose a place on a chart. */
export function watchPointer(
  canvas: HTMLCanvasElement,
  current: () => { scene: Scene; layout: Layout } | undefined,
  { onPoint, onPick }: PointHandlers,
): void {
  // Kept here rather than read from the cursor, which may snap back to a node at each small step.
  let place: number[] | undefined;

  function report(handler: PointHandlers['onPoint'], { across, up }: Layout, shares: readonly number[]): void {
    place = shares.map(clamp);
    handler?.(valueAt(across, place[0]), valueAt(up, place[1]));
  }
  const sharesOf = ({ box }: Layout, x: number, y: number): number[] => [
    (x - box.left) / box.width,
    1 - (y - box.top) / box.height,
  ];
  function follow(handler: PointHandlers['onPoint'], { offsetX, offsetY }: MouseEvent): void {
    const layout = current()?.layout;
    if (layout) report(handler, layout, sharesOf(layout, offsetX, offsetY));
  }

  canvas.tabIndex = 0;
  canvas.setAttribute('role', 'application');
  Object.assign(canvas.style, { cursor: 'crosshair', touchAction: 'pan-y' });
  canvas.addEventListener('pointerdown', (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener(
    'pointermove',
    (event) => canvas.hasPointerCapture(event.pointerId) && follow(onPoint, event),
  );
  canvas.addEventListener('click', (event) => [onPoint, onPick].forEach((handler) => follow(handler, event)));
  canvas.addEventListener('blur', () => (place = undefined));
  canvas.addEventListener('keydown', (event) => {
    const [shown, arrow] = [current(), ARROWS[event.key]];
    if (!shown || !(arrow || (onPick && ['Enter', ' '].includes(event.key)))) return;
    event.preventDefault();
    const { scene, layout } = shown;
    const cursor = sharesOf(layout, layout.x(scene.cursor?.x ?? NaN), layout.y(scene.cursor?.y ?? NaN));
    const from = place ?? cursor.map((share) => (Number.isFinite(share) ? share : 0.5));
    const to = from.map((share, k) => share + (arrow?.[k] ?? 0) * (event.shiftKey ? LEAP : STEP));
    report(arrow ? onPoint : onPick, layout, to);
  });
}

const NEAR = 24;

/** The note of the point nearest to a place on the canvas, if one is near. */
export function noteNear({ series = [] }: Scene, layout: Layout, across: number, down: number): string {
  let [found, nearest] = ['', NEAR];
  for (const { x, y, notes = [] } of series) {
    notes.forEach((note, i) => {
      const distance = Math.hypot(layout.x(x[i]) - across, layout.y(y[i]) - down);
      if (distance < nearest) [found, nearest] = [note, distance];
    });
  }
  return found;
}
