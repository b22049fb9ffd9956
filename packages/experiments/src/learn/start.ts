import { sameShape, showShape, sizeOf, type Shape } from '@pnode/engine';
import { DataError } from '@pnode/io';
import { readSeries } from '@pnode/io/node';
import type { FieldInfo } from '@pnode/model';

/** How far the spacing of a delay embedding's samples may be from that of the training data, as a fraction. */
const EVEN = 0.01;

const long = (shape: Shape): Shape => shape.filter((length) => length > 1);

/** The first snapshots of a file of time series, as many as a field needs for its state. Columns are matched by name. */
export async function readStart(
  path: string,
  { shape, channels, window, time }: FieldInfo,
): Promise<ArrayLike<number>> {
  const names = channels.map(({ name }) => name);
  const { runs } = await readSeries([path]);
  const [first] = runs;
  const found = [...(first.channels ?? []), ...Object.keys(first.mu)];
  const isNamed = first.channels && names.every((name) => found.includes(name));
  const [{ t, u, shape: own }] = isNamed ? (await readSeries([path], { columns: names })).runs : runs;
  // A bare vector is one snapshot.
  if (window === 1 && !first.channels?.[1] && u.length === sizeOf(shape)) return u;
  if (!sameShape(long(own.slice(1)), long(shape))) {
    throw new DataError(
      path,
      `its snapshots have the shape ${showShape(own.slice(1))}, but the model's have ${showShape(shape)}. ` +
        `Give a run of ${names.join(', ')}, laid out as the training data were.`,
    );
  }
  // A file without times counts its samples.
  const isEven =
    t.every((at, i) => at === i) ||
    t.subarray(1, window).every((at, i) => Math.abs(at - t[i] - time.step) <= EVEN * time.step);
  if (t.length < window || !isEven) {
    throw new DataError(
      path,
      `the model's state is made of delays, so it must begin with ${window} samples, ${time.step} apart.`,
    );
  }
  return u.subarray(0, window * sizeOf(shape));
}
