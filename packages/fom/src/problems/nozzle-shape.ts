export const GAMMA = 1.3;
export const GAS_CONSTANT = 355.4;
export const TOTAL_TEMPERATURE = 300;
const TOTAL_PRESSURE = 1e6;
const THROAT_MACH = 2;
const SHOCK = 0.85;

/**
 * The not-a-knot cubic spline through (0, 0.2), (¼, 1.05·throat), (½, throat) and their mirror images. Each half is one
 * cubic, which by symmetry is level at the throat.
 */
export function nozzleArea(x: number, throat: number): number {
  const distance = 4 * Math.abs(x - 0.5);
  const [near, far] = [0.05 * throat, 0.2 - throat];
  return throat + distance ** 2 * (2 * near - far / 4 + distance * (far / 4 - near));
}

/** Total over static temperature. */
const heating = (mach: number) => 1 + ((GAMMA - 1) * mach * mach) / 2;

/** Mass flow per area and total pressure, but for a constant factor. It is largest at Mach 1. */
const flow = (mach: number) => mach * heating(mach) ** (-(GAMMA + 1) / (2 * (GAMMA - 1)));

/** The Mach number between 1 and `limit` that has this flow, by bisection; NaN if the nozzle chokes. */
function machOf(target: number, limit: number): number {
  if (!(target > 0 && target <= flow(1))) return NaN;
  let [more, less] = [1, limit];
  for (let middle = (more + less) / 2; middle !== more && middle !== less; middle = (more + less) / 2) {
    if (flow(middle) > target) more = middle;
    else less = middle;
  }
  return more;
}

/** The steady flow at `x`: isentropic and supersonic up to a normal shock, and isentropic and subsonic after it. */
export function steadyFlow(x: number, throat: number): [density: number, velocity: number, pressure: number] {
  const upstream = flow(THROAT_MACH) * throat;
  const supersonic = machOf(upstream / nozzleArea(Math.min(x, SHOCK), throat), 100);
  let [mach, total] = [supersonic, TOTAL_PRESSURE];
  if (x >= SHOCK) {
    const behind = Math.sqrt(heating(supersonic) / (GAMMA * supersonic ** 2 - (GAMMA - 1) / 2));
    const downstream = flow(behind) * nozzleArea(SHOCK, throat);
    mach = machOf(downstream / nozzleArea(x, throat), 0);
    total *= upstream / downstream;
  }
  const pressure = total * heating(mach) ** (-GAMMA / (GAMMA - 1));
  const density = (pressure * heating(mach)) / (GAS_CONSTANT * TOTAL_TEMPERATURE);
  return [density, mach * Math.sqrt((GAMMA * pressure) / density), pressure];
}
