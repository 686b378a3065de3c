"""Undoes what terminals, browsers, editors and log collectors do to pasted text."""

import html
import json
import re

import re2

from tracehound.report.credentials import mask_credentials
from tracehound.report.notebooks import with_notebook_unpacked

MAX_REPORT_CHARS = 1_000_000

_COLOUR_CODE = re.compile(
    r"(?:\x1b|␛|\ufffd|\^\[|\\x1b|\\u001b|\\033|#033)\[[0-9;?]{0,30}[A-Za-z]"
    r"|\x1b\][^\x07\x1b\n]{0,500}(?:\x07|\x1b\\)"
    r"|\[(?:[0-9]{1,2}(?:;[0-9]{1,3}){0,8})m(?!\])"  # The escape character itself is often lost.
)
_SIGN_OF_COLOUR = re2.compile(r"[\x1b␛\x{fffd}]|(?:\^\[|1b|033)\[|\[[0-9;]+m".encode())
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")
_TYPOGRAPHY = {"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "\xa0": " ", "\u2028": "\n", "\u3000": " "}
_ENTITY = re.compile(r"&(?:quot|lt|gt|amp|nbsp|apos|#39|#x27|#34);")
_BLOCK_QUOTE = re.compile(r"^(?: {0,3}>(?!>> |>>$) ?)+", re.MULTILINE)
_HTML_LAYOUT = re.compile(r"<(?:/?(?:details|br|p|blockquote)(?: open)? ?/?>|summary>[^\n]{0,200}?</summary>)")
_HTML_CODE_BLOCK = re.compile(r"<pre[^<>\n]{0,80}>(?:<code[^<>\n]{0,80}>)?|(?:</code>)?</pre>")
_TYPE_FIELD = r"(?:(?:exception|error|exc)[ _]?(?:type|class)|ename)"
_MESSAGE_FIELD = r"(?:(?:exception|error|exc)[ _]?(?:message|value)|evalue)"
_SEPARATOR = r"[*\"']{0,2}:[*\"' ]{1,4}"
_BEFORE_MESSAGE = r"(?:[\"']: {0,3}[\"']|\*{0,2}:[* ]{1,4})"  # A `KeyError` starts with a quote of its own.
_TYPE = r"(?P<type>(?-i:[\w.]{0,80}(?:Error|Exception)))\b"
_BETWEEN = r"\s{0,12}(?:[-*] )?[*\"']{0,2}"
_FIELD_PAIRS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_TYPE_FIELD}{_SEPARATOR}{_TYPE}(?:[\"'],| at /\S{{0,200}})?{_BETWEEN}{_MESSAGE_FIELD}{_BEFORE_MESSAGE}"
        r"(?P<message>[^\n]{1,2000}?)(?:\",|(?=\n)|\Z)",
        rf"{_MESSAGE_FIELD}\": \"(?P<message>[^\"\n]{{1,2000}})\",{_BETWEEN}{_TYPE_FIELD}\": \"{_TYPE}\",?",
        rf"Exception has occurred: {_TYPE}(?: {{1,20}}\(note: [^\n]{{0,200}})?\n(?P<message>[^\n]{{1,2000}})",
    )
]
_NAMES_A_FIELD = re2.compile(rf"(?i){_TYPE_FIELD}[*\"']{{0,2}}:|has occurred: ".encode())
_JSON_LOG_LINE = re.compile(
    r"^\{[^\n]{0,300}?\"(?:log|message|msg|textPayload|MESSAGE)\": ?\"[^\n]*\},?$", re.MULTILINE
)
_TEXT_KEYS = ("log", "message", "msg", "textPayload", "MESSAGE")
_POWERSHELL_NOTICE = re.compile(
    r"^(?:At \S.{0,300} char:\d+|\+ [^\n]*\n\+ +~+| +\+ (?:CategoryInfo|FullyQualifiedErrorId) .*)\n", re.MULTILINE
)
_STYLING = re.compile(r"</?(?:span|div|font)(?: [^<>\n]{0,300})?>")
_WIDE_COLON = re.compile(r"(?<=Error)：\s?")


def head_and_tail(text: str) -> str:
    """Shortens a text that is too long to read. Errors tend to stand near its start or its end."""
    if len(text) <= MAX_REPORT_CHARS:
        return text
    half = MAX_REPORT_CHARS // 2
    return f"{text[:half]}\n{text[-half:]}"


def clean_text(text: str) -> str:
    """Returns the text as the program printed it, with secrets masked."""
    text = with_notebook_unpacked(text).replace("\r\n", "\n").replace("^M\n", "\n")
    text = _decode_log_formats(text)
    # A lone carriage return is a progress bar redrawing itself, and an error often follows on the same line.
    text = text.replace("\r", "\n")
    if _SIGN_OF_COLOUR.search(text.encode(errors="replace")):
        text = _COLOUR_CODE.sub("", text)
    text = _UNPRINTABLE.sub("", text)
    if not text.isascii():
        for typeset, plain in _TYPOGRAPHY.items():
            text = text.replace(typeset, plain)
    if ">" in text:
        text = _HTML_LAYOUT.sub("\n", _BLOCK_QUOTE.sub("", _without_comments(text)))
    if "<pre" in text or "</pre>" in text:
        text = _HTML_CODE_BLOCK.sub("\n```\n", text)
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]).replace("\xa0", " "), text)
    return mask_credentials(text)


def _without_comments(text: str) -> str:
    """Drops HTML comments, where issue templates keep their instructions."""
    first, *rest = text.split("<!--")
    return first + "".join(part.split("-->", 1)[-1] for part in rest)


def _decode_log_formats(text: str) -> str:
    """Takes a traceback out of a JSON log, syslog, a URL, PowerShell's notices, markup or a form's fields."""
    if 'File \\"' in text:
        text = _JSON_LOG_LINE.sub(_logged_text, text)
    for line_break in ("#012", "%0A"):
        if f"{line_break}  File " in text:
            text = text.replace(line_break, "\n")
    if "NativeCommandError" in text:
        text = _POWERSHELL_NOTICE.sub("", text)
    if "</" in text:
        text = _STYLING.sub("", text)
    if "in \\<module\\>" in text:
        text = re.sub(r"\\([_<>\[\]^*])", r"\1", text)
    if "Error：" in text:
        text = _WIDE_COLON.sub(": ", text)
    if _NAMES_A_FIELD.search(text.encode(errors="replace")):
        for pair in _FIELD_PAIRS:
            text = pair.sub(lambda found: f"\n{found['type']}: {found['message']}\n", text)
    return text


def _logged_text(found: re.Match[str]) -> str:
    try:
        record = json.loads(found[0].rstrip(","))
    except (ValueError, RecursionError):
        return found[0]
    texts = [record[key] for key in _TEXT_KEYS if isinstance(record.get(key), str)]
    # With a traceback or an error's details in another field, the record says more than its text.
    others = [value for value in record.values() if value not in texts]
    is_plain = not any(isinstance(value, dict) or "File " in str(value) for value in others)
    is_of_a_log = record.keys() & {"stream", "time", "timestamp", "ts", "@timestamp"}
    return texts[0].removesuffix("\n") if texts and is_plain and is_of_a_log else found[0]
