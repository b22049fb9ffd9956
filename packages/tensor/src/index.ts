import './set-up.js';

export { applyGraph, type GraphFunction } from './apply.js';
export { bridgeOf, type BridgedDevice, type TensorBridge } from './bridge.js';
export { closureOf, type Argument, type Closure } from './closure.js';
export { compile, type CompileOptions } from './compile.js';
export { RecordingError } from './errors.js';
export { hostOperation, isTensor, readNow, tidyOperation, toTensor, type HostArray } from './host.js';
export { isTaping } from './internals.js';
export { finishLater, finishNow, type Job } from './job.js';
export { DEVICE_NAMES, openDevice, type DeviceName } from './open.js';
export { Recent } from './recent.js';
export { activeRecording, record, type ActiveRecording, type Recording } from './record.js';
export { tfjsDevice } from './replay/device.js';
export { clearCompiled, Runner, type Passes } from './runner.js';
export { stopGradient } from './stop-gradient.js';
export { patchNodeForTfjs, useBackend, type BackendName } from './use-backend.js';
