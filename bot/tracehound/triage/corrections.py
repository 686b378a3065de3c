"""What maintainers' commands change in an issue's diagnosis: a withdrawn cause or link, and the original issue.

All of it follows from the commands and from our reply, so it holds where nothing else is kept between runs.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from tracehound.search.similar import SimilarThread
from tracehound.triage.commands.duplicate import named_issue
from tracehound.triage.commands.state import CommandState, GivenCommand, Verb
from tracehound.triage.conversation import Conversation
from tracehound.triage.diagnosis import Diagnosis
from tracehound.triage.link_choice import worth_a_link
from tracehound.triage.markers import WithdrawnLinks, link_key, links_in

_ADDRESS = re.compile(r"https?://[^\s<>]*[^\s<>.,:;!?)]")


@dataclass(frozen=True)
class Corrections:
    repository: str
    conversation: Conversation
    commands: CommandState
    remembered_links: WithdrawnLinks

    @cached_property
    def withdrawn_links(self) -> Mapping[int, tuple[str, ...]]:
        """Returns the keys of the links that each `wrong link` has withdrawn, by the id of its comment."""
        withdrawn = dict(self.remembered_links)
        for command in self.commands.applied(Verb.WRONG_LINK):
            if command in self.commands.new:
                keys = {*withdrawn.get(command.comment_id, ()), *map(link_key, self._links_meant_by(command))}
                withdrawn[command.comment_id] = tuple(sorted(keys))
        return withdrawn

    @cached_property
    def original(self) -> int | None:
        """Returns the number of the issue that a maintainer has joined this one to. `wrong link` undoes a join."""
        command = self.commands.last(Verb.DUPLICATE)
        named = command and named_issue(command.after_verb, self.repository)
        if not command or not named:
            return None
        key = link_key(self._address_of(named[1]))
        later = [other for other in self.commands.applied(Verb.WRONG_LINK) if other.order > command.order]
        is_undone = any(key in self.withdrawn_links.get(other.comment_id, (key,)) for other in later)
        return None if is_undone else named[1]

    def applied_to(self, diagnosis: Diagnosis) -> Diagnosis:
        if self._is_asked_again_since_withdrawal:
            # A withdrawn answer must not go on crowding out other links. Unasked, a withdrawal only takes away.
            left = [thread for thread in diagnosis.found if self._may_link(thread)]
            diagnosis = replace(diagnosis, similar=worth_a_link(left, diagnosis.advice))
        if self.commands.is_cause_called_wrong:
            found = tuple(thread for thread in diagnosis.similar if not thread.is_from_rule)
            diagnosis = replace(diagnosis, advice=None, finding=None, earlier=None, similar=found)
        if self.commands.last(Verb.WRONG_LINK):
            diagnosis = self._without_withdrawn_links(diagnosis)
        return diagnosis if self.original is None else self._joined(diagnosis, self.original)

    @property
    def _is_asked_again_since_withdrawal(self) -> bool:
        withdrawal = self.commands.last(Verb.WRONG_LINK)
        again = self.commands.last(Verb.AGAIN)
        return bool(withdrawal and again and again.order > withdrawal.order)

    def _links_meant_by(self, command: GivenCommand) -> list[str]:
        """A command that names no link means every link in the reply."""
        reply = self.conversation.reply
        shown = links_in(reply.body) if reply else []
        issue = named_issue(command.after_verb, self.repository)
        if issue:
            return [url for url in shown if named_issue(url, self.repository) == issue]
        address = _ADDRESS.search(command.after_verb)
        return [url for url in shown if not address or link_key(url) == link_key(address[0])]

    def _without_withdrawn_links(self, diagnosis: Diagnosis) -> Diagnosis:
        similar = tuple(
            replace(thread, fix_url=None) if self._is_withdrawn(thread.fix_url) else thread
            for thread in diagnosis.similar
            if self._may_link(thread)
        )
        advice = diagnosis.advice
        if advice:
            advice = replace(advice, links=tuple(link for link in advice.links if not self._is_withdrawn(link.url)))
        return replace(diagnosis, similar=similar, advice=advice)

    def _may_link(self, thread: SimilarThread) -> bool:
        return self._is_original(thread) or not self._is_withdrawn(thread.url, thread.answer_url)

    def _is_withdrawn(self, *urls: str | None) -> bool:
        """Where the record of a command has gone with the reply, any link could be the one that it withdrew."""
        keys = {link_key(url) for url in urls if url}
        records = [self.withdrawn_links.get(command.comment_id) for command in self.commands.applied(Verb.WRONG_LINK)]
        return any(record is None or not keys.isdisjoint(record) for record in records)

    def _is_original(self, thread: SimilarThread) -> bool:
        return self.original is not None and thread.number == self.original

    def _joined(self, diagnosis: Diagnosis, number: int) -> Diagnosis:
        """A maintainer's word takes the place of every guess at where the problem was reported."""
        named = SimilarThread(self._address_of(number), f"#{number}", False, "joined by a maintainer", number=number)
        original = next(filter(self._is_original, diagnosis.similar), named)
        original = replace(original, is_same_problem=True, is_likely_duplicate=not original.resolved)
        answer = diagnosis.answer
        first = answer if answer and not original.quotation else original
        return replace(diagnosis, similar=tuple(filter(None, [diagnosis.docs_section, first])), original=original)

    def _address_of(self, number: int) -> str:
        return f"{self.conversation.issue.html_url.rpartition('/')[0]}/{number}"
