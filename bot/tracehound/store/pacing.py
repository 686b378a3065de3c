"""Keeps all workers together inside GitHub's limits on creating content: 80 a minute and 500 an hour."""

from dataclasses import dataclass

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from tracehound.backoff import HeldBack, Scope
from tracehound.store.tables import RepositoryRow, WriteRow

_MINUTE = 60
_HOUR = 3600


@dataclass(frozen=True)
class _Limit:
    scope: Scope
    writes: int
    seconds: float


# A request leaves a little after it is counted, so each is under GitHub's figure. One repository gets less than the
# whole, and one author far less, so that a flood leaves room for the others.
_LIMITS = (
    _Limit("installation", 75, _MINUTE),
    _Limit("installation", 490, _HOUR),
    _Limit("repository", 400, _HOUR),
    _Limit("author", 120, _HOUR),
)


def count_write(session: Session, repository: RepositoryRow, author: str | None, now: float) -> None:
    """Raises HeldBack where there is no room for one more. `author` is None for what a maintainer asked for."""
    installation = repository.installation_id
    session.execute(delete(WriteRow).filter_by(installation_id=installation).where(WriteRow.at <= now - _HOUR))
    columns = select(WriteRow.at, WriteRow.repository_id, WriteRow.author)
    recent = session.execute(columns.filter_by(installation_id=installation).order_by(WriteRow.at)).all()
    times: dict[Scope, list[float]] = {
        "installation": [write.at for write in recent],
        "repository": [write.at for write in recent if write.repository_id == repository.id],
        "author": [write.at for write in recent if author is not None and write.author == author],
    }
    for limit in _LIMITS:
        counted = times[limit.scope][-limit.writes :]
        if len(counted) == limit.writes and (until := counted[0] + limit.seconds) > now:
            raise HeldBack(f"waiting for this {limit.scope}'s share of GitHub's write limit", until, limit.scope)
    session.add(WriteRow(installation_id=installation, repository_id=repository.id, author=author, at=now))
