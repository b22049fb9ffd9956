"""Times one method of SciPy's solve_ivp on one problem. src/solve/job.ts describes the argument and the output."""

import functools
import json
import math
import sys
import time

from scipy.integrate import solve_ivp

MOON = 0.012277471


# Plain floats are quicker than NumPy's scalars at these sizes, hence tolist().
def lotka_volterra(t, y):
    prey, predator = y.tolist()
    return [1.5 * prey - prey * predator, prey * predator - 3 * predator]


def lorenz(t, state):
    x, y, z = state.tolist()
    return [10 * (y - x), x * (28 - z) - y, x * y - 8 / 3 * z]


def arenstorf(t, state):
    x, y, u, v = state.tolist()
    earth = (1 - MOON) / math.hypot(x + MOON, y) ** 3
    moon = MOON / math.hypot(x - 1 + MOON, y) ** 3
    return [u, v, x + 2 * v - earth * (x + MOON) - moon * (x - 1 + MOON), y - 2 * u - (earth + moon) * y]


def van_der_pol(t, y):
    x, v = y.tolist()
    return [v, 1000 * (1 - x * x) * v - x]


def rober(t, y):
    a, b, c = y.tolist()
    first, last = -0.04 * a + 1e4 * b * c, 3e7 * b * b
    return [first, -first - last, last]


def hires(t, y):
    a, b, c, d, e, f, g, h = y.tolist()
    bound = 280 * f * h
    return [
        -1.71 * a + 0.43 * b + 8.32 * c + 0.0007,
        1.71 * a - 8.75 * b,
        -10.03 * c + 0.43 * d + 0.035 * e,
        8.32 * b + 1.71 * c - 1.12 * d,
        -1.745 * e + 0.43 * f + 0.43 * g,
        -bound + 0.69 * d + 1.71 * e - 0.43 * f + 0.69 * g,
        bound - 1.81 * g,
        1.81 * g - bound,
    ]


FIELDS = {f.__name__.replace("_", "-"): f for f in (lotka_volterra, lorenz, arenstorf, van_der_pol, rober, hires)}


def main(job):
    def run(tolerance):
        field, span = FIELDS[job["problem"]], (0, job["end"])
        return solve_ivp(field, span, job["y0"], method=job["solver"], rtol=tolerance, atol=tolerance * job["floor"])

    @functools.cache
    def error_at(tolerance):
        result = run(tolerance)
        if not result.success:
            return math.inf
        return max(abs(y - exact) / (abs(exact) + job["floor"]) for y, exact in zip(result.y[:, -1], job["reference"]))

    def best_time(tolerance):
        times = []
        while len(times) < 3 or sum(times) < 0.3:
            start = time.process_time()
            run(tolerance)
            times.append(time.process_time() - start)
        return 1000 * min(times)

    def timing(error):
        tolerances = job["tolerances"]
        for i in range(len(tolerances) - 2):
            if all(error_at(tolerance) <= error for tolerance in tolerances[i : i + 3]):
                return best_time(tolerances[i])
        return None

    print(json.dumps([timing(error) for error in job["errors"]]))


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
