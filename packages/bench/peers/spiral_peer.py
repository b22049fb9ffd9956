"""torchdiffeq on a job of src/spiral/job.ts, read as JSON from standard input. Prints a reference and the best times."""

import json
import sys
import time

import torch
from torchdiffeq import odeint

# The arrays are tiny, so more threads only add waiting.
torch.set_num_threads(1)
job = json.load(sys.stdin)


def prepare(method, rtol, dtype=torch.float32):
    """Backpropagation through the steps, which at this size is quicker than odeint_adjoint."""
    weights = [torch.tensor(own, dtype=dtype, requires_grad=True) for own in job["weights"]]
    w1, b1, w2, b2 = weights
    targets = torch.tensor(job["targets"], dtype=dtype)
    times = torch.tensor(job["times"], dtype=dtype)

    def field(_, y):
        return torch.addmm(b2, torch.tanh(torch.addmm(b1, y**3, w1)), w2)

    def gradients():
        ys = odeint(field, targets[0], times, rtol=rtol, atol=rtol / 100, method=method)
        return torch.autograd.grad(torch.nn.functional.mse_loss(ys, targets), weights)

    return gradients


def flat(gradients):
    return torch.cat([own.flatten() for own in gradients]).double()


def best_time(run):
    """The quickest of at least three calls, over a second and a half."""
    times = []
    while len(times) < 3 or sum(times) < 1.5:
        began = time.perf_counter()
        run()
        times.append(time.perf_counter() - began)
    return 1000 * min(times)


def error_of(run):
    try:
        return float((flat(run()) - reference).norm() / reference.norm())
    except AssertionError:  # How torchdiffeq reports a failed solve.
        return float("inf")


reference = flat(prepare("dopri5", 1e-10, torch.float64)())
timings = []
for method in ("dopri5", "bosh3", "dopri8", "rk4", "midpoint"):
    # The last two step from each time to the next, whatever the tolerance.
    adaptive = method not in ("rk4", "midpoint")
    tolerances = job["tolerances"] if adaptive else job["tolerances"][:1]
    achieved = [error_of(prepare(method, rtol)) for rtol in tolerances]
    for error in job["errors"]:
        enough = [rtol for k, rtol in enumerate(tolerances) if all(own <= error for own in achieved[k:])]
        if enough:
            ms = best_time(prepare(method, enough[0]))
            timings.append({"method": method, "adaptive": adaptive, "error": error, "ms": ms})
print(json.dumps({"reference": reference.tolist(), "timings": timings}))
