"""Works out what the reporter was doing, on what machine, and what they have tried."""

import re
from functools import cached_property

from tracehound.packs import PACKS
from tracehound.packs.schema import Sign
from tracehound.report import Error, Report
from tracehound.rulebook.ownership import Project, does_own_work, own_frames, project_frame, runs_project, shows_caller
from tracehound.rulebook.patterns import any_found

NEGATION = "not "
SITUATIONS = {
    "own-code": "the report shows code of the reporter's own",
    "project-code": "the failure arose in the project's code",
    "caller-shown": "the traceback or the pasted code shows what called the libraries",
    **PACKS.situations,
}
SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z])|\n(?![-*•]|\d\.)")
_ATTEMPT = re.compile(
    r"(?i)\b(?:tried|trying|attempted|already|even (?:with|after|if|when|though)|no matter|regardless|despite|still"
    r"|followed|(?:am|was|by|after|when|while) following"
    r"|(?:did|does)(?: not|n't) (?:help|work|fix|change)|no (?:luck|effect|avail)|same (?:error|result|issue))\b"
)


def frame_texts(error: Error) -> list[str]:
    """Returns each frame as `path:function`, innermost first. IPython names a method's class, so both forms count."""
    texts = []
    for frame in reversed(error.frames):
        function = frame.function or ""
        names = dict.fromkeys([function, function.rpartition(".")[2]])
        texts += [f"{frame.library_path or frame.path}:{name}" for name in names]
    return texts


class Situation:
    """The circumstances of one error. Each is worked out once, when a rule first asks for it."""

    def __init__(self, report: Report, error: Error, captured: dict[str, str], project: Project | None) -> None:
        self.report = report
        self.error = error
        self.captured = captured
        self._project = project
        self.project_frame = project_frame(error, project)
        is_own_code = bool(report.statements or own_frames(error, project))
        is_caller_shown = shows_caller(error) or does_own_work(report)
        self._known = {"own-code": is_own_code, "caller-shown": is_caller_shown}
        # Where the project is not named, a library below the reporter's script may be anybody's.
        has_project_frame = self.project_frame and (project or not is_own_code)
        if has_project_frame or (project and not is_caller_shown and runs_project(project.name, report)):
            self._known["project-code"] = True

    def holds(self, name: str) -> bool:
        """Returns True if the report shows a sign of the situation, or none of one that is written `not name`."""
        if name.startswith(NEGATION):
            return not self.holds(name.removeprefix(NEGATION))
        if name not in self._known:
            self._known[name] = any(self._shows(sign) for sign in PACKS.signs if sign.of == name)
        return self._known[name]

    @cached_property
    def said(self) -> str:
        return f"{self.report.title}\n{self.report.prose}"

    @cached_property
    def attempts(self) -> str:
        """These are the sentences in which the reporter says what they have tried."""
        return "\n".join(sentence for sentence in SENTENCE_END.split(self.report.prose) if _ATTEMPT.search(sentence))

    @cached_property
    def frames(self) -> list[str]:
        return frame_texts(self.error)

    @cached_property
    def source_lines(self) -> list[str]:
        """The traceback's lines come first, from the innermost, and then the pasted code."""
        traced = [frame.code for frame in reversed(self.error.frames) if frame.code]
        return traced + [statement.text for statement in self.report.statements]

    @cached_property
    def own_lines(self) -> list[str]:
        """These are the source lines that the reporter wrote, in the same order."""
        frames = reversed(own_frames(self.error, self._project))
        traced = [frame.code for frame in frames if frame.code]
        return traced + [statement.text for statement in self.report.statements]

    @cached_property
    def _text(self) -> str:
        return f"{self.report.title}\n{self.report.text}"

    def _shows(self, sign: Sign) -> bool:
        fact = self.report.environment.fact
        is_shown = (
            any(re.search(pattern, fact(name) or "", re.IGNORECASE) for name, pattern in sign.facts.items())
            or any(any_found(sign.frame, frame) for frame in self.frames)
            or any_found(sign.said, self.said)
            or any_found(sign.text, self._text)
            or (self._project is not None and self._project.name.lower() in sign.projects)
            or any(map(self.holds, sign.within))
        )
        return is_shown and not any(map(self.holds, sign.unless))
