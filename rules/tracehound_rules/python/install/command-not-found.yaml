id: command-not-found
family: install
title: the shell cannot find `{{command}}`
priority: -1
match:
  message:
    - '''(?P<command>[\w.-]{2,40})'' (?:is not recognized as (?:an internal or external command|(?:the|a) name of a cmdlet)|不是内部或外部命令)'
    - '^(?P<command>[\w.-]{2,40}) ?: .{0,20}["''“«] ?[\w.-]+ ?["''”»].{0,50}(?:cmdlet|コマンドレット|командлета)'  # PowerShell, in any language.
    - '(?:^|\s)(?P<command>[\w.-]{2,40}): (?:command not found(?:[^:]|$)|未找到命令)'
    - 'sh: \d+: (?P<command>[\w.-]{2,40}): not found'
    - '(?P<command>[\w.-]{2,40}) ?: (?:(?:Befehl|Kommando) nicht gefunden|commande introuvable|orden no encontrada|команда не найдена|コマンドが見つかりません)'
    - 'zsh: command not found: (?P<command>[\w.-]{2,40})'
  # The tools of these stacks do not come from a Python package.
  unless: '\b(?:amdgpu|roc[mp]|hip|clinfo|nvcc|nvidia-smi|ffmpeg|ffprobe|readarray|mapfile)'
  unless_context: '\buvx?\b'  # Those who use uv do not install with pip.
causes:
  - summary: '`{{command}}` is a Unix command, which Windows does not have'
    fix: Run those instructions in WSL or Git Bash. To install a list of packages, `python -m pip install -r requirements.txt` works anywhere.
    fixed_in: setup
    when:
      - message: 'recognized|cmdlet|外部命令'
        values: {command: 'xargs|export|source|grep|sed|awk|chmod|sudo|touch|which|bash|sh|make|apt|apt-get|unzip'}
    only_on_evidence: true
  - summary: Python or its `{{command}}` is not on `PATH` under that name
    fix: Use `py` and `py -m pip` on Windows, or `python3` and `python3 -m pip` elsewhere. If those fail too, install Python.
    fixed_in: setup
    when:
      - values: {command: 'python3?|pip3?'}
    only_on_evidence: true
  - summary: this shell has not been set up for conda
    fix: Run `conda init` by conda's full path, or from the Anaconda Prompt on Windows, and open a new terminal.
    fixed_in: setup
    when:
      - values: {command: conda}
    only_on_evidence: true
  - summary: the environment that holds it is not active, or its scripts' folder is not on `PATH`
    fix: If it comes from a Python package, activate the environment in which you ran `pip install`, and check that the install ended without an error.
    fixed_in: setup
  - summary: it is not installed
    fix: Install it as its own instructions say, then open a new terminal.
    fixed_in: setup
examples:
  match:
    - "'tilectl' is not recognized as an internal or external command,"
    - "tilectl : The term 'tilectl' is not recognized as the name of a cmdlet, function, script file, or operable program."
    - 'tilectl : 无法将“tilectl”项识别为 cmdlet、函数、脚本文件或可运行程序的名称。'
    - 'bash: tilectl: command not found'
    - 'zsh: command not found: tilectl'
    - '/bin/sh: 1: tilectl: not found'
    - 'bash: tilectl : commande introuvable'
  no_match:
    - 'bash: rocminfo: command not found'
