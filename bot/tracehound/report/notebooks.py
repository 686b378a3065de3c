"""Turns a notebook's JSON into the code and the output that its cells show."""

import json
import re

_IS_NOTEBOOK = re.compile(r'"(?:cell_type|output_type)" ?: ?"')
_FIELD = re.compile(r'(?<!\\)"(cell_type|source|text|traceback)" ?: ?(?=["\[])')
_MAX_FIELDS = 5000
_DECODER = json.JSONDecoder(strict=False)


def with_notebook_unpacked(text: str) -> str:
    """Returns the text with a notebook's JSON replaced by fenced blocks. Any other text is returned as it is.

    People paste a few cells and cut them anywhere, so each field is decoded by itself.
    """
    mark = _IS_NOTEBOOK.search(text)
    if not mark:
        return text
    blocks = []
    cell_type = "code"
    start = max(text.rfind("{", 0, mark.start()), 0)
    end = start
    for _ in range(_MAX_FIELDS):
        field = _FIELD.search(text, end)
        if not field:
            break
        try:
            value, end = _DECODER.raw_decode(text, field.end())
        except (ValueError, RecursionError):
            break
        lines = [line for line in (value if isinstance(value, list) else [value]) if isinstance(line, str)]
        if field[1] == "cell_type":
            cell_type = "".join(lines)
        elif field[1] != "source":
            blocks.append(_fenced("text", ("\n" if field[1] == "traceback" else "").join(lines)))
        elif cell_type == "code":
            blocks.append(_fenced("python", "".join(lines)))
    if not blocks:
        return text
    # A fence that the JSON stood in is opened again, for the reporter's closing one.
    reopened = "```text\n" if text.count("```", 0, start) % 2 else ""
    return f"{text[:start]}\n{''.join(blocks)}{reopened}{text[end:]}"


def _fenced(language: str, content: str) -> str:
    return f"```{language}\n{content.replace('```', '')}\n```\n"
