import { bytesOf, type Values } from '../arrays/items.js';
import { interleave, permute } from '../arrays/permute.js';
import { joinBytes } from '../bytes/source.js';
import { DataError } from '../error.js';
import type { Axis, Grid, Mesh } from '../geometry.js';
import { checkRun, type Run } from '../run.js';
import type { NamedBytes } from '../set.js';
import { bandName, channelsOf } from '../table/titles.js';

type Items = Values | Int32Array | Uint8Array;
/** The XML of an array whose values are appended. */
type AddArray = (name: string, values: Items, components?: number) => string;

interface Dataset {
  readonly type: string;
  readonly ending: string;
  /** The element around the sections of data. */
  readonly wrap: (data: string, add: AddArray) => string;
  /** Puts one channel's values in VTK's order. */
  readonly arrange?: (values: Values) => Values;
}

const [VERTEX, CONVEX_POINT_SET, POLYHEDRON] = [1, 41, 42];

/** Text as the value of an attribute. XML has no way to write a control character. */
const escape = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[&<>"']/g, (own) => `&#${own.charCodeAt(0)};`);

const opening = (type: string): string =>
  `<?xml version="1.0"?>\n<VTKFile type="${type}" version="1.0" byte_order="LittleEndian" header_type="UInt64">\n`;

function meshDataset({ points, dimension, cells }: Mesh): Dataset {
  const count = points.length / dimension;
  const padded = new Float64Array(3 * count).map((_, i) =>
    i % 3 < dimension ? points[Math.floor(i / 3) * dimension + (i % 3)] : 0,
  );
  // ParaView draws no point that is in no cell.
  const { connectivity, offsets, types } = cells ?? {
    connectivity: new Int32Array(count).map((_, i) => i),
    offsets: new Int32Array(count).map((_, i) => i + 1),
    types: new Int32Array(count).fill(VERTEX),
  };
  // A polyhedron needs its faces, which a mesh does not keep.
  const kinds = Uint8Array.from(types, (own) => (own === POLYHEDRON ? CONVEX_POINT_SET : own));
  return {
    type: 'UnstructuredGrid',
    ending: 'vtu',
    wrap: (data, add) =>
      `<UnstructuredGrid>\n<Piece NumberOfPoints="${count}" NumberOfCells="${kinds.length}">\n${data}` +
      `<Points>\n${add('Points', padded, 3)}</Points>\n` +
      `<Cells>\n${add('connectivity', connectivity)}${add('offsets', offsets)}${add('types', kinds)}</Cells>\n` +
      '</Piece>\n</UnstructuredGrid>\n',
  };
}

function gridDataset({ axes }: Grid): Dataset {
  // Axes called x, y and z go where their names say. Others go by position, the last to x.
  const named = axes.map(({ name }) => ['x', 'y', 'z'].indexOf(name.toLowerCase()));
  const places = named.includes(-1) || new Set(named).size < named.length ? [...axes.keys()].toReversed() : named;
  const order = [...axes.keys()].toSorted((a, b) => places[b] - places[a]);
  const lengths = axes.map(({ values }) => values.length);
  const arrange = (values: Values) => permute(values, lengths, order);
  const lines = [0, 1, 2].map((place) => axes[places.indexOf(place)]?.values ?? Float64Array.of(0));
  const extent = lines.map(({ length }) => `0 ${length - 1}`).join(' ');
  const steps = lines.map((own) => (own.length > 1 ? (own.at(-1)! - own[0]) / (own.length - 1) : 1));
  const isEven = lines.every((own, axis) =>
    own.every((at, i) => Math.abs(at - own[0] - i * steps[axis]) < 1e-6 * steps[axis]),
  );
  const type = isEven ? 'ImageData' : 'RectilinearGrid';
  const placing = isEven ? ` Origin="${lines.map(([first]) => first).join(' ')}" Spacing="${steps.join(' ')}"` : '';
  return {
    type,
    ending: isEven ? 'vti' : 'vtr',
    arrange,
    wrap: (data, add) =>
      `<${type} WholeExtent="${extent}"${placing}>\n<Piece Extent="${extent}">\n${data}` +
      (isEven ? '' : `<Coordinates>\n${lines.map((own, axis) => add('xyz'[axis], own)).join('')}</Coordinates>\n`) +
      `</Piece>\n</${type}>\n`,
  };
}

function encodeStep(dataset: Dataset, section: string, fields: readonly (readonly [string, Values])[]): Uint8Array {
  const appended: Uint8Array[] = [];
  let offset = 0;
  const add: AddArray = (name, values, components = 1) => {
    const type =
      values instanceof Uint8Array
        ? 'UInt8'
        : values instanceof Int32Array
          ? 'Int32'
          : `Float${8 * values.BYTES_PER_ELEMENT}`;
    const xml = `<DataArray type="${type}" Name="${escape(name)}" NumberOfComponents="${components}" format="appended" offset="${offset}"/>\n`;
    appended.push(bytesOf(BigUint64Array.of(BigInt(values.byteLength))), bytesOf(values));
    offset += 8 + values.byteLength;
    return xml;
  };
  const arrays = fields.map(([name, values]) => add(name, dataset.arrange?.(values) ?? values)).join('');
  const body = dataset.wrap(`<${section} Scalars="${escape(fields[0][0])}">\n${arrays}</${section}>\n`, add);
  const encoder = new TextEncoder();
  const head = encoder.encode(`${opening(dataset.type)}${body}<AppendedData encoding="raw">\n_`);
  return joinBytes([head, ...appended, encoder.encode('\n</AppendedData>\n</VTKFile>\n')]);
}

/**
 * Checks a run and gives, one by one, the files that ParaView opens it from: one in `folder` for each time, and last
 * the `.pvd` that lists them, under `name`. An even grid makes `.vti` files, an uneven one `.vtr`, and a mesh `.vtu`.
 * Each channel is an array, and so is its band. Without a geometry, cells are 1 apart.
 */
export function* encodeVtk(
  run: Run,
  name = 'run.pvd',
  folder = name.replace(/^.*[\\/]|\.pvd$/gi, ''),
): Generator<NamedBytes> {
  checkRun(run, name);
  const { t, u, band, shape } = run;
  if (shape.length === 2)
    throw new DataError(name, 'the states of an ODE have no place in space. Write a .csv or an .npz.');
  const counted = (length: number): Axis => ({ name: '', values: new Float64Array(length).map((_, i) => i) });
  const geometry = run.geometry ?? { kind: 'grid', axes: shape.slice(1, -1).map(counted) };
  const dataset = geometry.kind === 'grid' ? gridDataset(geometry) : meshDataset(geometry);
  const section = geometry.kind === 'mesh' && geometry.at === 'cells' ? 'CellData' : 'PointData';
  const [channels, size] = [channelsOf(run), u.length / t.length];
  const fieldsOf = (all: Values, names: readonly string[], n: number) =>
    names.map((own, first) => {
      const values = all.subarray(n * size, (n + 1) * size);
      return [own, interleave([{ values, channels: names.length, first, width: 1 }])] as const;
    });

  let entries = '';
  for (const [n, time] of t.entries()) {
    const file = `${folder}/${String(n).padStart(String(t.length - 1).length, '0')}.${dataset.ending}`;
    const fields = [...fieldsOf(u, channels, n), ...(band ? fieldsOf(band, channels.map(bandName), n) : [])];
    entries += `<DataSet timestep="${time}" file="${escape(file)}"/>\n`;
    yield { name: file, bytes: encodeStep(dataset, section, fields) };
  }
  yield {
    name,
    bytes: new TextEncoder().encode(`${opening('Collection')}<Collection>\n${entries}</Collection>\n</VTKFile>\n`),
  };
}
