"""The format of `pack.yaml`. Each key's docstring becomes its entry in the reference."""

import re
from collections.abc import Callable
from typing import Annotated, Any

import re2
from packaging.specifiers import SpecifierSet
from pydantic import AfterValidator, ValidationInfo

from tracehound.yaml_files import VETTED, StrictModel


def _pattern(compile_pattern: Callable[[str], Any], *, holding: str = "") -> AfterValidator:
    def check(pattern: str, info: ValidationInfo) -> str:
        try:
            if info.context != VETTED and compile_pattern(f"(?:{pattern})").search(""):
                raise ValueError("this pattern matches the empty text, and so everything")
        except re.error as error:
            raise ValueError(f"not a regular expression ({error.msg})") from None
        except re2.error:
            raise ValueError("not an RE2 pattern; RE2 has no look-around or back-references") from None
        if holding not in pattern:
            raise ValueError(f"this pattern needs a group, written {holding}…)")
        return pattern

    return AfterValidator(check)


def _version_range(template: str) -> str:
    SpecifierSet(re.sub(r"\{\{.*?\}\}", "1.0", template))
    return template


Pattern = Annotated[str, _pattern(re.compile)]
Patterns = tuple[Pattern, ...]
Re2Patterns = tuple[Annotated[str, _pattern(re2.compile)], ...]
MessageLines = tuple[Annotated[str, _pattern(re2.compile, holding="(?P<message>")], ...]


class Fact(StrictModel):
    name: str
    """The name by which tables and checks refer to the fact. Several patterns may read one fact."""
    pattern: Annotated[str, _pattern(re2.compile, holding="(")]
    """RE2, whose first group is the value. `{{is}}` stands for what joins a name to its version, such as `: `."""
    priority: int = 0
    """The higher priority wins, and then the earlier place in the report."""
    unless: str | None = None
    """The pattern is ignored where this other fact is known."""


class Table(StrictModel):
    of: str
    """The fact or package to look up, or the captured value in a rule that names the table in `look_up`."""
    rows: dict[Pattern, str]
    """The first pattern that is found gives the value, in which `\\1` is its first group. Case is ignored."""
    source: str | None = None
    """The address of the page that the rows were taken from."""

    def look_up(self, key: str | None) -> str | None:
        for pattern, value in self.rows.items():
            if key and (found := re.search(pattern, key, re.IGNORECASE)):
                return found.expand(value)
        return None


class CheckRow(StrictModel):
    says: str
    """The evidence, in words. Each `{{name}}` is a fact or a package's version, and must be known."""
    matches: dict[str, Pattern] = {}
    """Patterns that must be found in these facts. Case is ignored."""
    versions: dict[str, Annotated[str, AfterValidator(_version_range)]] = {}
    """Ranges that these versions must be in, such as `<2.3` or `<{{first_cuda}}`."""
    differ: tuple[str, ...] = ()
    """Facts that must be known and not all equal."""
    requires: tuple[str, ...] = ()
    """Facts that must be known, or checks that must hold."""
    unless: tuple[str, ...] = ()
    """Facts that must be unknown, or checks that must not hold."""


class Sign(StrictModel):
    """One way to tell a situation. Any one of its keys is enough, unless `unless` holds."""

    of: str
    """The situation that this is a sign of. Any pack may define it."""
    text: Re2Patterns = ()
    """RE2, found in the title or in a line of the report, environment dumps aside. Case is ignored."""
    said: Re2Patterns = ()
    """RE2, found in the title or in the reporter's own sentences. Case is ignored."""
    frame: Re2Patterns = ()
    """RE2, found in a frame of the error, written `path:function`. Case is ignored."""
    facts: dict[str, Pattern] = {}
    """Patterns, of which one must be found in its fact. Case is ignored."""
    projects: tuple[str, ...] = ()
    """Names of repositories, in lower case, all of whose reports are in this situation."""
    within: tuple[str, ...] = ()
    """Narrower situations, each of which implies this one."""
    unless: tuple[str, ...] = ()
    """Situations in which the sign does not count."""


class Requests(StrictModel):
    when: Pattern
    """The wording is used where this is found in the report or in its packages' names. Case is ignored."""
    versions: str | None = None
    """What to ask for beside the project's own version."""
    stand_in: str | None = None
    """How to do without a data file that only the reporter has."""


