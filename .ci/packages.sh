# Installs those of the named Debian packages that are missing.
install_packages() {
  dpkg --status "$@" >/dev/null 2>&1 && return
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

ci_tools=${XDG_CACHE_HOME:-$HOME/.cache}/pnode-ci

# Usage: conda_tools FOLDER PACKAGE... The stamp is written last, so an install that was cut short starts again.
conda_tools() {
  local prefix=$ci_tools/$1
  shift
  [ "$(cat "$prefix/.stamp" 2>/dev/null)" = "$*" ] && return
  command -v micromamba >/dev/null || { echo "CI needs micromamba, to install $* from conda-forge." >&2; return 1; }
  rm -rf "$prefix" && micromamba create -y -q -p "$prefix" -c conda-forge "$@" && echo "$*" >"$prefix/.stamp"
}
