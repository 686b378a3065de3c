"""An issue with its comments, read as one report."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from tracehound.attachments.attachment import Attachment, Reading
from tracehound.attachments.links import attachments_in
from tracehound.attachments.merging import read_with_attachments, with_fence_closed
from tracehound.github.payloads import Comment, Issue
from tracehound.report import Report
from tracehound.report.repro import Repro
from tracehound.report.signature import message_key
from tracehound.rulebook import Rulebook
from tracehound.triage.asides import offers_repro
from tracehound.triage.commands.parsing import without_commands
from tracehound.triage.markers import MARKER, marker_of
from tracehound.triage.quotations import telling_lines, without_quotations

_MAX_COMMENTS_READ = 50  # So many of the reporter's are read, and as many of other people's.
_LIKELY_MAINTAINERS = ("OWNER", "MEMBER", "COLLABORATOR")


@dataclass(frozen=True)
class Conversation:
    issue: Issue
    comments: Sequence[Comment]
    our_login: str
    command_word: str
    reply_id: int | None = None  # This finds a reply whose marker a person has edited out.

    @cached_property
    def ours(self) -> dict[str, list[Comment]]:
        """Our comments by marker, the oldest first. Anyone can paste a marker, so the author counts too."""
        found: dict[str, list[Comment]] = {}
        for comment in sorted(self.comments, key=lambda comment: comment.id):
            if (comment.author or "").lower() != self.our_login.lower():
                continue
            marker = MARKER if comment.id == self.reply_id else marker_of(comment.body)
            if marker:
                found.setdefault(marker, []).append(comment)
        return found

    @property
    def reply(self) -> Comment | None:
        return self.ours[MARKER][0] if MARKER in self.ours else None

    @cached_property
    def said(self) -> list[tuple[Comment, str]]:
        """What people wrote, without their commands and without comments that a maintainer has hidden."""
        visible = [comment for comment in self.comments if not comment.is_by_bot and not comment.minimized]
        said = [(comment, without_commands(comment.body, self.command_word)) for comment in visible]
        return [(comment, text) for comment, text in said if text]

    @property
    def responders(self) -> list[str]:
        """The other people who have commented, with the likeliest maintainers first."""
        comments = [comment for comment, _ in self.said if not self.is_by_reporter(comment)]
        comments.sort(key=lambda comment: comment.author_association not in _LIKELY_MAINTAINERS)
        return list(dict.fromkeys(comment.author for comment in comments if comment.author))

    @cached_property
    def reporter_text(self) -> str:
        """Everything that the reporter has written on the issue, as it stands now."""
        comments = [text for comment, text in self.said if self.is_by_reporter(comment)]
        return "\n".join([self.issue.title, self.issue.body, *comments])

    @cached_property
    def attachments(self) -> list[Attachment]:
        """The reporter's own, and none that they only quote."""
        return attachments_in("\n\n".join([self.issue.body, *self._own_words(by_reporter=True)]))

    @property
    def body_hash(self) -> str:
        return _hash(self.issue.body)

    @cached_property
    def reporter_text_hash(self) -> str:
        return _hash(self.reporter_text)

    @cached_property
    def text_hash(self) -> str:
        """This changes only when people have written something new."""
        return _hash((self.issue.title, self.issue.body, [(comment.author, text) for comment, text in self.said]))

    def is_by_reporter(self, comment: Comment) -> bool:
        """Two deleted accounts have no name, which does not make them one person."""
        return comment.author is not None and comment.author == self.issue.author

    def reports(self, rulebook: Rulebook, readings: Sequence[Reading] = ()) -> tuple[Report, Report | None]:
        """Returns the report as it stands, and as it stood before the reporter hit a new error, if they did.

        The errors are the reporter's alone, but a repro counts whoever gives it.
        """
        issue = self.issue
        follow_ups = self._own_words(by_reporter=True)
        labels = [label.name for label in issue.labels]
        read = partial(read_with_attachments, rulebook, readings)
        whole = read(issue.title, "\n\n".join(map(with_fence_closed, [issue.body, *follow_ups])), labels)
        if not whole.repro.is_given and any(rulebook.read("", text).repro.is_given for text in self.offered_repros()):
            whole = replace(whole, repro=Repro(is_given=True))
        if not follow_ups or not whole.root:
            return whole, None
        later_posts = [read("", text) for text in follow_ups]
        posts = [read(issue.title, issue.body, labels), *filter(_shows_error, later_posts)]
        failing = [(post, message_key(post.root)) for post in posts if post.root]
        earlier = next((post for post, key in reversed(failing) if key != failing[-1][1]), None)
        if not earlier:
            return whole, None
        # The code pasted before has been changed since, so it is no evidence about the new error.
        latest = failing[-1][0]
        now = replace(whole, errors=latest.errors, statements=latest.statements)
        return replace(now, has_traceback=latest.has_traceback, traceback_is_cut=latest.traceback_is_cut), earlier

    def gives_repro_since(self, comment_id: int, body_hash: str | None, shows_repro: Callable[[str], bool]) -> bool:
        texts = self._own_words(by_reporter=True, after=comment_id) + self.offered_repros(after=comment_id)
        if body_hash != self.body_hash:
            texts.append(self.issue.body)
        return any(map(shows_repro, texts))

    def _own_words(self, *, by_reporter: bool, after: int = 0) -> list[str]:
        chosen = [(c, text) for c, text in self.said if c.id > after and self.is_by_reporter(c) == by_reporter]
        texts = [self._unquoted(comment, text) for comment, text in chosen[-_MAX_COMMENTS_READ:]]
        return [text for text in texts if text]

    def _unquoted(self, comment: Comment, text: str) -> str:
        if ">" not in text:
            return text
        return without_quotations(text, self._lines_of_others if self.is_by_reporter(comment) else ())

    @cached_property
    def _lines_of_others(self) -> set[str]:
        return telling_lines(comment.body for comment in self.comments if not self.is_by_reporter(comment))

    def offered_repros(self, after: int = 0) -> list[str]:
        return [text for text in self._own_words(by_reporter=False, after=after) if offers_repro(text)]


def _shows_error(post: Report) -> bool:
    """An error that a comment only speaks of is too little to change the subject."""
    return post.has_traceback or bool(post.root and post.root.type)


def _hash(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()
