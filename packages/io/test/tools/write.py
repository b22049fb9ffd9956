"""Writes one field, as NumPy, SciPy, h5py, netCDF4 and VTK each store it, to the working folder."""
import os

import h5py
import netCDF4
import numpy as np
import scipy.io
from vtkmodules import vtkCommonCore, vtkCommonDataModel as model, vtkIOXML
from vtkmodules.util.numpy_support import numpy_to_vtk

t, y, x = np.array([0, 0.5, 1, 2, 4]), np.arange(18) / 2, 1 + np.arange(20) / 4
# Whole numbers that every type holds, and that differ along every axis.
n, j, i, c = np.indices((5, 18, 20, 2))
u = (100 * n + 21 * j + i + 1000 * c).astype(float)
a, b = u[..., 0], u[..., 1]
X, Y = np.meshgrid(x, y)
points = np.column_stack([X.ravel(), Y.ravel()])
nodes = u.reshape(5, -1, 2)

for kind in "f2 f4 >f8 >i2 u8 c8 >c16".split():
    np.savez(f"{kind.strip('>')}.npz", t=t, x=x, y=y, u=np.asfortranarray(u.astype(kind)))
np.savez_compressed("space-first.npz", time=t[:, None], x=x, y=y, sol=u.transpose(3, 2, 1, 0).copy())
np.savez_compressed("meshgrid.npz", t=t, X=X, Y=Y, a=a, b=b)
np.savez("mesh.npz", t=t, points=points.T, u=nodes.transpose(0, 2, 1))
np.savez("scattered.npz", t=t, x=X.ravel(), y=Y.ravel(), u=nodes)
np.save("bare.npy", np.asfortranarray(nodes))
np.save("bare_t.npy", t)
np.save("points.npy", points)
np.savetxt("points.csv", points, delimiter=",", header="x,y", comments="")
np.savetxt("wide.tsv", np.c_[t, nodes[..., 0]], delimiter="\t", comments="", header="\t".join(["t"] + [f"n{k}" for k in range(360)]))

last = dict(t=t, x=x, y=y, a=a.transpose(2, 1, 0), b=b.transpose(2, 1, 0) + 1e-12j)
scipy.io.savemat("plain.mat", last)
scipy.io.savemat("packed.mat", last, do_compression=True)


def save_v73(name, arrays):
    with h5py.File(name, "w", userblock_size=512) as file:
        for key, value in arrays.items():
            value = np.ascontiguousarray(np.atleast_2d(value).T)
            value = value.view([("real", "f8"), ("imag", "f8")]) if key == "b" else value
            file.create_dataset(key, data=value, compression="gzip").attrs["MATLAB_class"] = np.bytes_("double")
        file.create_dataset("title", data=np.ones((5, 1), "u2")).attrs["MATLAB_class"] = np.bytes_("char")
    with open(name, "r+b") as file:
        file.write(b"MATLAB 7.3 MAT-file".ljust(124) + b"\0\2IM")


save_v73("v73.mat", last)
# Two solutions, each with times of its own.
structures = dict(old=dict(t=2 * t, u=u.T + 1), sol=dict(t=t, u=u.T))
save_v73("struct73.mat", {"x": x, "y": y, **{f"{s}/{k}": v for s, own in structures.items() for k, v in own.items()}})
scipy.io.savemat("struct.mat", dict(structures, grid=dict(x=x, name="box", more=dict(y=y))))
scipy.io.savemat("struct-packed.mat", dict(structures, grid=dict(x=x, y=y)), do_compression=True)
cell = np.empty(5, object)
cell[:] = list(a)
scipy.io.savemat("cell.mat", dict(t=t, x=x, frames=cell))
np.savez("dates.npz", time=np.datetime64("2020-01-01") + np.arange(5), u=u)
np.savez("pickled.npz", t=t, x=x, sol=dict(u=u))

# The numbers of the steps sort otherwise as text.
numbers = [0, 5, 10, 20, 100]
with h5py.File("groups.h5", "w") as groups, h5py.File("datasets.h5", "w") as datasets:
    with h5py.File("scalars.h5", "w") as scalars, h5py.File("named.h5", "w") as named:
        for file in [groups, datasets, named]:
            file["x"], file["y"] = x, y
        for step, number in enumerate(numbers):
            groups[f"step_{number}/u"] = u[step]
            groups[f"step_{number}"].attrs["time"] = t[step]
            datasets.create_dataset(f"u/{number}", data=u[step], compression="gzip").attrs["t"] = t[step]
            for key, values in dict(time=t[step], x=x, y=y, a=a[step], b=b[step]).items():
                scalars[f"{number:04}/{key}"] = values
            named[f"u/{t[step]:g}".replace(".", "_")] = u[step]
        scalars["0007/time"], scalars["0007/energy"] = 0.7, 1
