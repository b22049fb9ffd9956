export { readBytes, writeBytes } from './bytes.js';
export { readParameterTable, readRun, writeParameterTable, writeRun } from './files.js';
export { openRuns, readRuns } from './folder.js';
export { readSeries } from './series.js';
export { surveyData, type Survey } from './survey.js';
