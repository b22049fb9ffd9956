# What the tests of the real TensorFlow.js backends need on Debian 12: a software Vulkan driver for `webgpu`, and for
# `tensorflow` the addon of tfjs-node-gpu, built against conda-forge's libtensorflow for CPUs. Source this file.

source "$(dirname "${BASH_SOURCE[0]}")/gpu-tools.sh" || return 1
install_packages g++ make python3 || return 1

# Later builds need a newer libstdc++ than Debian 12 has.
conda_tools tensorflow 'libtensorflow=2.8.0=cpu*' || return 1

# Usage: build_tfjs_addon PREFIX. The addon lives in node_modules, so every fresh install needs it built again.
build_tfjs_addon() (
  cd -P "$(dirname "${BASH_SOURCE[0]}")/../packages/tensor/node_modules/@tensorflow/tfjs-node-gpu" || exit 1
  mkdir -p deps && ln -sfn "$1/include" "$1/lib" deps/ || exit 1
  [ -f lib/napi-v8/tfjs_binding.node ] && exit
  # Node's own headers, so that node-gyp downloads none.
  node_prefix=$(node -p 'path.resolve(process.execPath, "../..")')
  node "$(dirname "$(realpath "$(command -v npm)")")/../node_modules/node-gyp/bin/node-gyp.js" rebuild \
    --loglevel=error --nodedir="$node_prefix" -- \
    -Dmodule_name=tfjs_binding -Dmodule_path="$PWD/lib/napi-v8" -Dnapi_build_version=8 >/dev/null
)
build_tfjs_addon "$ci_tools/tensorflow" || return 1

export TF_CPP_MIN_LOG_LEVEL=2
