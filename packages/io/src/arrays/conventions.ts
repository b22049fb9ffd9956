import type { Values } from './items.js';
import type { Stream, Variable } from './variable.js';

/** An attribute's text or numbers. */
export type Attribute = string | ArrayLike<number> | undefined;

/** What NetCDF leaves in floats that were never written. */
export const DEFAULT_FILL = 1.875 * 2 ** 122;

/**
 * Applies the attributes of the NetCDF and CF conventions: `units`, `scale_factor` and `add_offset`, and `_FillValue`
 * and `missing_value`, which become NaN.
 */
export function withConventions(
  stream: Stream,
  attribute: (name: string) => Attribute,
): Stream & Pick<Variable, 'unit'> {
  const numbers = (name: string): number[] => {
    const own = attribute(name);
    return typeof own === 'object' ? Array.from(own).slice(0, 8) : [];
  };
  const text = [attribute('units'), attribute('unit')].find((own) => typeof own === 'string');
  const unit = text?.trim() || undefined;
  const [[scale = 1], [offset = 0]] = [numbers('scale_factor'), numbers('add_offset')];
  const fills = [...numbers('_FillValue'), ...numbers('missing_value')]
    .filter((fill) => !Number.isNaN(fill))
    .map((fill) => (stream.single ? Math.fround(fill) : fill));
  if (scale === 1 && offset === 0 && fills.length === 0) return { ...stream, unit };

  const convert = (values: Values): Values => {
    for (const fill of fills) for (let i = 0; i < values.length; i++) if (values[i] === fill) values[i] = NaN;
    if (scale !== 1 || offset !== 0) for (let i = 0; i < values.length; i++) values[i] = values[i] * scale + offset;
    return values;
  };
  const { single, open, read } = stream;
  return {
    single,
    unit,
    read: read && ((start, count) => convert(read(start, count))),
    open() {
      const next = open();
      return (count) => convert(next(count));
    },
  };
}
