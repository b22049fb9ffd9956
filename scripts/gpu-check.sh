#!/usr/bin/env bash
# Everything that needs a real GPU. Usage: scripts/gpu-check.sh [cuda] [webgpu]; the default is both.
# A step that fails does not stop the others. A summary gives each one's time, and the status is 1 if any failed.
set -uo pipefail
cd "$(dirname "$0")/.."

[ $# -gt 0 ] || set -- cuda webgpu
for device; do
  [[ $device =~ ^(cuda|webgpu)$ ]] || { echo "gpu-check.sh: there is no GPU device \"$device\". Use cuda or webgpu." >&2; exit 2; }
done

npm run -s build || exit 1
results=$(mktemp -d)
summary=()
status=0

# Usage: step TITLE COMMAND...
step() {
  local started=$SECONDS outcome=passed
  printf '\n== %s\n' "$1"
  "${@:2}" || { outcome=FAILED; status=1; }
  summary+=("$(printf '%-7s %5d s  %s' "$outcome" $((SECONDS - started)) "$1")")
}

# Without PNODE_PYTHON the peers would run on the CPU, and the ratios would mean nothing.
benchmark() {
  [ -n "${PNODE_PYTHON:-}" ] && { npm run -s bench -- --peers --device "$1"; return; }
  npm run -s bench -- --device "$1"
  echo "The peers were not timed. Set PNODE_PYTHON to a Python that has GPU builds of JAX and PyTorch." >&2
  return 1
}

jest=(node --experimental-vm-modules --no-warnings=ExperimentalWarning node_modules/jest/bin/jest.js -i --selectProjects gpu)

for device; do
  step "$device: conformance" "${jest[@]}" --testPathPatterns "/$device\.gpu\."
  if [ "$device" = cuda ]; then
    for tool in memcheck racecheck; do
      step "cuda: compute-sanitizer $tool" env PATH="$PATH:${CUDA_HOME:-/usr/local/cuda}/bin" \
        compute-sanitizer --tool "$tool" --error-exitcode 1 \
        "${jest[@]}" --testPathPatterns '/cuda\.gpu\.' --testNamePattern 'matches|keeps' --testTimeout 1800000
    done
  fi
  step "$device: benchmark, with peers" benchmark "$device"
  for recipe in tuned paper; do
    step "$device: burgers-1, $recipe recipe" \
      node packages/cli/bin/pnode.js reproduce burgers-1 --recipe "$recipe" --device "$device" --out "$results/$device-$recipe.pnode"
  done
done

printf '\n'
printf '%s\n' "${summary[@]}"
echo "The models are in $results."
exit $status