with h5py.File("adaptive.h5", "w") as file:
    file["u/0"], file["u/1"] = x, y
with h5py.File("samples.h5", "w") as file:
    for sample in ["0000", "0001"]:
        file[f"{sample}/data"], file[f"{sample}/grid/t"] = u, t
rows = np.random.default_rng(0).permutation(np.c_[t[n[..., 0]].ravel(), np.tile(points, (5, 1)), u.reshape(-1, 2)])
np.savetxt("long.csv", rows, delimiter=",", header="t,x,y,a,b", comments="")

for name, kind, storage in [
    ("contiguous", ">f4", {}),
    ("half", "f2", dict(chunks=(1, 7, 20, 1), fletcher32=True)),
    ("chunked", ">c16", dict(chunks=(2, 5, 6, 1), compression="gzip", shuffle=True)),
]:
    with h5py.File(f"{name}.h5", "w", libver="latest" if storage else "earliest") as file:
        file["time"], file["grid/x"], file["grid/y"], file["energy"] = t, x, y, t * t
        file.create_dataset("fields/state", data=u.astype(kind), **storage)
        file["channels"] = np.array(["a", "b"], h5py.string_dtype() if storage else "S1")
        file["grid/up"], file["circle"], file["nowhere"] = file["/"], h5py.SoftLink("/circle"), h5py.SoftLink("/gone")
with h5py.File("scales.h5", "w") as file:
    state = file.create_dataset("state", data=u.transpose(1, 3, 2, 0))
    for axis, key, values in [(0, "y", y), (2, "x", x), (3, "time", t)]:
        file.create_dataset(key, data=values).make_scale(key)
        state.dims[axis].attach_scale(file[key])
    state.dims[1].label = "channel"


def fill_netcdf(file):
    for key, values, unit in [("time", t, "s"), ("depth", [3], "m"), ("y", y, "m"), ("x", x, "m")]:
        file.createDimension(key, None if key == "time" else len(values))
        variable = file.createVariable(key, "d", (key,))
        variable[:], variable.units = values, unit
    axes = ("time", "depth", "y", "x")
    plain, packed = file.createVariable("a", "f", axes), file.createVariable("b", "h", axes)
    plain[:], packed[:] = a[:, None], (b[:, None] - 1000) * 4
    plain.units, packed.scale_factor, packed.add_offset = "K", 0.25, 1000.0


for form in ["NETCDF4", "NETCDF3_64BIT_OFFSET", "NETCDF3_64BIT_DATA"]:
    with netCDF4.Dataset(f"{form}.nc", "w", format=form) as file:
        fill_netcdf(file)
with scipy.io.netcdf_file("scipy.nc", "w") as file:
    fill_netcdf(file)
with netCDF4.Dataset("masked.nc", "w") as file:
    file.createDimension("time", 2)
    file.createVariable("a", "i2", ("time",), fill_value=-9)[:] = np.ma.masked_equal([1, 2], 2)

np.arange(4.0).tofile("private.bin")
with h5py.File("linked.h5", "w") as file:
    file["u"] = h5py.ExternalLink(os.path.abspath("contiguous.h5"), "/fields/state")
with h5py.File("external.h5", "w") as file:
    file.create_dataset("u", (4,), "f8", external=[(os.path.abspath("private.bin"), 0, 32)])
with h5py.File("virtual.h5", "w") as file:
    layout = h5py.VirtualLayout((5,), "f8")
    layout[:] = h5py.VirtualSource("contiguous.h5", "time", (5,))
    file.create_virtual_dataset("u", layout)
with h5py.File("sparse.h5", "w") as file:
    file.create_dataset("u", (1000, 400, 400), "f8", chunks=(1, 400, 400))
with h5py.File("crumbs.h5", "w") as file:
    file.create_dataset("u", (2000, 2000), "f8", chunks=(1, 1))
with h5py.File("lzf.h5", "w") as file:
    file.create_dataset("u", data=np.zeros((50, 4)), compression="lzf")


