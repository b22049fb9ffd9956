import { DEFAULT_FILL, withConventions, type Attribute } from '../arrays/conventions.js';
import { packedStream, type Archive, type Variable } from '../arrays/variable.js';
import { headOf, textOf, type Source } from '../bytes/source.js';
import { arrayName, DataError } from '../error.js';
import { checkCount } from '../limits.js';
import { notOneArray } from '../matlab/mat.js';
import { findTimeName } from '../series/series.js';
import { datasetBytes, readSmall, REFERENCE, typeOf } from './dataset.js';
import { ELSEWHERE, mount, type Hdf5 } from './library.js';

const MATLAB_NUMBERS = /^(double|single|u?int\d+)$/;
/** Each failure leaves a little of the library's stack behind. */
const MOST_BROKEN_LINKS = 8;

/** The numeric datasets of an HDF5 file, by their paths. NetCDF-4 and MAT files of version 7.3 are such files. */
export function openHdf5(source: Source, hdf5: Hdf5): Archive {
  const [{ name, size }, { module: library }, withFile] = [source, hdf5, mount(hdf5, source)];
  const isMatlab = textOf(headOf(source, 6)) === 'MATLAB';
  const unreadable = new Map<string, DataError>();
  const elsewhere = (key: string): undefined => {
    unreadable.set(key, new DataError(arrayName(name, key), ELSEWHERE));
  };

  const attributeOf = (file: bigint, key: string, own: string): Attribute => {
    const fill = (to: bigint) => library.get_attribute_data(file, key, own, to);
    const value = readSmall(library, library.get_attribute_metadata(file, key, own), fill);
    return Array.isArray(value) ? (value as string[])[0] : value;
  };
  const variableOf = (file: bigint, key: string): Variable | undefined => {
    const metadata = library.get_dataset_metadata(file, key);
    const type = typeOf(metadata);
    if (isMatlab && metadata.type === REFERENCE) unreadable.set(key, notOneArray(name, key));
    if (!type || !metadata.shape) return undefined;
    if (metadata.virtual_sources) return elsewhere(key);
    const present = library.get_attribute_names(file, key);
    const attribute = (own: string): Attribute => {
      if (!present.includes(own)) {
        return own === '_FillValue' && type[0] === 'f' && present.includes('DIMENSION_LIST')
          ? [DEFAULT_FILL]
          : undefined;
      }
      return attributeOf(file, key, own);
    };
    const text = (own: string): string => [attribute(own)].find((value) => typeof value === 'string') ?? '';
    if (text('NAME').startsWith('This is a netCDF dimension but not')) return undefined;
    if (isMatlab && (!MATLAB_NUMBERS.test(text('MATLAB_class') || 'double') || attribute('MATLAB_empty')))
      return undefined;

    const bytes = datasetBytes(library, withFile, source, key, metadata);
    const stream = withConventions(packedStream(bytes, type, false, arrayName(name, key)), attribute);
    if (isMatlab) return { key, shape: metadata.shape.toReversed(), columnMajor: true, ...stream };
    const labels = present.includes('DIMENSION_LABELS') ? library.get_dimension_labels(file, key) : [];
    const scaleOf = (axis: number): string | undefined =>
      present.includes('DIMENSION_LIST') ? library.get_attached_scales(file, key, axis)[0]?.slice(1) : undefined;
    const dimensions = metadata.shape.map((_, axis) => scaleOf(axis) || labels[axis] || undefined);
    return { key, shape: metadata.shape, ...(dimensions.some(Boolean) && { dimensions }), ...stream };
  };

  // The library visits each group once, however the links run.
  const keys = withFile((file) => library.get_names(file, '/', true)).filter((key) => !key.startsWith('#'));
  checkCount(keys.length, name);
  let broken = 0;
  const datasets = new Set<string>();
  const variables = withFile((file) =>
    keys.flatMap((key) => {
      let kind: number;
      try {
        kind = library.get_type(file, key);
      } catch (error) {
        // A soft link that leads nowhere, or in a circle.
        if (String(error).includes('special link traversal failed') && ++broken <= MOST_BROKEN_LINKS) return [];
        throw error;
      }
      if (kind === library.H5G_UDLINK) elsewhere(key);
      if (kind !== library.H5G_DATASET) return [];
      datasets.add(key);
      return variableOf(file, key) ?? [];
    }),
  );
  const texts = (key: string): string[] | undefined => {
    if (!datasets.has(key)) return undefined;
    const value = withFile((file) =>
      readSmall(library, library.get_dataset_metadata(file, key), (to) =>
        library.get_dataset_data(file, key, null, null, null, to),
      ),
    );
    return Array.isArray(value) ? (value as string[]) : undefined;
  };
  const timeOf = (key: string) =>
    withFile((file) => {
      const own = findTimeName(library.get_attribute_names(file, key));
      const value = own === undefined ? undefined : attributeOf(file, key, own);
      return typeof value === 'string' ? [Number(value)] : value;
    });
  return { name, size, variables, unreadable, texts, ...(isMatlab ? { format: 'mat' } : { format: 'hdf5', timeOf }) };
}
