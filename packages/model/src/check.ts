import { graph } from '@pnode/engine';
import { ModelFileError } from './error.js';
import { firstNotFinite } from './finite.js';
import { checkCosts, checkSolverCost, MOST_MEMBERS, MOST_PARAMETERS } from './limits.js';
import { checkGeometry } from './stored-geometry.js';
import { checkSignature } from './stored-graph.js';
import { latentSizeOf, membersOf, type Member, type Surrogate, type SurrogateInfo } from './surrogate.js';

function checkMember(info: SurrogateInfo, member: Member): void {
  const { graphs, solver } = member;
  const [snapshot, latent] = [
    [1, ...info.shape],
    [1, latentSizeOf(member)],
  ];
  const mu = info.parameters.length > 0 ? [[1, info.parameters.length]] : [];
  checkSignature('encoder', graphs.encoder, [snapshot, ...(graphs.encoder.inputs.length > 1 ? mu : [])], latent);
  checkSignature('field', graphs.field, [latent, ...mu], latent);
  checkSignature('decoder', graphs.decoder, [latent], snapshot);
  if (graphs.initial) checkSignature('initial', graphs.initial, mu, snapshot);
  checkCosts(Object.values(graphs));
  checkSolverCost(member);
  // Prediction decodes many times as one batch, which not every graph allows.
  graph.mapRows([graphs.decoder.output], new Map([[graphs.decoder.inputs[0], graph.variable([2, ...latent])]]));
  if (!('steps' in solver.stepping || solver.method.error)) throw new ModelFileError('its solver cannot adapt');
}

function checkInfo({ parameters, channels, shape, geometry, band, report, errors }: SurrogateInfo): void {
  if (channels.length !== shape.at(-1)) throw new ModelFileError('its channels do not match its snapshots');
  if (parameters.length > MOST_PARAMETERS)
    throw new ModelFileError(`it has ${parameters.length} parameters, which is past the limit of ${MOST_PARAMETERS}`);
  if (new Set(parameters.map(({ name }) => name)).size < parameters.length)
    throw new ModelFileError('two of its parameters have the same name');
  for (const { name, range, log } of parameters) {
    if (range[0] > range[1] || (log && range[0] <= 0))
      throw new ModelFileError(
        `its ${log ? 'logarithmic ' : ''}parameter "${name}" cannot range from ${range.join(' to ')}`,
      );
  }
  if (geometry) checkGeometry(geometry, shape);
  if (
    band &&
    (band.channels.length !== channels.length || band.centres.some((own) => own.length !== parameters.length))
  )
    throw new ModelFileError('its error band does not match its channels and parameters');
  if (report && report.runs.length !== errors.length) throw new ModelFileError('its report does not match its runs');
}

/** Throws unless the parts of a surrogate fit one another and all its numbers are finite. */
export function checkSurrogate(surrogate: Surrogate): void {
  const members = membersOf(surrogate);
  if (members.length > MOST_MEMBERS)
    throw new ModelFileError(`it has ${members.length} members, which is past the limit of ${MOST_MEMBERS}`);
  for (const member of members) checkMember(surrogate.info, member);
  checkInfo(surrogate.info);
  // Members may share their largest arrays, and each is scanned once.
  const named = members.flatMap(({ weights }) => [...weights].map(([name, { values }]) => [values, name] as const));
  for (const [values, name] of new Map(named).set(surrogate.times, 'times')) {
    if (firstNotFinite(values) >= 0) throw new ModelFileError(`its array "${name}" holds a NaN or an infinity`);
  }
}
