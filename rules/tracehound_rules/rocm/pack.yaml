description: AMD's GPUs, ROCm, HIP and their libraries.

crash_lines: ['(?P<message>Memory access fault by GPU.*|HSA_STATUS_ERROR_\w+:.*|HW Exception by GPU.*)']
error_lines:
  - '^(?P<message>(?:HIP|ROCm|rocBLAS|MIOpen) (?:[Ee]rror|failure):? .+)'
  - '^ *(?P<message>(?:roc|hip|amdgpu|miopen|mivisionx|migraphx|llvm-amdgpu|openmp-extras)[\w.+-]* : Depends: .+)'
tool_lines:
  - '^hsa api call failure|^ROCk module is NOT loaded|^Unable to open /dev/kfd'
  - '(?:amdgpu|kfd)\b.*(?:page fault|Fatal error during GPU init|ring \S+ timeout|GPU fault detected|skipped device)'
  - '(?:amdgpu|kfd)\b.*(?:MES failed to respond|fence wait loop timeout|GPU reset begin|not supported on this ASIC)'
# Healthy machines log these at every start.
warning_lines:
  - module verification failed|[CS]RAT table not found|Cannot find any crtc or sizes|VFCT table present but broken
  - Invalid PCI ROM header signature|Unable to locate a BIOS ROM|Number of connectors is zero

generic_messages: [memory access fault, page fault, HSA_STATUS_ERROR, GPU Hang, Fatal error during GPU init]
stackless_messages: [HIP error]

frameworks: [rocm]
not_packages: [rocm, hip]
dump_starts: [HSA System Attributes]

launchers: [hipcc]
source_languages: [hip]

situations:
  amd: the GPU is AMD's
signs:
  - of: amd
    facts: {gpu: 'radeon|instinct|\b(?:rx ?\d{3}|mi\d{2}|pro [wr]\d|\d{4} ?(?:xt|gre))', torch_rocm: '\d', rocm: '\d'}
    text: ['\bHIP (?:error|out of memory)|\bgfx\d{2,3}[\da]\b|/opt/rocm']
