import { parseRequest } from './jobs.js';
import { runJobs } from './run.js';

try {
  const { page, failures } = await runJobs(parseRequest(process.argv.slice(2)), console.error);
  console.log(`Saved ${page}`);
  if (failures > 0) throw new Error(`${failures} of the fits failed. The same command tries those again.`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
