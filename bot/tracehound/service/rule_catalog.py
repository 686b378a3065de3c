"""Lists the built-in rules and each repository's own, with where they are off and how they have fared."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import ColumnElement, Row, func, select

from tracehound.program import TRACER_ID, TRACER_PACK
from tracehound.rulebook import Rule, built_in_rulebook
from tracehound.rulebook.built_in import built_in_rules
from tracehound.service.setups import stored_setup
from tracehound.store.database import Database
from tracehound.store.switches import retracted_rules
from tracehound.store.tables import FindingRow, IssueRow, RepositoryRow
from tracehound.store.tables.digest import VoteRow
from tracehound.triage.rule_description import describe_rule
from tracehound.triage.snapshot import Setup
from tracehound.triage.switched_off import why_rule_is_off

_TRACER_TITLE = "a trace of the pasted code finds the faulty line"
_TRACER_DESCRIPTION = (
    "This is no rule file. It stands for the replies that name a faulty line of the pasted code and give a patch, where"
    " no rule knows the error. Switching it off ends all tracing."
)
_LEAST_INITIALS = 3


@dataclass
class Tally:
    hits: int = 0
    called_wrong: int = 0
    up: int = 0
    down: int = 0


@dataclass
class ListedRule:
    id: str
    rule: Rule | None  # The tracer has an id and no rule.
    pack: str | None = None
    owner: RepositoryRow | None = None  # This repository has it as a rule of its own.
    tally: Tally = field(default_factory=Tally)

    @property
    def owner_id(self) -> int | None:
        return self.owner.id if self.owner else None

    @property
    def origin(self) -> str:
        """This is the name of its pack or of its repository."""
        return self.owner.full_name if self.owner else self.pack or ""

    @property
    def family(self) -> str:
        return self.rule.family if self.rule else "tracer"

    @property
    def title(self) -> str:
        return self.rule.title if self.rule else _TRACER_TITLE

    @property
    def description(self) -> str:
        return describe_rule(self.rule) if self.rule else _TRACER_DESCRIPTION


class RuleCatalog:
    """Without a database it has the built-in rules alone."""

    def __init__(self, database: Database | None) -> None:
        self._database = database
        self.setups: list[tuple[RepositoryRow, Setup]] = []
        self.retracted_everywhere = retracted_rules(database) if database else []
        if database:
            with database.reading() as session:
                repositories = session.scalars(select(RepositoryRow).order_by(RepositoryRow.full_name)).all()
            self.setups = [(repository, stored_setup(database, repository.id)) for repository in repositories]

    def rules(self, only_id: str | None = None) -> list[ListedRule]:
        """Returns the rules, the most used first. Those that share an id are each counted by themselves."""
        listed = [ListedRule(one.id, one.rule, one.pack) for one in built_in_rules() if only_id in (None, one.id)]
        listed.append(ListedRule(TRACER_ID, None, TRACER_PACK))
        for repository, setup in self.setups:
            listed += [ListedRule(rule.id, rule, owner=repository) for rule in setup.own_files.rules]
        listed = [each for each in listed if only_id in (None, each.id)]
        self._count(listed)
        return sorted(listed, key=lambda each: (-each.tally.hits, each.owner is None, each.family, each.id))

    def search(self, text: str) -> list[ListedRule]:
        """Returns the rule that matches the text as a pasted error, and then those that have all of its words."""
        rulebooks = [built_in_rulebook(), *(setup.rulebook for _, setup in self.setups if setup.own_files.rules)]
        matches = [rulebook.match(rulebook.read("", text)) for rulebook in rulebooks]
        matching = {match.rule.id for match in matches if match}
        words = _words(text)
        ranked = [(0 if each.id in matching else _rank(each, words), each) for each in self.rules()]
        found = [(rank, each) for rank, each in ranked if rank is not None]
        return [each for _, each in sorted(found, key=lambda pair: pair[0])]

    def origins(self) -> Counter[str]:
        """Returns the number of rules in each pack, and in each repository that has its own."""
        counts = Counter(sorted(rule.pack for rule in built_in_rules()))
        return counts + Counter({row.full_name: len(setup.own_files.rules) for row, setup in self.setups})

    def is_retracted(self, listed: ListedRule) -> bool:
        if self._database and listed.owner:
            return listed.id in retracted_rules(self._database, listed.owner.id)
        return listed.id in self.retracted_everywhere

    def exceptions(self, listed: ListedRule) -> dict[str, str]:
        """Returns a clause for each repository in which the rule is not used, by the repository's name."""
        reasons = {}
        for repository, setup in self.setups:
            rulebook = setup.rulebook
            if listed.owner_id not in (None, repository.id):
                continue
            if not listed.owner and _has_own(setup, listed.id):
                reasons[repository.full_name] = "a rule of its own takes this one's place"
            elif listed.id in rulebook.switched_off or listed.pack in rulebook.disabled_packs:
                reasons[repository.full_name] = why_rule_is_off(listed.id, setup)
        return reasons

    def issues(self, listed: ListedRule, limit: int) -> Sequence[Row[IssueRow, RepositoryRow, FindingRow]]:
        """Returns the issues that the rule hit: first those on which it was called wrong, and then the newest."""
        if not self._database:
            return []
        query = select(IssueRow, RepositoryRow, FindingRow).join_from(IssueRow, RepositoryRow).join(FindingRow)
        query = query.where(FindingRow.rule_id == listed.id, self._is_in_its_repositories(listed))
        query = query.order_by(FindingRow.called_wrong_at.is_(None), FindingRow.first_seen_at.desc())
        with self._database.reading() as session:
            return session.execute(query.limit(limit)).all()

    def _is_in_its_repositories(self, listed: ListedRule) -> ColumnElement[bool]:
        if listed.owner:
            return IssueRow.repository_id == listed.owner.id
        return IssueRow.repository_id.not_in([row.id for row, setup in self.setups if _has_own(setup, listed.id)])

    def _count(self, listed: list[ListedRule]) -> None:
        if not self._database:
            return
        tallies = {(each.owner_id, each.id): each.tally for each in listed}
        for repository_id, rule_id, hits, called_wrong, up, down in _counts(self._database):
            if tally := tallies.get((repository_id, rule_id)) or tallies.get((None, rule_id)):
                tally.hits += hits
                tally.called_wrong += called_wrong
                tally.up += int(up or 0)
                tally.down += int(down or 0)


