"""Repositories, issues and comments, with what people can do to them. Each act sends its webhook."""

import itertools
from collections import Counter
from dataclasses import dataclass, field

from tests.fakes.github.clock import now
from tests.fakes.github.facts import Commit, Discussion, Release

BOT = "tracehound[bot]"
WORKFLOW = "github-actions[bot]"
INSTALLATION_ID = 77
_ids = itertools.count(5_000_000_000)  # past 32 bits, as GitHub's are


def add_reaction(subject, content, login):
    """Returns its id. One person's second reaction of a kind is their first."""
    known = next((key for key, reaction in subject.reacted.items() if reaction == (content, login)), None)
    reaction_id = known or next(_ids)
    subject.reacted[reaction_id] = (content, login)
    return reaction_id


def user_json(login):
    return login and {"login": login, "type": "Bot" if login.endswith("[bot]") else "User"}


@dataclass(eq=False)
class Repository:
    github: object
    full_name: str
    private: bool = False
    archived: bool = False
    is_installed: bool = True
    roles: dict = field(default_factory=lambda: {"owner": "admin"})
    labels: dict = field(default_factory=dict)
    issues: dict = field(default_factory=dict)
    files: dict = field(default_factory=dict)
    former_names: list = field(default_factory=list)
    associations: dict = field(default_factory=dict)  # Anyone else shows as NONE, as a private member does.
    discussions: dict = field(default_factory=dict)
    releases: list = field(default_factory=list)
    commits: list = field(default_factory=list)
    head: Commit | None = None
    id: int = field(default_factory=_ids.__next__)

    def open_issue(self, title, body, author="reporter", *, announce=True, is_pull_request=False):
        issue = Issue(self, self._next_number(), title, body, author, is_pull_request)
        self.issues[issue.number] = issue
        if announce:
            issue.announce("opened", author)
        return issue

    def _next_number(self):
        return max([0, *self.issues, *self.discussions]) + 1

    def open_discussion(self, title, body, author="asker"):
        discussion = Discussion(self, self._next_number(), title, body, author)
        self.discussions[discussion.number] = discussion
        return discussion

    def commit(self):
        self.head = Commit(self, self.head)
        return self.head

    def merge(self, closing=None):
        """Merges a new pull request, which closes that issue."""
        pull_request = self.open_issue("Fix it", "", "owner", announce=False, is_pull_request=True)
        pull_request.state, pull_request.merge_commit = "closed", self.commit()
        if closing:
            closing.close(closer=pull_request)
        return pull_request

    def release(self, tag, commit=None, **fields):
        self.releases.append(release := Release(tag, commit or self.commit(), **fields))
        self.announce("release", "published", "owner", release=release.json())
        return release

    def commit_named(self, name):
        tagged = {release.tag: release.commit for release in self.releases}
        return tagged.get(name) or next((commit for commit in self.commits if commit.oid == name), None)

    def association_of(self, login):
        return self.associations.get(login, "NONE")

    def push(self, files, *, announce=False):
        """None deletes a file."""
        self.files = {path: text for path, text in (self.files | files).items() if text is not None}
        if announce:
            commits = [{"added": [], "removed": [], "modified": list(files)}]
            payload = {"ref": "refs/heads/main", "commits": commits, "repository": self.json()}
            self.github.deliver("push", payload | {"installation": {"id": INSTALLATION_ID}})

    def rename(self, full_name):
        """Sends nothing, as when the event is late."""
        self.former_names.append(self.full_name)
        self.full_name = full_name

    def announce(self, event, action, sender, **more):
        payload = {"action": action, "repository": self.json(), "sender": user_json(sender), **more}
        return self.github.deliver(event, payload | {"installation": {"id": INSTALLATION_ID}})

    def json(self):
        return {"id": self.id, "full_name": self.full_name, "private": self.private, "default_branch": "main"}


