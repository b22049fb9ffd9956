# What the tests in a real browser need on Debian 12. Chromium brings its own software GPU. Source this file.

source "$(dirname "${BASH_SOURCE[0]}")/packages.sh"
install_packages chromium || return 1
