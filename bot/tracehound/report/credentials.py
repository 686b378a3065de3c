"""Masks credentials that can be told by their form or by the name beside them.

A report passes through this before it is parsed, so code and ordinary words must come out unchanged.
"""

import re

import re2

MASK = "[secret]"

_PRIVATE_KEY = re2.compile(
    r"-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(?:[A-Za-z0-9+/=\s]|\\[rn])*(?:-----END [A-Z ]*PRIVATE KEY[A-Z ]*-----)?"
)
# A token may follow an escape such as %3D or \n, where there is no word boundary.
_ISSUED_TOKEN = (
    r"(\b|%[0-9A-Fa-f]{2}|\\[nrt])"
    r"(?:gh[pousr]_\w[\w-]{19,}(?:\.[\w-]{8,})*|github_pat_\w{20,}|glpat-[\w-]{20,}|(?:hf|npm|gsk|r8)_[A-Za-z0-9]{30,}"
    r"|sk-[\w-]{20,}|[sr]k_(?:live|test)_\w{16,}|xox[a-z]-[\w-]{10,}|(?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{30,}"
    r"|ya29\.[\w-]{20,}|pypi-Ag[\w-]{40,}|eyJ[\w-]{8,}(?:\.[\w-]{8,}){2,})"
)
_WEBHOOK_PATH = r"(hooks\.slack\.com/\w+/|/api/webhooks/|webhook\.office\.com/\w+/|/bot\d{6,}:)[\w-][\w/@-]{15,}"
_AUTHORIZATION = r"(?i)(\bbearer +|authorization['\"]?[:=] *b?['\"]?(?:basic|token|apikey) +)([\w.~+/=-]{8,})"
_NAME_END = r"(?:token|secret|pass(?:w(?:or)?d|phrase)?|pwd|key|credentials?|sig(?:nature)?|auth|cookie|sessionid)"

# RE2 picks out the few lines that could hold a credential, and only those meet the slower patterns.
_SIGNS = (_ISSUED_TOKEN, _WEBHOOK_PATH, r"://\S+@", r"(?i:bearer |authorization|curl )")
_SIGN_OF_NAME = rf"(?i:{_NAME_END}\w*\\?['\"]?\]? *(?:[=:]|%3D)|--[\w-]*{_NAME_END} )"
_SIGN = re2.compile("|".join([*_SIGNS, _SIGN_OF_NAME]).encode())
_AFTER_PREFIX = (re2.compile(_ISSUED_TOKEN), re2.compile(_WEBHOOK_PATH))
_AUTHORIZATION_VALUE = re.compile(_AUTHORIZATION)
_CURL_LOGIN = re.compile(r"((?<!\S)(?:-u|--user) ['\"]?[\w.@-]{1,80}:)(?![\d$]\w*(?!\S))[^\s'\"]+")
# A password may hold / and @, so it ends at the first @ before a full host name, or else at the last @.
_URL_PASSWORD = re.compile(
    r"""(://(?:[^\s/:@'"]{0,200}:(?!\d+[/?\#]|[/\\])|[^\s/:'"]{1,200}:(?=[^\s/]{1,200}@)))
    (?![$<{*]|\[secret\]@)
    (?:[^\s'"]{1,300}?(?=@[\w-]{1,63}\.[\w.-]{1,200}(?![^\s:/?'",)]))|[^\s'"]{1,300}(?=@(?!sha256:)[\w\[]))""",
    re.VERBOSE,
)
_URL_USER = re.compile(r"(?<=://)(?!oauth2)(?=[A-Za-z_%=+-]{0,300}\d)[\w%=+-]{16,300}(?=(?::[^\s/@]{0,40})?@)")
_ASSIGNMENT = re.compile(
    rf"""(?<![\w-])(?P<name>[\w-]{{0,80}}{_NAME_END}(?-i:_[A-Z0-9_]{{1,30}})?)
    (?P<separator>\\?['"]?\]?[ ]?(?:=(?!=)|:(?!:)|%3D)[ ]?|[ ](?!-))""",
    re.VERBOSE | re.IGNORECASE,
)
_JUDGED_CHARS = 80  # A longer value is judged by its start, which keeps the time linear.
_QUOTED_VALUE = re.compile(r"b?\\?(['\"])(?P<value>[^\n]{0,2000}?)\\?\1")
_QUERY_VALUE = re.compile(rf"(?P<value>[^\s&#'\"`)>]{{1,{_JUDGED_CHARS}}})")
_BARE_VALUE = re.compile(
    rf"""['"]?(?P<value>[^\s'"`]{{0,{_JUDGED_CHARS}}}?(?=[,;:.)\]}}]{{0,9}}(?:[\s'"`]|$)|[,;][\w-]{{1,40}}=|\\n)
    |\S{{{_JUDGED_CHARS}}})""",
    re.VERBOSE,
)
_REST_OF_VALUE = re.compile(r"[^\s'\"`]*")

