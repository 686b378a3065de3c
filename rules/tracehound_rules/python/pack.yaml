description: The interpreter, its standard library, pip, conda, notebooks and everyday libraries.

exception_types: ['(?:re|struct|zlib|socket|_?curses|pygame|pywintypes)\.(?:gai|com_)?error', 'socket\.timeout']
error_headers: ['(?:Last logged|Zuletzt protokolliert|Laatst gelogd): ']  # Home Assistant's log page
tool_lines:
  - '^Conda\w+:|^The following specifications were found to be incompatible'
  - '^The [Kk]ernel (?:crashed|appears to have died|for .+ appears to have died)|^Your session crashed'
one_word_types: [Empty]
error_lines:
  - '^[×╰─▶├ ]*[×▶] (?P<message>.+)'  # The error trees of pip, and of uv.
  - '^(?P<message>[\w.-]{2,40} ?: .{0,90}(?i:cmdlet|コマンドレット|командлета).*)'  # PowerShell has no such command.
untyped_messages:
  - (?i:no module named) \S
  - cannot import name '
  - '(?:''[\w.]+''(?: object)?|module ''[\w.]+'') has no attribute'
  - name '\w+' is not defined
  - (?:[\w.]+\(\) )?got an unexpected keyword argument
  - '''[\w.]+'' object is not \w+able'
  - (?:[\w.]+\(\) )?missing \d+ required (?:positional|keyword)
  - '''[\w-]+'' codec can''t (?:de|en)code'
  - \[(?:Errno|WinError) -?\d+\]
  - (?:list|tuple) index out of range
  - unsupported operand type
  - (?:too many|not enough) values to unpack
  - maximum recursion depth exceeded
warning_lines: [pip's dependency resolver does not]
message_ends: ['(?:Current thread|Thread) 0x', 'Extension modules:', '\[end of output\]']

wrapper_types:
  - _?RemoteTraceback
  - (?:Base)?ExceptionGroup
  - CalledProcessError
  - BrokenProcessPool
  - SystemExit
  - RetryError
  - CellExecutionError
  - ChefBuildError
  - Py4JJavaError
  - PythonException
wrapper_messages:
  - \b(?:see|check|look)\b.{0,50}\b(?:above|root cause|stack ?trace|previous error|traceback|logs? for)
  - '^(?:error: )?(?:subprocess-exited-with-error|metadata-generation-failed|legacy-install-failure)'
  - did not run successfully
  - ^Failed (?:to build|building)
  - Could not build wheels
  - Encountered error while generating
  - '^Fatal Python error: Aborted'
bystander_types: [KeyboardInterrupt, CancelledError, BrokenPipeError, EOFError, GeneratorExit]
bystander_messages: [Event loop is closed]
caught_types:
  - Empty|StopIteration|KeyError
  - gaierror|timeout|ConnectionError|ConnectionRefusedError
  - NewConnectionError|NameResolutionError|MaxRetryError|ConnectTimeoutError|ConnectTimeout|HTTPError|HTTPStatusError
generic_messages:
  - NoneType|index out of range|values to unpack|recursion depth|expecting value
  - object is not (?:callable|subscriptable|iterable)|unsupported operand|unhashable type|invalid literal|codec can't
  - did not run successfully|subprocess-exited
  - 'Fatal Python error|\[(?:Errno|WinError) '
plumbing_functions: ['wrap\w*', inner, __call__, <module>]

libraries: [stdlib, tqdm, hydra, click, fire, IPython, ipykernel, '_?pytest', pluggy]
generated_files: [<string>]
repository_prefixes: [py]

platforms: [python, pip]
not_packages: [python3]
dump_starts: ['Package +Version', '# packages in environment']
facts:
  - name: python
    pattern: '(?i)\bpython{{is}}([23]\.\d+(?:\.\d+)?)'
    priority: 1
  - {name: python, pattern: '[/\\]python(3\.\d+)[/\\]'}

launchers: [pytest]
commands: ['(?:python[\d.]*|py)(?:\.exe)? +(?:-[mcu] +\S|\S+\.py\b)']
telling_types:
  - (?:Import|ModuleNotFound|Name|Syntax|Indentation|NotImplemented|FileNotFound|Permission|CalledProcess)Error
  - Unicode\w+Error|SSL\w*Error|(?:Connection|Proxy|HTTP|URL|MaxRetry)Error|(?:Read|Connect)Timeout\w*
telling_messages: [no module named, unexpected keyword argument, cannot import]
input_messages: [TimeoutError, UnboundLocalError, 'not JSON compliant']
setup_frames: ['setup\.py:', 'importlib', '^[^:]+:.*/__init__\.py:<module>$']
setup_families: [install, system]
repro_lines: ['\.py::\w+']
repro_mentions:
  - colab\.research\.google\.com/\S|kaggle\.com/code|\.ipynb\b
  - '`[^`\n]{0,80}\w\((?:\w+=)?["''\d][^`\n]{3,}\)`'  # A whole call in inline code.
install_commands: ['\b(?:pip3?|conda|mamba|poetry) +(?:install|add)\b', 'setup\.py \w']
version_commands: ['pip3? (?:list|freeze|show)', conda list]
importable_names:
  - partial|reduce|deepcopy|defaultdict|namedtuple|dataclass|field|pprint|sleep
  - utils|requests|yaml|tqdm|trange|display|load_dotenv
printed_calls: [print, dict_keys, Namespace, 'warnings\.warn', '.*(?:Error|Exception|Warning)']
common_methods: [__init__]

lower_case_names: [pip]

situations:
  notebook: the code runs in a notebook
  hosted-notebook: the code runs on Colab or Kaggle
  conda: the interpreter is conda's
signs:
  - of: notebook
    within: [hosted-notebook]
    frame: ['ipython-input|ipykernel|^Cell In|^In ?\[']
    text: ['\bCell In ?\[\d|<ipython-input-|/ipykernel_\d']
    said: ['\b(?:jupyter\w*|notebook)\b']
  - of: hosted-notebook
    text: ['["'' ]/(?:content|kaggle)/']
    said: ['\b(?:colab|kaggle)(?:$|[^`\w])']  # Issue forms offer these names in backticks.
  - of: conda
    text: ['conda\d?[/\\]|(?:mini|mamba)forge|\bconda (?:install|create|activate)\b']
