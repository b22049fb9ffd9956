"""Times the flame or the nozzle in NumPy and SciPy: scipy_fom.py flame|nozzle REPEATS DEGREE.

Each implicit step starts from the polynomial of DEGREE through the last steps; 0 is the last state itself. Prints, as
JSON, each repeat's CPU seconds and the norm of each channel of the last snapshot.
"""

import json
import math
import sys
import time

import numpy as np
from scipy import sparse
from scipy.interpolate import CubicSpline
from scipy.linalg.lapack import dgbtrf, dgbtrs
from scipy.optimize import brentq
from scipy.sparse.linalg import splu

STEPS = 600
TOLERANCE = 1e-12


def extrapolate(history, n, degree):
    count = min(n, degree + 1)
    weights = [(-1) ** (k + 1) * math.comb(count, k) for k in range(count, 0, -1)]
    return np.dot(weights, history[n - count : n])


def flame(degree, a=2.3375e12, e=5625.5, nx=64, ny=32, dt=1e-4):
    """The channels are linear in a passive scalar m and the water made, s. Their shared matrix is factored once."""
    dx, dy = 1.8 / nx, 0.9 / (ny - 1)
    west, east, north = 2 / dx**2 + 25 / dx, 2 / dx**2 - 25 / dx, 2 / dy**2
    along_x = sparse.diags([west, -4 / dx**2, east], [-1, 0, 1], (nx, nx), format="lil")
    along_x[-1, -2] += east
    along_y = sparse.diags([north, -2 * north, north], [-1, 0, 1], (ny, ny), format="lil")
    along_y[0, 1] = along_y[-1, -2] = 2 * north
    transport = sparse.kronsum(along_x, along_y, format="csc")
    inflow = np.zeros((ny, nx))
    inflow[[ny - 1 <= 3 * j <= 2 * (ny - 1) for j in range(ny)], 0] = west
    inflow = inflow.ravel()
    factor = 36 * a * (1.39e-3 / 2.016) ** 2 / 31.9

    m, s = np.zeros((2, STEPS + 1, nx * ny))
    for n in range(1, STEPS + 1):
        if n <= 2:
            gamma = dt if n == 1 else 2 * dt / 3
            matrix = sparse.identity(nx * ny, format="csc") - gamma * transport
            solve = splu(matrix, permc_spec="MMD_AT_PLUS_A", diag_pivot_thresh=0, options={"SymmetricMode": True}).solve
        base_m, base_s = (w[0] if n == 1 else (4 * w[n - 1] - w[n - 2]) / 3 for w in (m, s))
        m[n] = solve(base_m + gamma * inflow)
        heat, fuel, air = 300 + 650 * m[n], 0.0282 * m[n], 0.2259 * m[n]
        water, change = extrapolate(s, n, degree), math.inf
        while change > TOLERANCE * 0.15:
            rate = (fuel - 2.016 / 18 * water) ** 2 * (air - 31.9 / 36 * water) * np.exp(-e / 8.314 / (heat + 9800 * water))
            better = solve(base_s + gamma * factor * rate)
            water, change = better, np.abs(better - water).max()
        s[n] = water
    u = np.stack([m, s], axis=-1) @ np.array([[650, 0.0282, 0.2259, 0], [9800, -2.016 / 18, -31.9 / 36, 1]])
    u[..., 0] += 300
    return u[-1]


GAMMA, GAS = 1.3, 355.4


def steady(x, area):
    heating = lambda mach: 1 + (GAMMA - 1) * mach**2 / 2
    flow = lambda mach: mach * heating(mach) ** (-(GAMMA + 1) / (2 * (GAMMA - 1)))
    root = lambda target, low, high: brentq(lambda mach: flow(mach) - target, low, high, xtol=1e-15)
    upstream = flow(2) * float(area(0.5))
    mach, total = root(upstream / float(area(min(x, 0.85))), 1, 100), 1e6
    if x >= 0.85:
        downstream = flow(math.sqrt(heating(mach) / (GAMMA * mach**2 - (GAMMA - 1) / 2))) * float(area(0.85))
        mach, total = root(downstream / float(area(x)), 0, 1), total * upstream / downstream
    p = total * heating(mach) ** (-GAMMA / (GAMMA - 1))
    rho = p * heating(mach) / (GAS * 300)
    u = mach * math.sqrt(GAMMA * p / rho)
    return [rho, rho * u, p / (GAMMA - 1) + rho * u * u / 2], p