@dataclass(eq=False)
class Issue:
    repository: Repository
    number: int
    title: str
    body: str | None
    author: str | None
    is_pull_request: bool = False
    state: str = "open"
    state_reason: str | None = None
    locked: bool = False
    deleted: bool = False
    moved_to: "Issue | None" = None
    labels: list = field(default_factory=list)
    comments: list = field(default_factory=list)
    events: list = field(default_factory=list)
    reacted: dict = field(default_factory=dict)  # the content and the login of each reaction, by its id
    created_at: str = field(default_factory=now)
    updated_at: str = field(default_factory=now)
    closed_at: str | None = None
    closer: "Issue | Commit | None" = None
    original: "Issue | None" = None
    duplicate_marks: list = field(default_factory=list)  # It holds the events' types, each with the original.
    linked_pull_requests: list = field(default_factory=list)
    merge_commit: Commit | None = None
    pinned: "Comment | None" = None
    id: int = field(default_factory=_ids.__next__)

    @property
    def url(self):
        return f"https://github.com/{self.repository.full_name}/issues/{self.number}"

    @property
    def replies(self):
        return [comment for comment in self.comments if comment.is_ours and comment not in self.answers]

    @property
    def answers(self):
        """The App's answers to commands."""
        return [comment for comment in self.comments if comment.is_ours and "tracehound:answer" in comment.body]

    def comment(self, body, author):
        self.comments.append(comment := Comment(self, body, author))
        comment.announce("created", author)
        return comment

    def edit(self, body):
        self.body = body
        self.announce("edited", self.author)

    def close(self, by="owner", reason="completed", *, closer=None, original=None):
        self.closer, self.original = closer, original
        self.state, self.state_reason, self.closed_at = "closed", reason, now()
        self.announce("closed", by)

    def reopen(self, by="owner"):
        self.state, self.state_reason, self.closed_at = "open", "reopened", None
        self.announce("reopened", by)

    def delete(self, by="owner"):
        self.deleted = True
        self.announce("deleted", by)

    def transfer(self, repository, by="owner"):
        self.moved_to = repository.open_issue(self.title, self.body, self.author, announce=False)
        self.moved_to.labels = list(self.labels)
        self.moved_to.comments = [Comment(self.moved_to, comment.body, comment.author) for comment in self.comments]
        self.moved_to.record("transferred", by)
        self.announce("transferred", by)
        self.moved_to.announce("opened", by, changes={"old_issue": self.json()})
        return self.moved_to

    def record(self, event, actor, **more):
        self.events.append({"id": next(_ids), "event": event, "actor": user_json(actor), "created_at": now(), **more})

    def add_label(self, name, by="owner"):
        self.labels.append(name)
        self.record("labeled", by, label={"name": name})

    def remove_label(self, name, by="owner"):
        self.labels.remove(name)
        self.record("unlabeled", by, label={"name": name})
        self.announce("unlabeled", by, label={"name": name})

    def announce(self, action, sender, **more):
        self.updated_at = now()
        return self.repository.announce("issues", action, sender, issue=self.json(), **more)

    def json(self):
        fields = ("id", "number", "title", "body", "state", "state_reason", "locked", "created_at", "closed_at")
        return {name: getattr(self, name) for name in fields} | {
            "user": user_json(self.author),
            "html_url": self.url,
            "updated_at": self.updated_at,
            "repository_url": f"{self.repository.github.url}/repos/{self.repository.full_name}",
            "labels": [{"name": name} for name in self.labels],
            "comments": len(self.comments),
            "author_association": self.repository.association_of(self.author),
            **({"pinned_comment": {"id": self.pinned.id}} if self.pinned else {}),
            "reactions": Counter(content for content, _ in self.reacted.values()),
            **({"pull_request": {"html_url": self.url}} if self.is_pull_request else {}),
        }


@dataclass(eq=False)
class Comment:
    issue: Issue
    body: str
    author: str
    reactions: list = field(default_factory=list)
    reacted: dict = field(default_factory=dict)
    edits: int = 0
    hidden_as: str | None = None
    updated_at: str = field(default_factory=now)
    created_at: str = field(default_factory=now)
    id: int = field(default_factory=_ids.__next__)

    @property
    def url(self):
        return f"{self.issue.url}#issuecomment-{self.id}"

    @property
    def is_ours(self):
        return self.author == BOT or (self.author == WORKFLOW and "<!-- tracehound:note" in self.body)

    def edit(self, body, by=None):
        before, self.body, self.edits = self.body, body, self.edits + 1
        self.announce("edited", by or self.author, changes={"body": {"from": before}})

    def pin(self, by="owner"):
        self.issue.pinned = self
        self.announce("pinned", by)

    def delete(self, by="owner"):
        self.issue.comments.remove(self)
        self.announce("deleted", by)

    def announce(self, action, sender, **more):
        issue = self.issue
        self.updated_at = issue.updated_at = now()
        return issue.repository.announce(
            "issue_comment", action, sender, issue=issue.json(), comment=self.json(), **more
        )

    def json(self):
        kinds = ("+1", "-1", "laugh", "confused", "heart", "hooray", "eyes", "rocket")
        return {name: getattr(self, name) for name in ("id", "body", "created_at", "updated_at")} | {
            "user": user_json(self.author),
            "html_url": self.url,
            "author_association": self.issue.repository.association_of(self.author),
            "minimized": self.hidden_as and {"reason": self.hidden_as},
            "issue_url": f"{self.issue.json()['repository_url']}/issues/{self.issue.number}",
            "reactions": {"total_count": len(self.reactions), **{kind: self.reactions.count(kind) for kind in kinds}},
        }
