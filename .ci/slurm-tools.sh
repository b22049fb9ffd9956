# What the tests of --slurm need on Debian 12. They start a cluster of their own. Source this file.

source "$(dirname "${BASH_SOURCE[0]}")/packages.sh"
install_packages slurmctld slurmd slurm-client munge libnss-wrapper || return 1