def nozzle(degree, throat=0.15, nx=128, dt=1e-3 / math.sqrt(GAMMA * GAS * 300)):
    """Newton's method with a banded Jacobian from one batch of nine differences, kept while it converges quickly."""
    area = CubicSpline([0, 0.25, 0.5, 0.75, 1], [0.2, 1.05 * throat, throat, 1.05 * throat, 0.2])
    centres = (np.arange(nx) + 0.5) / nx
    faces, per_volume = area(np.arange(nx + 1) / nx), nx / area(centres)
    widening = np.diff(faces)
    inflow, exit_pressure = np.array(steady(0, area)[0])[:, None], 1.7 * steady(1, area)[1]

    def slopes(states):
        """For a batch of states [batch, 3·nx]."""
        w = np.empty((3, len(states), nx + 2))
        w[:, :, 1:-1] = states.reshape(-1, nx, 3).transpose(2, 0, 1)
        w[:, :, 0] = inflow
        w[:2, :, -1] = w[:2, :, -2]
        rho, momentum, energy = w
        u = momentum / rho
        kinetic = momentum * u
        energy[:, -1] = exit_pressure / (GAMMA - 1) + kinetic[:, -1] / 2
        p = (GAMMA - 1) * (energy - kinetic / 2)
        total = energy + p
        flux = np.array([momentum, kinetic + p, u * total])
        root = np.sqrt(rho)
        weighted = np.array([root, root * u, total / root])
        sums = weighted[..., 1:] + weighted[..., :-1]
        mean_u, mean_h = sums[1:] / sums[0]
        half_square = mean_u * mean_u / 2
        square = (GAMMA - 1) * (mean_h - half_square)
        c = np.sqrt(square)
        compression = (p[:, 1:] - p[:, :-1]) / square
        acceleration = root[:, 1:] * root[:, :-1] * (u[:, 1:] - u[:, :-1]) / c
        speed, width = np.abs([mean_u - c, mean_u, mean_u + c]), 0.1 * c
        speed += np.maximum(width - speed, 0) ** 2 / (2 * width)
        slow, fast = speed[0] * (compression - acceleration) / 2, speed[2] * (compression + acceleration) / 2
        entropy = speed[1] * (rho[:, 1:] - rho[:, :-1] - compression)
        sound, skew = slow + fast, c * (fast - slow)
        mass = sound + entropy
        damping = np.array([mass, mass * mean_u + skew, sound * mean_h + entropy * half_square + skew * mean_u])
        through = (flux[..., 1:] + flux[..., :-1] - damping) * (faces / 2)
        gain = through[..., :-1] - through[..., 1:]
        gain[1] += p[:, 1:-1] * widening
        return (gain * per_volume).transpose(1, 2, 0).reshape(len(states), -1)

    size = 3 * nx
    scale = np.tile([5, 1500, 2e6], nx)
    increments = 1.5e-8 * scale
    moves = np.vstack([np.zeros(size), (np.arange(size) % 9 == np.arange(9)[:, None]) * increments])
    rows, columns = np.nonzero(np.abs(np.arange(size)[:, None] // 3 - np.arange(size) // 3) <= 1)
    colours, diagonals, weights = 1 + columns % 9, 10 + rows - columns, -dt / increments[columns]

    history = np.empty((STEPS + 1, size))
    history[0] = np.ravel([steady(x, area)[0] for x in centres])
    stale = True
    for n in range(1, STEPS + 1):
        w, change = extrapolate(history, n, degree), math.inf
        while change > TOLERANCE:
            f = slopes(w + moves if stale else w[None])
            if stale:
                band = np.zeros((16, size), order="F")
                band[diagonals, columns] = (f[colours, rows] - f[0, rows]) * weights
                band[10] += 1
                factors, pivots, _ = dgbtrf(band, 5, 5, overwrite_ab=True)
            update, _ = dgbtrs(factors, 5, 5, history[n - 1] + dt * f[0] - w, pivots)
            last, change = change, np.abs(update / scale).max()
            stale = change > 0.003 * last and change > TOLERANCE
            w += update * (0.1 / max(change, 0.1))
        history[n] = w
    return history[-1].reshape(nx, 3)


if __name__ == "__main__":
    run = {"flame": flame, "nozzle": nozzle}[sys.argv[1]]
    seconds = []
    for _ in range(int(sys.argv[2])):
        start = time.process_time()
        last = run(int(sys.argv[3]))
        seconds.append(time.process_time() - start)
    print(json.dumps({"seconds": seconds, "norms": np.linalg.norm(last, axis=0).tolist()}))