def _counts(database: Database) -> Sequence[Row[*tuple[Any, ...]]]:
    votes = select(VoteRow.issue_id, func.sum(VoteRow.up).label("up"), func.sum(VoteRow.down).label("down"))
    of_issue = votes.group_by(VoteRow.issue_id).subquery()
    key = (IssueRow.repository_id, FindingRow.rule_id)
    sums = (func.count(), func.count(FindingRow.called_wrong_at), func.sum(of_issue.c.up), func.sum(of_issue.c.down))
    query = select(*key, *sums).join_from(FindingRow, IssueRow).outerjoin(of_issue, of_issue.c.issue_id == IssueRow.id)
    with database.reading() as session:
        return session.execute(query.group_by(*key)).all()


def _has_own(setup: Setup, rule_id: str) -> bool:
    return any(rule.id == rule_id for rule in setup.own_files.rules)


def _rank(listed: ListedRule, words: list[str]) -> int | None:
    """Returns 1 if the rule's name has all the words, 2 if that takes its patterns too, and 3 if its examples.

    A word has to begin one of the rule's, or be initials from its name, as OOM is of "out of memory".
    """
    name = f"{listed.id} {listed.title}"
    initials = "".join(word[0] for word in _words(name))
    missing = [word for word in words if len(word) < _LEAST_INITIALS or word not in initials]
    texts = [[name, listed.family, listed.origin]]
    if listed.rule:
        texts += [[*listed.rule.match.message, *listed.rule.match.types], listed.rule.examples.match]
    for rank, parts in enumerate(texts, 1):
        known = " ".join(["", *_words(" ".join(parts))])
        missing = [word for word in missing if f" {word}" not in known]
        if not missing:
            return rank
    return None


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())
