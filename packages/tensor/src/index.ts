export { RecordingError } from './errors.js';
export { activeRecording, record, type ActiveRecording, type Recording } from './record.js';
export { stopGradient } from './stop-gradient.js';
