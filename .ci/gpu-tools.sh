# What the GPU devices' system tests need on Debian 12, with no GPU: a software Vulkan driver, Chromium, NVRTC, the
# CUDA headers and a C++ compiler. Source this file. It installs what is missing and exports where things are.

gpu_tools=${XDG_CACHE_HOME:-$HOME/.cache}/pnode-ci

source "$(dirname "${BASH_SOURCE[0]}")/packages.sh"
install_packages chromium g++ libvulkan1 || return 1

# Usage: conda_tools FOLDER PACKAGE... The stamp is written last, so an install that was cut short starts again.
conda_tools() {
  local prefix=$gpu_tools/$1
  shift
  [ "$(cat "$prefix/.stamp" 2>/dev/null)" = "$*" ] && return
  command -v micromamba >/dev/null || { echo "gpu-tools.sh needs micromamba, to install $* from conda-forge." >&2; return 1; }
  rm -rf "$prefix" && micromamba create -y -q -p "$prefix" -c conda-forge "$@" && echo "$*" >"$prefix/.stamp"
}

# Dawn rejects Debian 12's own lavapipe.
conda_tools vulkan 'mesa-lavapipe=26' || return 1
conda_tools cuda 'cuda-nvrtc-dev=13' 'cuda-cudart-dev=13' || return 1

mkdir -p "$gpu_tools/runtime" && chmod 700 "$gpu_tools/runtime"
VK_ICD_FILENAMES=$(echo "$gpu_tools"/vulkan/share/vulkan/icd.d/lvp_icd.*.json)
export VK_ICD_FILENAMES CUDA_HOME=$gpu_tools/cuda XDG_RUNTIME_DIR=${XDG_RUNTIME_DIR:-$gpu_tools/runtime}
