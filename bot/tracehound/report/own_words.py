"""Tells a reporter's own words from a program's, where no fence parts them."""

import builtins
import re

_FIRST_PERSON = re.compile(r"\bI\b(?!/)|(?i:\b(?:i'm|i've|my|me|anyone|someone|anybody|thanks?)\b)")
_RUN_ON = re.compile(
    r"(?:(?<=[.!?,;'\")])|(?= {2})) +(?:(?:I|I'm|I've|[Mm]y|Thanks|Thank you)\b(?![/.:=_-])"
    r"|(?i:(?:please|pls|plz) (?:help|advise)|any (?:ideas?|help|suggestions?|hints?|clues?|fix|solution|workaround)"
    r"|(?:but|when|and|so) i )"
    # Libraries ask questions too, such as "Is it installed?" and "Did you mean …?".
    r"|(?i:(?:what|why|where|how)\b(?![^.?]{0,80}\byou)|(?:can|could|should|do|does|is|am|has)\b"
    r"(?=[^.?]{0,80}\b(?:i|my|me|there|a bug|a fix|known|expected|normal|possible|help)\b))[^.?]{0,120}\?)"
    r"| +(?i:(?:how|what|why|where) (?:do|can|should|did|am) i\b|how to (?:fix|solve|resolve)\b"
    r"|(?:can|could|does|has) (?:any|some)(?:one|body)\b|(?:please|pls|plz) help\b)"
    r"|[，。, ]+[\u4e00-\u9fff，]{0,20}(?:怎么|如何|请问|为什么|为啥|求助|什么原因)"
)
_BUILT_IN_TYPES = {name.lower(): name for name in dir(builtins) if name.endswith("Error")}
_RETYPED = re.compile(r"(?i)(?<![\w.])((?:[a-z]+ ){0,2}[a-z]+) ?error ?[:：] ?")


def is_first_person(text: str) -> bool:
    return bool(_FIRST_PERSON.search(text, 0, 300))


def is_remark(text: str) -> bool:
    """Returns True for a line that reads as the reporter's, even where a program's message was expected."""
    return is_first_person(text) or text.endswith(("?", "？")) or text.startswith(("And ", "But ", "So ", "Here "))


def without_run_on(message: str, known: str = "") -> str:
    """Cuts a message where the reporter goes on with a question or a remark, but not before its `known` wording."""
    found = _RUN_ON.search(message, max(1, message.find(known) + len(known)), 2000)
    return message[: found.start()].rstrip(" ,;") if found else message


def retyped_error(text: str) -> tuple[str, str] | None:
    """Returns the type and the message of an error that was typed by hand, as in "value error: no rows"."""
    found = _RETYPED.search(text, 0, 2000)
    words = found[1].lower().split() if found else []
    for start in range(len(words)):
        kind = _BUILT_IN_TYPES.get("".join(words[start:]) + "error")
        # "System error" and "connection error" are everyday words, and name a class only when written as one.
        is_everyday = kind in ("SystemError", "ConnectionError", "EnvironmentError", "MemoryError", "TimeoutError")
        if found and kind and not (is_everyday and " error" in found[0].lower()):
            return kind, text[found.end() :]
    return None
