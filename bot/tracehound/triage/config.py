"""The format of `.github/tracehound.yml`. It is public: add optional keys, and never change or remove one."""

import unicodedata
from collections.abc import Collection
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, model_validator

from tracehound.docs.paths import DEFAULT_PATTERNS, checked_pattern
from tracehound.report import Report
from tracehound.rulebook.loading import pack_names
from tracehound.rulebook.patterns import any_found
from tracehound.rulebook.schema import Patterns, Slug
from tracehound.search.similar import Strictness
from tracehound.yaml_files import STRICT, FileProblem, YamlFile, did_you_mean

MAX_LABEL_CHARS = 50  # GitHub's limit


def _command_word(word: str) -> str:
    name = word.removeprefix("/").lower()
    if not (name.isascii() and name[:1].isalpha() and name.replace("-", "").isalnum() and len(name) <= 30):
        raise ValueError("expected one word of letters, digits and dashes, such as /hound")
    return f"/{name}"


def _label_name(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())  # or it would be a look-alike of the existing label
    if not name:
        raise ValueError("a label needs a name; write null to set none")
    if name.lower() in ("duplicate", "triaged"):
        raise ValueError(f"{name} is a verdict, which only people give; try possible-duplicate or auto-triaged")
    return name


LabelName = Annotated[str, Field(max_length=MAX_LABEL_CHARS), AfterValidator(_label_name)]
DocsPattern = Annotated[str, Field(min_length=1, max_length=200), AfterValidator(checked_pattern)]


class _Strict(BaseModel):
    model_config = STRICT

    @model_validator(mode="before")
    @classmethod
    def _without_empty_sections(cls, data: object) -> object:
        """A key whose entries are all commented out reads as null. Only for a label does null mean something."""
        if not isinstance(data, dict):
            return data
        sections = {
            name for name, field in cls.model_fields.items() if isinstance(field.default, BaseModel | list | dict)
        }
        return {key: value for key, value in data.items() if value is not None or key not in sections}


class LabelCondition(_Strict):
    """Each key holds RE2 patterns, one of which must be found. Every key that is given must hold."""

    title: Patterns = []
    """Found in the title."""
    text: Patterns = []
    """Found in the title or the report, environment dumps and the template's headings aside."""
    path: Patterns = []
    """Found in the path of a file in a traceback, written with `/`."""
    gpu: Patterns = []
    """Found in the model of GPU that the report states, or in the name of its maker: `nvidia` or `amd`."""
    os: Patterns = []
    """Found in the operating system that the report states. `linux` also fits its distributions and WSL."""

    @model_validator(mode="after")
    def _is_not_empty(self) -> Self:
        if not any(self.model_dump().values()):
            raise ValueError("a label needs a condition: title, text, path, gpu or os")
        return self


_ONE_OR_MANY = BeforeValidator(
    lambda value: value if isinstance(value, list) else [value],
    json_schema_input_type=LabelCondition | list[LabelCondition],
)


class LabelNames(_Strict):
    """`null` in place of a name means that the label is not set."""

    error: LabelName | None = "error: {family}"
    """For a known error. `{family}` stands for the rule's family."""
    families: dict[Slug, LabelName | None] = {}
    """Names for single families, in place of `error`."""
    needs_repro: LabelName | None = "needs-repro"
    """Comes with a request for a repro, and goes when one arrives."""
    possible_duplicate: LabelName | None = "possible-duplicate"
    """Comes with a link to an open issue that very likely reports the same problem."""
    own: dict[LabelName, Annotated[list[LabelCondition], _ONE_OR_MANY]] = {}
    """Your own labels by name, each with a condition or a list of them, of which one must hold."""


class Skip(_Strict):
    labels: list[str] = []
    """Issues with one of these labels get nothing unasked."""
    authors: list[str] = []
    """Nor do issues opened by these logins."""


class ReplyParts(_Strict):
    causes: bool = True
    """Causes from rules, with their label."""
    solved_threads: bool = True
    """Links under "Solved before"."""
    duplicates: bool = True
    """Links under "Possibly already reported", with their label."""
    requests: bool = True
    """Requests for a repro, a traceback or versions, with `needs-repro`."""


class Attachments(_Strict):
    """Attachments are read only where the issue's text shows no root error."""

    logs: bool = True
    """`false` fetches no attached log, script, notebook or archive."""
    screenshots: bool = True
    """`false` fetches no image."""


Wording = Annotated[str, Field(min_length=1, max_length=2000)]


class Request(_Strict):
    ask: bool = True
    """`false` switches this request off."""
    wording: Wording | None = None
    """Your own Markdown in its place."""


class ReproRequest(Request):
    counts: Patterns = []
    """RE2 patterns for what also counts as a repro here, such as a link to your playground."""


class Requests(_Strict):
    repro: ReproRequest = ReproRequest()
    traceback: Request = Request()
    versions: Request = Request()
    questions: bool = True
    """A rule's own question, which tells its causes apart."""
    users_write_scripts: bool = True
    """`false` asks for steps and settings, and never for code."""


class Config(_Strict):
    """A repository's settings for Tracehound."""

    mode: Literal["reply", "labels-only", "on-command", "dry-run"] = "reply"
    """`labels-only` posts no reply, `on-command` waits for a maintainer, and `dry-run` writes nothing at all."""
    command: Annotated[str, AfterValidator(_command_word)] = "/triage"
    """The slash command, for repositories where another bot owns `/triage`."""
    labels: LabelNames = LabelNames()
    skip: Skip = Skip()
    reply: ReplyParts = ReplyParts()
    attachments: Attachments = Attachments()
    links: Strictness = "normal"
    """How much evidence a link to another thread needs."""
    docs: Annotated[list[DocsPattern], Field(max_length=100)] = list(DEFAULT_PATTERNS)
    """Pages to link where they show the error, as `.gitignore` patterns in any case. `[]` links none."""
    disabled_rules: list[Slug] = []
    """Ids of rules to switch off."""
    disabled_packs: list[Slug] = []
    """Names of packs whose rules are all switched off. Reports are still read with every pack."""
    requests: Requests = Requests()
    repro_wording: Wording | None = None
    """Like `requests.repro.wording`, but it also takes the place of the other built-in requests."""

    @property
    def own_repro_wording(self) -> str | None:
        return self.requests.repro.wording or self.repro_wording

    def has_repro(self, report: Report) -> bool:
        return report.repro.is_given or any_found(self.requests.repro.counts, report.text)


DEFAULT_CONFIG = Config()


def unknown_rules(file: YamlFile, config: Config, known: Collection[str]) -> list[FileProblem]:
    """Returns a problem for each rule or pack that the config switches off and that does not exist."""
    problems = []
    for kind, names, choices in (("rule", config.disabled_rules, known), ("pack", config.disabled_packs, pack_names())):
        for index, name in enumerate(names):
            if name not in choices:
                reason = f"there is no {kind} {name}{did_you_mean(name, choices)}"
                problems.append(file.problem((f"disabled_{kind}s", index), reason))
    return problems
