description: Shells, compilers, containers and the crashes of C, C++, Rust and Java programs.

crash_lines:
  - '(?P<message>Fatal Python error: .+|Windows fatal exception: .+)'
  - 'what\(\): +(?P<message>.+)'
  - 'terminating (?:with|due to) uncaught exception of type [\w:]+: (?P<message>.+)'
  - '(?P<message>\S*: .*Assertion [`''].+[`''] failed\.?)'
  - '^(?P<message>Assertion [`''].+[`''] failed\.?)'
  - '(?P<message>thread ''[^'']*''(?: \(\d+\))? (?:panicked at|has overflowed its stack).*)'
  - '(?P<message>Caught signal \d+ \(.+|\*\*\* SIG[A-Z]+ received.*|Signal \d+ \(SIG[A-Z]+\) received.*)'
  - '(?P<message>(?:double free or corruption|free\(\): invalid|munmap_chunk\(\): invalid|malloc\(\): ).*)'
  - '(?P<message>LLVM ERROR: .+|Check failed: .+|symbol lookup error: .+|error while loading shared libraries: .+)'
  - '^Exception in thread "[^"]+" (?P<message>java\.\S+.*)'
error_lines:
  - '^(?P<message>[^\s"'']+(?: ?: ?|\(\d+(?:,\d+)?\) ?: )(?:fatal error|error)(?: [A-Z]+\d+)? ?: .+)'
  - '^(?P<message>(?:fatal error|error|Error|FATAL)(?:\[E\d+\])?: .*[A-Za-z]{2}.*)'
  - '^(?P<message>\w+: error \w+ing .+|\w+ \w+: error: .+)'
  - '^(?P<message>CMake Error.+|.*undefined reference to .+|\S*ld(?:\.\w+)?: cannot find .+)'
  - '(?P<message>Process finished with exit code (?:-\d+|13[2-9]).*)'
tool_lines:
  - '^E: \S|^Err:\d+ |^dpkg(?:-deb)?: error|^\S+ : (?:Depends|Breaks|Conflicts): '  # apt
  - '^Problem(?: \d+)?: (?:package|conflicting|cannot|nothing|problem|the to be)|^No match for argument: '  # dnf, zypper
  - '^Error! \S|^No package \S+ available'  # DKMS, yum
  - '\*ERROR\* \S|: segfault at \w+ ip |^(?:kernel BUG at|BUG: [a-z])|^Kernel panic -|^Oops: \d|general protection fault'  # dmesg
  - '^Out of memory: Kill|^NVRM: (?:Xid|API mismatch|.*failed)|probe of \S+ failed with error'
  - '^(?:g?make(?:\[\d+\])?: \*\*\* |ninja: error: |configure: error: )'
  - '^(?:fatal|panic): [a-zA-Z'']|^modprobe: (?:FATAL|ERROR)|^docker: Error|^curl: \(\d+\) |^npm (?:ERR!|error) \S'
  # A shell has no such command or file, in the languages that reports come in most.
  - ': (?:command not found|Permission denied$|No such file or directory$|cannot execute|bad interpreter)|^\S*sh: .+: not found$'
  - '[:：] ?(?:未找到命令|找不到命令|权限不够|没有那个文件或目录|コマンドが見つかりません|명령어를 찾을 수 없음|команда не найдена)'
  - ': (?:(?:Befehl|Kommando) nicht gefunden|commande introuvable|orden no encontrada|no se encontró la orden|comando n\S+ (?:encontrado|trovato))'
  - 'is not recognized as an internal|不是内部或外部命令|不是內部或外部命令|ist entweder falsch geschrieben|pas reconnu en tant que commande'
  - 'no se reconoce como un comando|não é reconhecido como um comando|не является внутренней|内部コマンドまたは外部コマンド|내부 또는 외부 명령'
  # Windows reports a crash as an NTSTATUS, in hexadecimal or as a signed or unsigned number.
  - '(?i:(?:exit|return|error|exception|code|terminated|退出).{0,30}(?:\b0xc0[0-9a-f]{6}\b|\b107374\d{4}\b|\b32212\d{5}\b))'
  - 'terminated by signal SIG[A-Z]+|received signal SIG(?:SEGV|ABRT|ILL|BUS|FPE)'
warning_lines: ['^N: ', '^TRACE |\blevel=(?i:debug|info|warn)']
signal_notices:
  Segmentation fault:
    - Segmentation fault|Speicherzugriffsfehler|Erreur de segmentation|Violación de segmento|Errore di segmentazione
    - Falha de segmentação|Ошибка сегментирования|段错误|記憶體區段錯誤|セグメンテーション(?:違反|フォルト)
    - 세그멘테이션 오류|Naruszenie ochrony pamięci
  Bus error: [Bus error, Bus-Zugriffsfehler, Erreur du bus, 总线错误, バスエラー]
  Illegal instruction: [Illegal instruction, Ungültiger Maschinenbefehl, Instruction non permise, 非法指令]
  Floating point exception: [Floating point exception, Gleitkomma-Ausnahme, 浮点数例外]
  Aborted: [Aborted, Abgebrochen, Abandon, Abortado, 已放弃, 中止]
  Killed: [Killed, Getötet, Processus arrêté, 已杀死, 強制終了, Убито]
