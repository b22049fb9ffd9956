import { realpathSync } from 'node:fs';
import { basename, delimiter, dirname, relative, resolve, sep } from 'node:path';

function quote(word: string): string {
  if (process.platform === 'win32') return /^[\w.:=\\/-]+$/.test(word) ? word : `"${word}"`;
  return /^[\w.:=/@+-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/** A path that holds in the user's shell. `npm start` runs in the package's folder, wherever it was typed. */
function fromShell(path: string): string {
  const [whole, short] = [resolve(path), relative('.', path)];
  const hasMoved = resolve(process.env.INIT_CWD ?? '.') !== process.cwd();
  return hasMoved || /^(\.\.|-)/.test(short) ? whole : short;
}

/** How the user's shell can start this program. A package manager adds its `.bin` folders to PATH only for a while. */
function launcher(): string[] {
  const script = process.argv[1];
  const isOnPath = process.env.PATH?.split(delimiter).includes(dirname(script)) && !script.includes(`${sep}.bin${sep}`);
  return isOnPath && basename(script) === 'pnode' ? ['pnode'] : ['node', fromShell(realpathSync(script))];
}

/** A command that can be pasted as it is, to predict from the model in `file`. */
export function predictCommand(file: string, mu: Readonly<Record<string, number>>): string {
  const values = Object.entries(mu).flatMap(([name, value]) => ['--set', `${name}=${value}`]);
  return [...launcher(), 'predict', fromShell(file), ...values, '--out', 'prediction.npz'].map(quote).join(' ');
}
