"""Prints as JSON what VTK, or NumPy, finds in each of the files given."""
import json
import os
import sys
from xml.etree import ElementTree

import numpy as np
from vtkmodules.util.numpy_support import vtk_to_numpy
from vtkmodules.vtkIOXML import vtkXMLGenericDataObjectReader


def read_step(folder, entry):
    reader = vtkXMLGenericDataObjectReader()
    reader.SetFileName(os.path.join(folder, entry.get("file")))
    reader.Update()
    data = reader.GetOutput()
    arrays = lambda own: {own.GetArrayName(k): vtk_to_numpy(own.GetArray(k)).tolist() for k in range(own.GetNumberOfArrays())}
    return dict(
        time=float(entry.get("timestep")),
        type=data.GetClassName(),
        positions=[data.GetPoint(k) for k in range(data.GetNumberOfPoints())],
        kinds=[data.GetCellType(k) for k in range(data.GetNumberOfCells())],
        points=arrays(data.GetPointData()),
        cells=arrays(data.GetCellData()),
    )


def read(path):
    if path.endswith(".npz"):
        return {key: value.tolist() for key, value in np.load(path).items()}
    if path.endswith(".csv"):
        return np.loadtxt(path, delimiter=",", skiprows=1).tolist()
    return [read_step(os.path.dirname(path), entry) for entry in ElementTree.parse(path).iter("DataSet")]


print(json.dumps([read(path) for path in sys.argv[1:]]))