untyped_messages: ['undefined symbol: ', Segmentation fault]
log_prefixes:
  - '[\w.-]{0,60}[\w] +\|(?= |$)'  # docker compose
  - '#\d+ \d+\.\d+(?= |$)'  # docker build
  - 'std(?:out|err) [FP](?= |$)'  # containerd
  - '\d{1,4}:(?= |$)'  # srun

wrapper_messages:
  - SIGABRT received
  - ^Aborted
  - '^g?make(?:\[\d+\])?: \*\*\* \[|^E: (?:Some index files|Sub-process \S+ returned)'
  - '^Signal (?:6|15) '
  - '^(?:error: )?command .{0,300}(?:failed|returned non-zero)'
  - returned \d+ exit status
  - '^failed to solve: process'
  - Process finished with exit code
bystander_messages: ['Connection (?:reset|closed) by peer']
generic_messages:
  - out of memory
  - segmentation fault|core dumped|SIG[A-Z]+ received
  - timed? ?out|connection (?:refused|reset|closed)
  - no such file|permission denied|invalid argument
  - exit (?:code|status)|non-zero
  - unknown error|internal error|errors? (?:were|was) encountered
  - failed to (?:build|start)|initialization failed|see .{0,30}above
stackless_messages: [out of memory]

platforms: [ubuntu, macos, gcc, driver]
not_packages: [os, clang, cmake, libc, glibc, kernel, runtime, toolkit, linux, debian, windows]
dump_starts: ['Architecture: +\w']
facts:
  - {name: os, pattern: '(?m)^OS *: +(\S.{0,60}?)(?: \(\w+\))?$', priority: 2}
  - {name: os, pattern: '(?i)\b(wsl2?)\b', priority: 1}  # It is Linux, though its users say Windows.
  - {name: os, pattern: '(?i)\b(ubuntu ?\d+\.\d+|(?:debian|centos|fedora|rhel|windows|macos) ?\d+|macos)\b'}
  - {name: os, pattern: '(?m)^((?:Darwin|Linux) \d+\.\d+)', priority: -1}  # `uname -sr` prints this.
checks:
  windows:
    # Under WSL, Python runs on Linux and takes Linux's wheels.
    - matches: {os: '^(?!.*(?:wsl|ubuntu)).*windows'}
      says: you are on {{os}}
  macos:
    - matches: {os: 'mac ?os'}
      says: you are on {{os}}

launchers: [mpirun, srun, sbatch, bash, sh, cmake, 'docker (?:run|build|compose)', 'cargo (?:run|build)']
commands: ['curl +\S', '\./[\w./-]+']
repro_lines:
  - '(?:^|`)\W*(?:\w+=\S+ +)*[\w./-]+(?: \S+){0,6} --[a-z][\w-]+(?:[ =]\S+)? +--[a-z]'  # Any program with options.
  - '^\s*(?:- )?[''"]?--[a-z][\w-]+(?:[ =]\S+)?(?: \\)?$'  # One option a line.
  - '^\s*\$ [a-z][\w.-]+ \S'  # Any command at a prompt.
  - '^(?:apiVersion|services): |^services:$|^\s+image: \S+:\S|^FROM \S+:\S'  # A deployment.
  - '`[a-z][\w.-]+ [^`\n]*(?:\s|\b)--?[a-z][^`\n]*`|(?i:\b(?:ran|run|running|typed?)\b):? +`[a-z][\w.-]+ [^`\n]+`'  # Inline.
input_messages: ['segmentation fault|core dumped|memory access|out of memory|timed? ?out']
telling_messages:
  - \b(?:not|only|no longer) (?:\w+ )?(?:support|implement|install|compatible|available|allowed)|\bun(?:support|recogni[sz])ed
  - undefined symbol|shared object|\brequire[sd]\b|\bmust be divisible|\bplease\b|\bdeprecated\b|does not (?:have|exist)|no such file
install_commands: ['\b(?:apt|apt-get|dnf) +(?:install|add)\b', '^\W*make +\w']
source_languages: [c, cpp, 'c\+\+', rust, rs, go, java, js, javascript, ts, typescript, toml, 'ya?ml', dockerfile]

situations:
  windows: the program runs on Windows itself
  wsl: the program runs under WSL
  linux: the program runs on Linux, which includes WSL
  macos: the program runs on macOS
  container: the program runs in a container
signs:
  - of: wsl
    facts: {os: wsl}
    text: ['/usr/lib/wsl/|/mnt/c/']
  - of: windows
    facts: {os: '^(?!.*ubuntu).*windows'}
    text: ['\b[C-H]:\\\w|\[WinError \d|\bwin_amd64\b|\bDLL load failed']
    unless: [wsl]
  - of: macos
    facts: {os: 'mac ?os'}
    frame: ['^/Users/']
    text: ['/opt/homebrew/|/Library/Frameworks/|\.dylib\b|\bmacosx_\d']
  - of: linux
    within: [wsl]
    facts: {os: 'linux|ubuntu|debian|centos|fedora|rhel|red hat'}
    text: ['(?:^|[\s"''])/(?:home|root|content|kaggle|usr/lib)/|/dist-packages/|linux[-_](?:gnu|x86_64|aarch64)|\.so\.\d']
    unless: [windows, macos]
  - of: container
    text: ['\b(?:docker|podman) (?:run|compose|exec)\b|\bkubectl\b|\bdockerfile\b']
    said: ['\b(?:docker|container|kubernetes|k8s)\b']
