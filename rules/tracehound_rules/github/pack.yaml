description: What any GitHub issue may hold, such as a form's own text, attachments and links to code.

template_lines:
  - _No response_
  - (?:the|your) output of `
  - (?:please )?(?:paste|insert|put|add) (?:your|the) .{0,60}here\W*$
  - a clear and concise description
  - '(?:for )?e\.?g\.?,? |for example: '
  - \d\. (?:did you|have you tried|otherwise, describe|go to '\.\.\.|click on '\.\.\.|scroll down to|see error$)

repro_lines:
  # The path of one of the project's examples.
  - '(?:^|[\s`/])(?:examples?|benchmarks?|tutorials?|demos?)/[\w/.-]+\.(?:py|sh)(?:[\s`),]|\.?$)'
repro_mentions:
  - gist\.github\.com/|pastebin\.com/
  # A playground or an online editor, with the code in its address.
  - '(?i:https?://(?:(?:play(?:ground)?|repl|try)\.\S+|\S*/(?:play(?:ground)?|repl))\S*[/?#=]\w)'
  - (?:stackblitz\.com|codesandbox\.io|codepen\.io|jsfiddle\.net|godbolt\.org|replit\.com|mybinder\.org)/\S
  # An attached script, project or input. An attached log is no repro.
  - 'github\.com/(?:user-attachments|[\w.-]+/[\w.-]+)/files/\d+/[\w%.+~-]*\.(?i:py|ipynb|sh|zip|tgz|tar|jsonl?|ya?ml|toml|csv|md|patch|[jt]s|c|cpp|cu|rs)\b'
  - 'github\.com/(?:user-attachments|[\w.-]+/[\w.-]+)/files/\d+/(?i:[\w%.+~-]*(?:repro|script|code|example|requirements|config)[\w%.+~-]*\.(?:txt|gz))\b'
  # A repository, or a file in one, that is introduced as the reporter's code.
  - '(?i:repro\w*|\bmy (?:code|repo\w*|project|script)|\brepo(?:sitory)?\b|\bcode\b|example|clone).{0,80}\s*\S*(?:github|gitlab)\.com/[\w.-]+/[\w.-]+/?(?:[\s).,]|$|tree)'
  - '(?i:repro\w*|\bmy (?:code|script)).{0,80}(?:github|gitlab)\.com/[\w.-]+/[\w.-]+/(?:blob|commit)/'
  # One of the project's examples, as it is or changed.
  - '(?i:\b(?:official|provided|bundled|your|unmodified|stock)(?: [\w.()-]+){0,4} (?:example|notebook|demo|tutorial)s?\b)'
  - '(?i:\b(?:changed|modified|edited|adapted|ran|running|following)\b.{0,60}\bth(?:e|is)(?: \S+){1,4} (?:example|notebook|demo|tutorial)s?\b)'

situations:
  cause-found: the reporter has found the cause
  failing-test: the report is a developer's note of a failure in the project's own CI
signs:
  - of: cause-found
    said:
      - '(?m)^\W*(?:root cause|(?:proposed|suggested) (?:fix|solution)|the fix)(?: analysis)?\W*(?::|$)'
      - '\b(?:root cause|culprit) (?:is|was|turned out)\b'
      - '\bI(?: have|''ve)? (?:found|identified|located|figured out) the (?:root )?(?:cause|bug|culprit|reason)\b'
      - '\b(?:traced|tracked|bisected) (?:it|this|the \w+) (?:down |back )?to\b'
      - '\b(?:introduced|caused|broken) (?:by|in) (?:PR |commit |this PR|#\d|\S*github\.com/\S+/(?:pull|commit)/)'
      - '\bI(?: have| will| can|''ll|''ve)? (?:open(?:ed)?|submit(?:ted)?|sen[dt]) a (?:PR|pull request|patch)\b'
      - '\A\W(?:fixed|solved|resolved)\W'
    text: ['(?m)^diff --git a/|^#+ *(?:root cause|(?:proposed|suggested) fix).*\n[^#\n]{20}']
  # Someone who says this of their own script is usually guessing, and asks because the guess did not help.
  - of: cause-found
    said:
      - '(?m)(?:^|\. )(?:this|it|the (?:error|issue|bug|crash|problem)) (?:happens|occurs|fails|is) because\b'
      - '(?m)(?:^|\. )the (?:bug|cause|problem|issue) is that .{0,200}`'
    unless: [not project-code]
  - of: failing-test
    said: ['\A(?:\[[^\]]{0,30}\] ?)?\[(?:CI(?: failure)?|(?:failing|flaky) tests?)\]', '\ADISABLED test_', '\A.{0,80}\btests/\S+\.py::test_']
