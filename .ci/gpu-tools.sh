# What the GPU devices' system tests need on Debian 12, with no GPU: a software Vulkan driver, Chromium, NVRTC, the
# CUDA headers and a C++ compiler. Source this file. It installs what is missing and exports where things are.

source "$(dirname "${BASH_SOURCE[0]}")/packages.sh"
install_packages chromium g++ libvulkan1 || return 1

# Dawn rejects Debian 12's own lavapipe.
conda_tools vulkan 'mesa-lavapipe=26' || return 1
conda_tools cuda 'cuda-nvrtc-dev=13' 'cuda-cudart-dev=13' || return 1

mkdir -p "$ci_tools/runtime" && chmod 700 "$ci_tools/runtime"
VK_ICD_FILENAMES=$(echo "$ci_tools"/vulkan/share/vulkan/icd.d/lvp_icd.*.json)
export VK_ICD_FILENAMES CUDA_HOME=$ci_tools/cuda XDG_RUNTIME_DIR=${XDG_RUNTIME_DIR:-$ci_tools/runtime}