class Pack(StrictModel):
    """What Tracehound knows of one software stack, apart from its rules."""

    description: str
    """What the pack covers."""

    exception_types: Patterns = ()
    """Exception classes whose names do not end in `Error`, `Exception` or `Failure`."""
    one_word_types: Patterns = ()
    """Exception classes that are plain words, and so count only at the end of a traceback."""
    crash_lines: MessageLines = ()
    """RE2, for lines that a dying process prints. The group `message` is kept, and the first match wins."""
    error_lines: MessageLines = ()
    """The same for a tool's own error lines, which count for less than an exception or a crash."""
    tool_lines: Re2Patterns = ()
    """RE2, found in the error lines of the system's tools. They count only where the report shows no other error."""
    error_headers: Patterns = ()
    """The starts of lines under which a program prints a message with no type."""
    signal_notices: dict[str, Patterns] = {}
    """A shell's notice of a signal in English, with its wording in each language."""
    untyped_messages: Re2Patterns = ()
    """RE2, for messages that are errors even where their type was left out. Rules' messages count already."""
    warning_lines: Patterns = ()
    """Found in lines that read like errors and are only warnings."""
    message_ends: Patterns = ()
    """The starts of lines that follow a message and are no part of it."""
    message_openers: Patterns = ()
    """The starts of a message's lines that only lead up to its next paragraph."""
    stack_notes: Patterns = ()
    """The starts of lines around a stack inside a message, which are left out of the message."""
    log_prefixes: Patterns = ()
    """What a logger or a runner puts in front of each line."""

    wrapper_types: Patterns = ()
    """Exception classes that only point at another error."""
    wrapper_messages: Patterns = ()
    """Found in the first line of such an error. Case is ignored."""
    relayed_messages: Patterns = ()
    """Wrappers' messages whose first group is the inner error's message."""
    bystander_types: Patterns = ()
    """Exception classes that other processes, or clean-up code, raise after the real failure."""
    bystander_messages: Patterns = ()
    """Found in the message of such an error."""
    bystander_files: Patterns = ()
    """Found in the path of a diagnostic script, whose own failure is not the one reported."""
    caught_types: Patterns = ()
    """Exception classes that libraries catch in order to raise one that says more."""
    assertion_reports: Patterns = ()
    """Found in errors that report a kernel's failed assertion later, and without its text."""

    generic_messages: Patterns = ()
    """Found in messages that unrelated failures share, which alone link no two threads. Case is ignored."""
    same_types: dict[str, str] = {}
    """Exception classes that signatures count as another, such as the class that they replaced."""
    masks: dict[Pattern, str] = {}
    """Replacements that take what varies out of a lower-cased message, before it is signed."""
    stackless_messages: Patterns = ()
    """Found in errors whose stack does not show what failed, so that signatures leave it out."""
    plumbing_functions: Patterns = ()
    """Functions that only pass a call on, which signatures leave out."""
    plumbing_files: Patterns = ()
    """Found in the paths of files that hold only such functions."""

    libraries: Patterns = ()
    """Import names of libraries that run what they are handed, so that a failure in them is their caller's."""
    own_work: Patterns = ()
    """Found in a script that does work of its own, and may be at fault even though it imports the project."""
    generated_files: Patterns = ()
    """The starts of the paths of generated code, whose failure is also its caller's."""
    repository_prefixes: tuple[str, ...] = ()
    """Words that a repository's name may have in front of its package's name."""
    clone_suffixes: Patterns = ()
    """Endings that a folder of a project's own code may have after the project's name."""

    packages: Patterns = ()
    """Names that are packages even before a short version, as in "torch 2.1". Case is ignored."""
    aliases: dict[str, str] = {}
    """Other names that people use for a package."""
    frameworks: tuple[str, ...] = ()
    """Packages or facts that projects build on. Their versions count as a release, and the digest prefers them."""
    platforms: Patterns = ()
    """Names whose versions do not say which release of the project the reporter runs."""
    not_packages: Patterns = ()
    """Other lower-case names that stand before a version and are no package."""
    requirement_lines: Patterns = ()
    """Found in lines whose versions are not the installed ones. Case is ignored."""
    dump_starts: Patterns = ()
    """The starts of lines that open an environment dump, which is read for versions only."""
    dump_rows: Patterns = ()
    """The starts of lines inside a dump, other than `name: value`."""
    table_rows: Patterns = ()
    """The starts of lines that belong to a dump wherever they stand."""
    template_lines: Patterns = ()
    """The starts of an issue template's own instructions, which are not read. Case is ignored."""
    facts: tuple[Fact, ...] = ()
    """How to read facts about the reporter's machine."""
    tables: dict[str, Table] = {}
    """Facts that follow from another, by name. A table is used where the report does not state the fact."""
    checks: dict[str, tuple[CheckRow, ...]] = {}
    """The checks that rules name in `when[].environment`. The first row that holds gives the evidence."""
    situations: dict[str, str] = {}
    """The situations that rules name in a condition's `situation`, each with a clause that describes it."""
    signs: tuple[Sign, ...] = ()
    """How to tell that a report is in a situation."""

    launchers: Re2Patterns = ()
    """RE2, for programs that count as a repro when an option or a path follows them."""
    commands: Re2Patterns = ()
    """RE2, for the starts of other commands that count as a repro."""
    repro_lines: Re2Patterns = ()
    """RE2, for any other line that counts as a repro."""
    repro_mentions: Re2Patterns = ()
    """RE2, for links and phrases that count as a repro in the reporter's own sentences."""
    install_commands: Re2Patterns = ()
    """RE2, for commands that count as a repro of a failed build or import only."""
    version_commands: Patterns = ()
    """Found in commands that only print versions, and are no repro."""
    source_languages: Patterns = ()
    """Languages of code fences, other than Python, that count as a repro."""
    telling_types: Patterns = ()
    """Exception classes that show the fault by themselves, so that no repro is asked for."""
    telling_messages: Patterns = ()
    """Found in messages that do. Case is ignored."""
    input_messages: Patterns = ()
    """Found in messages that depend on an input which the traceback does not show. Case is ignored."""
    setup_frames: Patterns = ()
    """Found in a frame, written `package:path:function`, that shows a failure to install, import or load."""
    setup_families: tuple[str, ...] = ()
    """Families of such failures, whose rules need no repro."""
    importable_names: Patterns = ()
    """Lower-case names that a snippet may use without importing them."""
    callable_objects: Patterns = ()
    """Variables that are called like functions, and that a maintainer can make up."""
    printed_calls: Patterns = ()
    """Calls that do no work, or that are really printed values."""
    file_readers: Patterns = ()
    """Functions that read the path which they are given, besides `open`, `load` and `read_*`."""
    common_methods: Patterns = ()
    """Methods that so many classes have that the name does not show a snippet to be a library's source."""

    rerun_hints: Patterns = ()
    """Found in log lines that suggest a setting, and so do not show that it was set. Case is ignored."""
    lower_case_names: Patterns = ()
    """Names that keep their lower case at the start of a sentence."""
    requests: tuple[Requests, ...] = ()
    """The stack's own wording in requests to the reporter."""
