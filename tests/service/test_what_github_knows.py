"""Rules, docs, facts and Discussions, from their events to a reply."""

import time

import pytest

from tests.fakes.github import Fault
from tests.reports import PROJECT_ERROR, TILE_RULE
from tracehound.service.repository_files import refresh_pushed_files
from tracehound.service.setups import stored_setup
from tracehound.threads.storage import threads_of
from tracehound_workers.periodic import sync_sources

RULES = ".github/tracehound/rules"
LOCKED = "RuntimeError: the tile cache is locked by another process"
REPORT = f'```\nTraceback (most recent call last):\n  File "w/io.py", line 3, in load\n    go()\n{LOCKED}\n```'


def settle(bot):
    bot.work()
    while refresh_pushed_files(bot.services) | sync_sources(bot.services):
        pass
    bot.work()


def reply_to(bot, repository, body=REPORT):
    issue = repository.open_issue("The tile cache is locked", body, author=f"reporter{len(repository.issues)}")
    bot.github.requests.clear()
    bot.work()
    return "".join(reply.body for reply in issue.replies)


def many_rules(count):
    return {f"{RULES}/f{n % 50}/r{n}.yaml": f"id: off-{n}\nenabled: false" for n in range(count)}


def own_ids(bot, repository):
    return set(stored_setup(bot.database, repository.id).own_files.sources)


def reads(bot):
    return [line for line in bot.github.requests if "/contents/" in line or "/git/" in line or "graphql" in line]


def test_500_rules_cost_a_few_requests_and_a_502_loses_none_that_came(bot):
    repository = bot.github.create_repository()
    repository.push(many_rules(500), announce=True)
    bot.work()
    bot.github.inject(Fault("POST /graphql"))
    bot.github.inject(Fault("POST /graphql", status=502))
    refresh_pushed_files(bot.services)
    assert len(own_ids(bot, repository)) == 250
    bot.github.requests.clear()
    bot.now += 61
    refresh_pushed_files(bot.services)
    assert (len(own_ids(bot, repository)), len(reads(bot))) == (500, 4)

    repository.push({f"{RULES}/f0/r0.yaml": None, f"{RULES}/f1/r1.yaml": TILE_RULE})
    assert "a 4x4 grid is too small" in reply_to(bot, repository, PROJECT_ERROR)
    assert (len(own_ids(bot, repository)), len(reads(bot))) == (499, 3)


@pytest.mark.parametrize("server", ["whole", "no graphql", "graphql used up", "no trees", "trees cut short"])
def test_files_are_read_from_any_server_and_in_any_encoding(bot, server):
    github = bot.github
    github.graphql.is_served = server != "no graphql"
    github.graphql.points_left = 0 if server == "graphql used up" else 9
    github.limits.tree_size = {"no trees": None, "trees cut short": 1}.get(server, 99)
    files = {
        f"{RULES}/wide.yaml": "id: wide\nenabled: false".encode("utf-16"),
        "README.md": "# Widget",
        "docs/help/faq.md": f"## Café\n\nSi vous voyez `{LOCKED}`, réessayez.".encode("cp1252"),
    }
    repository = github.create_repository(files=files | many_rules(2))
    assert f"[Café](https://github.com/{repository.full_name}/blob/HEAD/docs/help/faq.md#caf%C3%A9)" in reply_to(
        bot, repository
    )
    assert own_ids(bot, repository) == {"wide", "off-0", "off-1"}


def test_docs_follow_pushes_and_the_config_and_cost_a_usual_issue_nothing(bot):
    repository = bot.github.create_repository(files={"FAQ.md": f"## Locks\n\n`{LOCKED}`", "w/io.py": ""})
    assert "FAQ.md#locks" in reply_to(bot, repository)
    assert stored_setup(bot.database, repository.id).docs.source_paths == {"w/io.py"}
    assert "FAQ.md#locks" in reply_to(bot, repository)
    assert reads(bot) == [f"GET /repos/{repository.full_name}/contents/.github"]
    assert "FAQ.md" not in reply_to(bot, bot.github.create_repository())

    repository.push({"FAQ.md": f"## Waiting\n\n`{LOCKED}`", "guide.md": f"## Cache\n\n`{LOCKED}`"}, announce=True)
    assert "FAQ.md#waiting" in reply_to(bot, repository)
    repository.push({".github/tracehound.yml": "docs: [guide.md]"})
    assert "guide.md#cache" in reply_to(bot, repository)
    repository.push({"guide.md": "#" * 300_000})
    bot.now += 3700
    refresh_pushed_files(bot.services)
    refresh_pushed_files(bot.services)
    [problem] = stored_setup(bot.database, repository.id).problems
    assert str(problem) == "guide.md:1: larger than the limit of 256 kB"


def test_a_reply_does_not_wait_for_docs_that_cannot_be_read(bot):
    repository = bot.github.create_repository(files={f"{RULES}/tiles.yaml": TILE_RULE, "FAQ.md": f"# A\n\n`{LOCKED}`"})
    bot.github.inject(Fault("trees/HEAD", status=502))
    assert "too small" in reply_to(bot, repository, PROJECT_ERROR)
    assert "FAQ.md#a" in reply_to(bot, repository)


def test_facts_come_with_the_closing_and_the_release_and_outlast_a_comment(bot):
    repository = bot.github.create_repository()
    repository.release("v1.3.2", published_at=f"{time.gmtime().tm_year}-01-01T00:00:00Z")
    issue = repository.open_issue("Crash", REPORT)
    settle(bot)
    answer = issue.comment("Fixed on main. Until then, delete `tiles.lock`.", "owner")
    repository.merge(closing=issue)
    settle(bot)
    [thread] = threads_of(bot.database, repository.full_name)
    assert thread.fix.is_unreleased

    repository.release("v1.4.0")
    settle(bot)
    answer.pin()
    bot.work()
    [thread] = threads_of(bot.database, repository.full_name)
    assert (thread.fix.release.version, thread.replies[-1].is_by_maintainer) == ("1.4.0", True)
    assert thread.replies[-1].is_pinned


def test_pinning_a_strangers_command_does_not_give_it(bot):
    repository = bot.github.create_repository()
    issue = repository.open_issue("Crash", REPORT)
    with bot.github.holding_deliveries():
        comment = issue.comment("/triage help", "stranger")
    bot.github.deliveries.pop()
    comment.pin(by="owner")
    bot.work()
    assert issue.answers == []


def test_a_discussions_answer_is_linked_in_its_own_repository_until_it_is_taken_back(bot):
    bot.github.registration.accepted_permissions["discussions"] = "read"
    repository = bot.github.create_repository(private=True)
    repository.open_issue("An idea", "Add colours.")
    settle(bot)
    discussion = repository.open_discussion("The tile cache is locked", REPORT)
    discussion.answer("Delete `tiles.lock`.")
    settle(bot)
    assert f"{discussion.url}#discussioncomment-1" in reply_to(bot, repository)
    assert "discussions" not in reply_to(bot, bot.github.create_repository())

    discussion.edit_answer("Run `widget unlock`.")
    settle(bot)
    assert (
        threads_of(bot.database, repository.full_name, discussion.number)[0].replies[0].body == "Run `widget unlock`."
    )
    discussion.unanswer()
    settle(bot)
    assert "discussions" not in reply_to(bot, repository)