_WORDS_OF_NAME = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_PASSWORD_NAME = re.compile(r"pass(?:w(?:or)?d|phrase)$|^(?!.*(?:forward|backward)).+ (?:pwd|pass)$")
_SECRET_NAME = re.compile(
    r"(?:secret|credentials?|(?:api|access|secret|private|account|auth|app|admin|client|licen[cs]e|master|signing"
    r"|encryption|subscription|storage) ?key|(?:api|access|auth|session|refresh|bearer|security|hf|hub) ?token)$"
)
_REFERENCE = re.compile(r"\$[{(]|\$[A-Za-z_]+(?:/|$)|[<{\[(]|%\w*%$|%[s(]|[~.]{0,2}/[a-z_-]+[/.]|[A-Z]:\\|[*.x…]+$")
_CODE = re.compile(r"[A-Za-z_][\w.]*[(\[]|[a-z_]+(?:\.[A-Za-z_]+)+$|[A-Za-z]*_[A-Za-z_]*$|[a-z]+(?:[A-Z][a-z]{2,})+$")
_WORD = re.compile(r"[A-Za-z][a-z]*(?:[-/][a-z]+)*|[A-Z]+")
_NO_VALUE = re.compile(
    r"(?i)none|null|nil|true|false|empty|str|string|bool|yes|required|optional|missing|invalid|incorrect|expired"
    r"|0x\w+|(?:\w+[_.])?(?:pass(?:w(?:or)?d)?|pwd|token|secret|(?:api)?key)"
)


def mask_credentials(text: str) -> str:
    data = text.encode(errors="replace")  # JSON can carry half a surrogate pair, which RE2 refuses.
    if b"PRIVATE KEY" in data:
        data = _PRIVATE_KEY.sub(MASK, data.decode()).encode()
    pieces = []
    done = 0
    while sign := _SIGN.search(data, done):
        start = data.rfind(b"\n", 0, sign.start()) + 1
        end = data.find(b"\n", sign.end())
        end = len(data) if end < 0 else end
        pieces += [data[done:start].decode(), _mask_line(data[start:end].decode())]
        done = end
    return "".join(pieces) + data[done:].decode()


def _mask_line(line: str) -> str:
    for pattern in _AFTER_PREFIX:
        line = pattern.sub(lambda found: found[1] + MASK, line)
    line = _URL_PASSWORD.sub(rf"\1{MASK}", line)
    line = _URL_USER.sub(MASK, line)
    line = _AUTHORIZATION_VALUE.sub(lambda found: found[0] if _is_wording(found[2]) else found[1] + MASK, line)
    if "curl " in line:
        line = _CURL_LOGIN.sub(rf"\1{MASK}", line)
    return _mask_named_values(line)


def _mask_named_values(line: str) -> str:
    pieces = []
    done = 0
    for assignment in _ASSIGNMENT.finditer(line):
        if assignment.start() >= done and (value := _secret_value(assignment)):
            pieces += [line[done : value.start("value")], MASK]
            done = value.end("value")
            if len(value["value"]) == _JUDGED_CHARS and (rest := _REST_OF_VALUE.match(line, done)):
                done = rest.end()
    return "".join(pieces) + line[done:]


def _secret_value(assignment: re.Match[str]) -> re.Match[str] | None:
    """Finds the value after a name, if the two together speak for a secret.

    Names such as `token` and `key` mostly mean something else in machine learning. The vaguer the name, the
    less like a word or like code the value has to be.
    """
    line, name, separator = assignment.string, assignment["name"], assignment["separator"]
    is_flag = name.startswith("--") and name[2] != "-"
    if separator == " " and not is_flag:
        return None
    is_in_query = line.endswith(("?", "&"), 0, assignment.start()) or separator.upper() == "%3D"
    quoted = _QUOTED_VALUE.match(line, assignment.end())
    found = quoted or (_QUERY_VALUE if is_in_query else _BARE_VALUE).match(line, assignment.end())
    if not found or len(value := found["value"]) < 4 or _REFERENCE.match(value) or _NO_VALUE.fullmatch(value):
        return None

    words = " ".join(_WORDS_OF_NAME.findall(name)).lower()
    is_variable = name.isupper() and separator == "="
    is_literal = bool(quoted) or is_variable or is_in_query or (is_flag and separator == "=")
    if _PASSWORD_NAME.search(words):
        is_prose = separator != "=" and _WORD.fullmatch(value) and re.match(r" [a-z]", line[found.end() :][:2])
        is_secret = is_literal or not (is_prose or (_CODE.match(value) and not is_flag))
    elif _SECRET_NAME.search(words) or ("token" in words.split() and (is_variable or is_flag or is_in_query)):
        is_secret = len(value) >= 6 and not value.replace(".", "").isdigit() and (is_literal or not _is_wording(value))
    else:
        is_telling = words.endswith(("token", "cookie")) or (is_variable and not words.endswith("signature"))
        is_secret = (is_in_query or is_telling) and _could_be_generated(value)
    return found if is_secret else None


def _is_wording(value: str) -> bool:
    is_word = len(value) < 16 and _WORD.fullmatch(value.rstrip("."))
    return bool(is_word or _CODE.match(value))


def _could_be_generated(value: str) -> bool:
    has_digits_and_letters = re.search(r"\d[A-Za-z]|[A-Za-z]\d", value)
    return len(value) >= 10 and bool(has_digits_and_letters) and bool(re.fullmatch(r"[\w.~+/=%:-]+", value, re.ASCII))
