description: PyTorch, with its compiler, its distributed training and the kernel libraries that extend it.

exception_types: [BackendCompilerFailed]
one_word_types: [Unsupported]
crash_lines:
  - '(?P<message>Watchdog caught collective operation timeout.*)'
  - 'watchdog thread terminated with exception: (?P<message>.+)'
  - '^(?P<message>Unexpected (?:bus error|segmentation fault) encountered in worker.*)'
message_ends: [Exception raised from, Original$]

wrapper_types:
  - ChildFailedError
  - ProcessRaisedException
  - ProcessExitedException
  - BackendCompilerFailed
  - InductorError
  - SubprocException
wrapper_messages:
  - ^The following operation failed in the TorchScript interpreter
  - ^Caught \w+ in (?:DataLoader worker|replica|pin memory)
  - Error compiling objects for extension
  - ^Error building extension
bystander_types: [SignalException]
bystander_messages:
  - Watchdog caught collective
  - DataLoader worker \(pid\(s\).{0,80}exited unexpectedly
  - 'killed by signal: Terminated'
bystander_files: ['collect_env\.py$']
generic_messages: [size of tensor, invalid for input, shapes cannot, on the same device]
# PyTorch has moved these messages from RuntimeError to classes of their own.
same_types: {AcceleratorError: RuntimeError, OutOfMemoryError: RuntimeError, DistBackendError: RuntimeError}
masks:
  # What follows is the reporter's own layer names.
  '(loading state_dict for|key\(s\) in state_dict|^size mismatch for).*': '\1'
  '\[(?:rank|pg) ?[^\]]{0,80}\]:?': ''
plumbing_functions: [_call_impl, _wrapped_call_impl, 'decorate_\w+']
plumbing_files: ['/container\.py$']

libraries: ['torch\w*', apex, timm, einops, triton, bitsandbytes, xformers, flash_attn]
own_work: ['\bnn\.[A-Z]', 'def forward', '\.backward\(', '\b(?:torch|F)\.(?!no_grad|manual_seed|inference_mode)[a-z_]+\(']
generated_files: [<eval, /tmp/torchinductor]
repository_prefixes: [pytorch]

packages: [pytorch, torch, torchaudio, triton, xformers, bitsandbytes, 'flash[-_]attn']
aliases: {pytorch: torch}
frameworks: [torch]
requirement_lines: ['in pytorch \d']
dump_starts: [Collecting environment information, 'PyTorch version *:', Versions of relevant libraries]
template_lines:
  - '# (?:sample |your )?code (?:to reproduce|here|goes here)'
  - the error message you got, with the full traceback
facts:
  - {name: torch_cuda, pattern: 'CUDA used to build PyTorch *: (\d+\.\d+)', priority: 1}
  - {name: torch_cuda, pattern: 'torch\.version\.cuda{{is}}(\d+\.\d+)'}
  - {name: torch_rocm, pattern: 'ROCM used to build PyTorch *: (\d+\.\d+)'}
  - {name: cpu_only_torch, pattern: 'CUDA used to build PyTorch *: (None)', unless: torch_rocm}
  - {name: gpu, pattern: 'GPU 0: ([\w .-]+)', priority: 1}
tables:
  torch_cuda: {of: torch, rows: {'\+cu(\d+)(\d)': '\1.\2'}}
  torch_rocm: {of: torch, rows: {'\+rocm(\d+\.\d+)': '\1'}}
  cpu_only_torch: {of: torch, rows: {'\+cpu$': 'yes'}}
  torch_cuda_major: {of: torch_cuda, rows: {'^(\d{1,9})': '\1'}}
  # Builds for one major CUDA release work together.
  torch_build: {of: torch, rows: {'\+(cpu|rocm|cu\d+(?=\d))': '\1'}}
checks:
  cpu-only-build:
    - matches: {torch: '\+cpu$'}
      says: torch {{torch}} is a CPU-only build
    # A build with no CUDA may still drive an Apple or Intel GPU.
    - requires: [cpu_only_torch]
      says: torch {{torch}} was built without CUDA
    - requires: [cpu_only_torch]
      says: torch was built without CUDA
  driver-too-old:
    # What nvidia-smi states wins, since a forward-compatibility package lifts an old driver's ceiling.
    - versions: {driver_cuda: '<{{torch_cuda_major}}'}
      says: driver {{driver}} is too old for a torch built with CUDA {{torch_cuda}}
    - versions: {driver: '<{{first_driver}}'}
      unless: [driver_cuda]
      says: driver {{driver}} is too old for a torch built with CUDA {{torch_cuda}}
  gpu-too-new:
    - versions: {torch_cuda: '<{{first_cuda}}'}
      says: the {{gpu}} needs CUDA {{first_cuda}} or later, and torch was built with {{torch_cuda}}
  # Each generation that the wheels have dropped, with the first CUDA build and torch release that lack it.
  gpu-too-old:
    - matches: {gpu: 'tesla k\d+|gtx ?(?:6[5-9]0|7[6-8]0)'}
      versions: {torch_cuda: '>=12.0', torch: '>=2.1'}
      says: this torch's CUDA {{torch_cuda}} wheels have no kernels for the {{gpu}}
    - matches: {gpu: 'gtx ?(?:10[5-8]0|9[5-8]0)|(?:tesla|quadro) [pm]\d+|titan xp?\b'}
      versions: {torch_cuda: '>=12.8', torch: '>=2.8'}
      says: this torch's CUDA {{torch_cuda}} wheels have no kernels for the {{gpu}}
    - matches: {gpu: '\bg?v100|titan v\b'}
      versions: {torch_cuda: '>=12.8', torch: '>=2.11'}
      says: this torch's CUDA {{torch_cuda}} wheels have no kernels for the {{gpu}}
    - matches: {gpu: '\bg?v100|titan v\b'}
      versions: {torch_cuda: '>=13.0', torch: '>=2.9'}
      says: this torch's CUDA {{torch_cuda}} wheels have no kernels for the {{gpu}}
  # This clears torch itself, for a GPU whose generation is known.
  build-covers-gpu:
    - requires: [first_cuda]
      unless: [gpu-too-new, gpu-too-old]
      says: torch's CUDA {{torch_cuda}} wheels do have kernels for the {{gpu}}

launchers: [torchrun]
version_commands: [collect_env]
importable_names:
  - torch\w*|nn|dist|mp|optim|amp|cuda|functional|timm|bnb|wandb|onnx\w*|ort
  - autocast|checkpoint|tensor|rearrange|einsum|softmax|relu|summary|random_split|pad_sequence|clip_grad_\w+|init_\w+
printed_calls: [tensor, 'torch\.Size']
callable_objects: [model, net, criterion, loss_fn]
common_methods: [forward]

rerun_hints: [consider passing, for debugging]
lower_case_names: ['torch\w*', bitsandbytes, xformers]
requests:
  - when: torch
    versions: '`python -m torch.utils.collect_env`'
    stand_in: '`torch.randn` with the same shape often does'

situations:
  training: a model is being trained
  inference: a model is being run, and not trained
  multi-gpu: several GPUs or processes share the work
  multi-node: several machines share the work
  dataloader: a DataLoader is in use
  compiled: the model is compiled with torch.compile
  bfloat16: the run uses bfloat16
  float16: the run uses float16
  quantized: the model is quantized
  apple-gpu: the GPU is Apple's
  intel-gpu: the GPU is Intel's
signs:
  - of: training
    frame: [':(?:backward|_engine_run_backward|train|train_\w*(?:step|epoch|loop)|training_step|fit)$', 'torch/optim/']
    text: ['\.backward\(|\.zero_grad\(|\boptim\w*\.step\(|\b(?:train|finetune)\w*\.py\b|\bepoch \[?\d']
  - of: training
    said: ['\b(?:train(?:s|ing)?|fine-?tun(?:e|ing)|pre-?training)\b']
    unless: [serving]  # Those who serve a model often say how it was trained.
  - of: inference
    within: [serving]
    frame: [':(?:generate|predict|inference|infer|transcribe)$']
    text: ['\.(?:generate|predict|transcribe)\(|\b(?:infer|inference|predict|detect|demo)\w*\.py\b']
    said: ['\binferenc(?:e|ing)\b']
    unless: [training]
  - of: multi-gpu
    within: [multi-node]
    frame: ['torch/(?:distributed|nn/parallel)/']
    text: ['\btorchrun\b|DataParallel\b|\b(?:DDP|FSDP2?)\b|init_process_group|nproc.per.node|\bGPU [1-9] has a total']
    said: ['\b(?:multi(?:ple)?|two|four|eight|[2-8])[ x*-]{0,3}gpus?\b']
  - of: multi-node
    text: ['nnodes[ =]+(?:[2-9]|\d\d)|node.rank[ =]+[1-9]']
    said: ['\b(?:multi(?:ple)?|two|three|four|across|[2-9])[ -]?(?:nodes?|machines|hosts|servers)\b']
  - of: dataloader
    frame: ['torch/utils/data/']
    text: ['data_?loader|(?:train|test|val|valid|eval)\w{0,6}_?loader\b|(?:in |\()loader\b|collate']
  - of: compiled
    frame: ['torch/_(?:dynamo|inductor)/']
    text: ['torch\.compile']
  - of: bfloat16
    text: ['\bbfloat16\b|\bbf16(?: *[=:] *true|-mixed)|--bf16\b']
    said: ['\bbf16\b']
  - of: float16
    text: ['\bfloat16\b|\bfp16 *[=:] *true|--fp16\b|\.half\(\)|dtype[ ="'']+half\b|\b16-mixed']
    said: ['\bfp16\b']
  - of: quantized
    text: ['load_in_[48]bit *= *true|bnb-4bit|\b(?:awq|gptq|qlora|nf4|gguf)\b|-(?:fp8|int[48]|w[48]a\d+)\b']
  - of: apple-gpu
    text: ['\bMPS (?:backend|device|framework)|["'']mps(?::0)?["'']']
  - of: intel-gpu
    text: ['\bXPU out of memory|["'']xpu(?::\d)?["'']|\bintel arc\b']
setup_families: [checkpoint]
