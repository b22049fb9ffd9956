import { statSync } from 'node:fs';
import { writeBytes } from '@pnode/io/node';

/** Where the report of a saved model goes: `model.report.html` beside `model.pnode`. */
const reportPathOf = (modelFile: string): string => `${modelFile.replace(/\.pnode$/, '')}.report.html`;

/** Writes a page beside a saved model, and gives its path. Nothing can lie beside a pipe or a device. */
export async function saveReport(modelFile: string, page: string): Promise<string | undefined> {
  if (!statSync(modelFile).isFile()) return undefined;
  await writeBytes(reportPathOf(modelFile), Buffer.from(page));
  return reportPathOf(modelFile);
}