def dataset(kind, at):
    # Values at cells need one more point along each axis.
    xs, ys = (x, y) if at == "points" else (np.append(x - 0.125, x[-1] + 0.125), np.append(y - 0.25, y[-1] + 0.25))
    if kind == "vtu":
        data, own = model.vtkUnstructuredGrid(), vtkCommonCore.vtkPoints()
        own.SetData(numpy_to_vtk(np.array([(p, q, 0) for q in ys for p in xs]), deep=True))
        data.SetPoints(own)
        for k in range(len(xs) * (len(ys) - 1)):
            if (k + 1) % len(xs):
                data.InsertNextCell(model.VTK_QUAD, 4, [k, k + 1, k + 1 + len(xs), k + len(xs)])
    elif kind == "vti":
        data = model.vtkImageData()
        data.SetExtent(2, len(xs) + 1, 0, len(ys) - 1, 0, 0)
        data.SetOrigin(xs[0] - 0.5, ys[0], 0)
        data.SetSpacing(0.25, 0.5, 1)
    else:
        data = model.vtkRectilinearGrid()
        data.SetDimensions(len(xs), len(ys), 1)
        for letter, values in zip("XYZ", [xs, ys, np.zeros(1)]):
            getattr(data, f"Set{letter}Coordinates")(numpy_to_vtk(values, deep=True))
    return data


def write_series(name, kind, at, *settings):
    os.mkdir(name)
    for step in range(len(t)):
        data = dataset(kind, at)
        for key, values in [("v", nodes[step]), ("rank", np.zeros(360, "i4"))]:
            array = numpy_to_vtk(values, deep=True)
            array.SetName(key)
            (data.GetPointData() if at == "points" else data.GetCellData()).AddArray(array)
        writer = getattr(vtkIOXML, f"vtkXML{data.GetClassName()[3:]}Writer")()
        writer.SetInputData(data)
        writer.SetFileName(f"{name}/{step}.{kind}")
        writer.SetBlockSize(1440)
        for setting in settings:
            getattr(writer, setting)()
        writer.Write()
    write_collection(name, [(time, 0, f"{name}/{step}.{kind}") for step, time in enumerate(t)])


def write_collection(name, files):
    entries = "".join(f'<DataSet timestep="{time}" part="{part}" file="{file}"/>' for time, part, file in files)
    with open(f"{name}.pvd", "w") as file:
        file.write(f'<VTKFile type="Collection"><Collection>{entries}</Collection></VTKFile>')


modes = dict(ascii="SetDataModeToAscii", base64="SetDataModeToBinary", appended="SetDataModeToAppended", raw="EncodeAppendedDataOff")
for mode, setting in modes.items():
    for compressor in ["None", "ZLib"]:
        for header, order in [("UInt32", "Little"), ("UInt64", "Big")]:
            settings = [setting, f"SetCompressorTypeTo{compressor}", f"SetHeaderTypeTo{header}", f"SetByteOrderTo{order}Endian"]
            write_series(f"{mode}-{compressor}-{header}", "vtu", "points", *settings)
for kind in ["vti", "vtr", "vtu"]:
    for at in ["points", "cells"]:
        write_series(f"{kind}-{at}", kind, at)

# Two processes own half of the nodes each, and a third owns none.
for step in range(len(t)):
    for rank, rows in enumerate([slice(0, 180), slice(180, 360), slice(0, 0)]):
        data, own = model.vtkUnstructuredGrid(), vtkCommonCore.vtkPoints()
        own.SetData(numpy_to_vtk(np.c_[points, np.zeros(360)][rows], deep=True))
        data.SetPoints(own)
        if rank < 2:
            data.InsertNextCell(model.VTK_TRIANGLE, 3, [0, 1, 20])
            array = numpy_to_vtk(nodes[step, rows], deep=True)
            array.SetName("v")
            data.GetPointData().AddArray(array)
        writer = vtkIOXML.vtkXMLUnstructuredGridWriter()
        writer.SetInputData(data)
        writer.SetFileName(f"part-{step}-{rank}.vtu")
        writer.Write()
    pieces = "".join(f'<Piece Source="part-{step}-{rank}.vtu"/>' for rank in range(3))
    with open(f"{step}.pvtu", "w") as file:
        file.write(f'<VTKFile type="PUnstructuredGrid"><PUnstructuredGrid>{pieces}</PUnstructuredGrid></VTKFile>')
write_collection("parts", [(t[step], rank, f"part-{step}-{rank}.vtu") for rank in [1, 2, 0] for step in range(5)])
write_collection("parallel", [(t[step], 0, f"{step}.pvtu") for step in range(5)])
write_collection("restarted", [(0, 0, "part-0-0.vtu"), (0, 0, "part-1-0.vtu")])
write_series("lz4", "vti", "points", "SetCompressorTypeToLZ4")
