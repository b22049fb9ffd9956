import { SaxesParser } from 'saxes';
import type { Source } from '../bytes/source.js';
import { DataError } from '../error.js';
import { LIMITS } from '../limits.js';

export interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: Element[];
  text: string;
}

/** A VTK XML file. Its appended data, which need not be text, start at byte `appended` of `source`. */
export interface VtkFile {
  readonly source: Source;
  readonly root: Element;
  readonly appended: number;
}

const MARK = '<AppendedData';
const STEP = 2 ** 16;
/** VTK's own elements nest eight deep. */
const DEEPEST = 32;

export const childrenOf = (parent: Element | undefined, name: string): Element[] =>
  parent?.children.filter((child) => child.name === name) ?? [];

/** Parses a file up to its appended data. The parser expands no entity that a file declares, and fetches nothing. */
export function parseVtk(source: Source): VtkFile {
  const { name, size } = source;
  const refuse = (problem: string, cause?: unknown) => new DataError(name, problem, { cause });
  const open: Element[] = [{ name: '', attributes: {}, children: [], text: '' }];
  let count = 0;
  const parser = new SaxesParser();
  parser.on('opentag', ({ name: tag, attributes }) => {
    if (++count > LIMITS.xmlElements || open.length > DEEPEST) {
      throw refuse(`its XML is over the limit of ${LIMITS.xmlElements} elements, ${DEEPEST} deep.`);
    }
    const element = { name: tag, attributes, children: [], text: '' };
    open.at(-1)!.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', (text) => (open.at(-1)!.text += text));
  parser.on('error', (cause) => {
    throw refuse(
      `this is not VTK's XML format, or it is damaged at line ${parser.line}. Save it as .vtu, .vti or .vtr.`,
      cause,
    );
  });

  const [decoder, bytewise] = [new TextDecoder(), new TextDecoder('latin1')];
  let appended = size;
  for (let at = 0; at < size && appended === size; at += STEP) {
    if (at > LIMITS.xmlBytes)
      throw refuse(`its XML is over the limit of ${LIMITS.xmlBytes} bytes. Save its data appended.`);
    // The overlap holds a tag that starts within the step, and the underscore that follows it.
    const bytes = source.read(at, Math.min(STEP + 1024, size - at));
    const text = bytewise.decode(bytes);
    const mark = text.indexOf(MARK);
    const end = mark >= 0 && mark < STEP ? text.indexOf('_', mark) : -1;
    if (end >= 0) appended = at + end + 1;
    parser.write(decoder.decode(bytes.subarray(0, end >= 0 ? end : STEP), { stream: true }));
  }
  if (appended === size) parser.close();
  const [root] = childrenOf(open[0], 'VTKFile');
  if (!root) throw refuse('this is XML, but not a VTK file.');
  return { source, root, appended };
}
