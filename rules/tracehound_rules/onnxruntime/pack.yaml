description: ONNX Runtime.

exception_types:
  - 'onnxruntime_pybind11_state\.[A-Z]\w{1,30}'
  - '(?:Fail|Invalid[A-Z]\w{1,12}|NoSuchFile|NoModel|NotImplemented|EPFail)(?=: \[ONNXRuntimeError\])'
libraries: [onnx, onnxruntime]
packages: [onnx, 'onnxruntime(?:[-_]gpu)?']
importable_names: [ort, onnx, onnxruntime]
