"""Makes threads of a repository's answered Discussions."""

from tracehound.github.discussions import Actor, Discussion
from tracehound.threads.formats.github_issues import role_from
from tracehound.threads.thread import Post, Thread


def thread_from_discussion(discussion: Discussion) -> Thread | None:
    """Returns None unless it has an accepted answer that no maintainer has hidden."""
    answer = discussion.answer
    if not answer or answer.is_minimized:
        return None
    asker = _login(discussion.author)
    chooser = discussion.answer_chosen_by
    post = Post(
        body=answer.body,
        author=_login(answer.author),
        created_at=answer.created_at,
        url=answer.url,
        is_accepted=True,
        is_by_bot=_is_bot(answer.author),
        is_by_maintainer=role_from(answer.author_association),
        # Apart from the asker, only someone with the triage role can accept an answer.
        is_accepted_by_maintainer=bool(chooser and not _is_bot(chooser) and chooser.login != asker),
    )
    return Thread(
        url=discussion.url,
        number=discussion.number,
        title=discussion.title,
        body=discussion.body,
        state="topic",
        author=asker,
        created_at=discussion.created_at,
        replies=[post],
        is_by_maintainer=role_from(discussion.author_association),
    )


def _login(actor: Actor | None) -> str | None:
    return actor.login if actor else None


def _is_bot(actor: Actor | None) -> bool:
    return actor is not None and actor.kind == "Bot"
