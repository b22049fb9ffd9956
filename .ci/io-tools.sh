# What the data readers' system tests need: NumPy, SciPy, h5py, netCDF4 and VTK, from Debian. Source this file.

source "$(dirname "${BASH_SOURCE[0]}")/packages.sh"
install_packages python3-numpy python3-scipy python3-h5py python3-netcdf4 python3-vtk9
