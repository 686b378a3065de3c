"""An issue as plain data, with what people can do to it. `Story.run` reconciles it with no database and no GitHub."""

import itertools
from contextlib import nullcontext
from dataclasses import replace

from tests.reports import MIXED_DEVICES
from tracehound.github.failures import NotFound
from tracehound.github.payloads import Comment, Issue, LabelName, User
from tracehound.rulebook import built_in_rulebook
from tracehound.search.similar import SimilarThread
from tracehound.service.reconcile import reconcile
from tracehound.triage.commands.parsing import commands_in
from tracehound.triage.commands.state import GivenCommand
from tracehound.triage.config import Config
from tracehound.triage.conversation import Conversation
from tracehound.triage.memory import Memory
from tracehound.triage.snapshot import Setup, Snapshot

BOT = "tracehound[bot]"
ISSUES = "https://github.com/acme/widget/issues"
TWIN = SimilarThread(f"{ISSUES}/9", "Tiles", False, "same error", number=9, is_likely_duplicate=True)
ANSWER = SimilarThread(
    f"{ISSUES}/812",
    "Tiles do not cover the scene",
    resolved=True,
    reason="same error",
    answer_url=f"{ISSUES}/812#issuecomment-7",
    number=812,
    is_same_problem=True,
    is_by_maintainer=True,
    quotation='Pass `padding="grow"` to `export` until 1.4 is out.',
)
DOCS = SimilarThread(
    "https://github.com/acme/widget/blob/main/FAQ.md#empty-scenes",
    "Empty scenes",
    True,
    "same error",
    is_from_docs=True,
)


class Story:
    """It is its own Tracker and its own MemoryStore."""

    def __init__(self, body=MIXED_DEVICES, author="reporter", *, is_eligible=True, **config):
        self.now = Issue(
            id=1, number=1, title="Training stops", body=body, state="open", user=_user(author), html_url=f"{ISSUES}/1"
        )
        self.posts, self.threads, self.roles_asked = [], [], []
        self.memory, self.config = Memory(is_eligible=is_eligible), Config(**config)
        self.plan, self._ids = None, itertools.count(100)

    def snapshot(self, **fields):
        conversation = Conversation(self.now, list(self.posts), BOT, self.config.command, self.memory.reply_id)
        setup = Setup(self.config, built_in_rulebook())
        return Snapshot("acme/widget", conversation, self.memory, setup, self.config.mode == "dry-run", **fields)

    def run(self):
        done = reconcile(self.snapshot(), self, self, lambda _: self.threads)
        self.memory, self.plan = done.memory, done.plan
        return self

    def say(self, text, author="reporter"):
        self.posts.append(Comment(id=next(self._ids), body=text, user=_user(author), html_url="https://a.example/1"))
        given = [GivenCommand(self.posts[-1].id, *command, author, 0) for command in commands_in(text)]
        self.memory = replace(self.memory, commands=(*self.memory.commands, *given))
        return self

    def change(self, **fields):
        self.now = self.now.model_copy(update=fields)
        return self

    def configure(self, **config):
        self.config = Config(**config)
        return self

    def remember(self, **fields):
        self.memory = replace(self.memory, **fields)
        return self

    def edit_reply(self, rewrite):
        self.edit_comment(self.memory.reply_id, rewrite(self.reply))
        return self

    def delete_reply(self):
        self.delete_comment(self.memory.reply_id)
        return self

    def find(self, *threads):
        """The search gives these from now on, and the reply is marked as outdated."""
        self.threads = list(threads)
        return self.remember(is_outdated=True)

    def transfer(self):
        self.memory = Memory()
        return self

    @property
    def reply(self):
        [reply] = [p.body for p in self.posts if p.author == BOT and "tracehound:answer" not in p.body] or [None]
        return reply

    @property
    def answers(self):
        return [post.body for post in self.posts if "tracehound:answer" in post.body]

    @property
    def labels(self):
        return [label.name for label in self.now.labels]

    def issue(self, number, _github_id):
        if number > 900:
            raise NotFound("GitHub answered 404")
        return self.now.model_copy(update={"number": number, "pull_request": {} if number == 820 else None})

    def is_maintainer(self, login):
        self.roles_asked.append(login)
        return login == "owner"

    def post_comment(self, _number, body):
        return self.say(body, BOT).posts[-1].id

    def edit_comment(self, comment_id, body):
        self.posts = [p.model_copy(update={"body": body}) if p.id == comment_id else p for p in self.posts]

    def delete_comment(self, comment_id):
        self.posts = [post for post in self.posts if post.id != comment_id]

    def react(self, _comment_id, _reaction):
        pass

    def has_label(self, _name):
        return True

    def add_labels(self, _number, names):
        self.change(labels=[LabelName(name=name) for name in (*self.labels, *names)])
        return names

    def remove_label(self, _number, name):
        self.change(labels=[label for label in self.now.labels if label.name != name])

    def save(self, memory):
        self.memory = memory

    def writing(self, memory, _action, _author):
        return nullcontext(self.save(memory))


def _user(login):
    return login and User(login=login)
