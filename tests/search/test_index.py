"""Each process's indexes against the SQL that they follow."""

import json
import shutil
import threading
from contextlib import closing

import pytest
from sqlalchemy import delete, select, text, update

from tests.harness.databases import new_sqlite
from tests.harness.in_process import InProcess
from tests.harness.waiting import wait_for
from tests.reports import DEVICE_ERROR, PROJECT_ERROR
from tests.search.histories import history, threads_from
from tests.search.test_search import installed, solved
from tests.threads.storing import store_imported, store_live, store_live_many
from tracehound.rulebook import built_in_rulebook
from tracehound.search.finder import ThreadFinder, Viewer, refresh_indexes
from tracehound.search.index import manager, source_index
from tracehound.search.index.manager import IndexManager
from tracehound.search.index.words import WordIndex
from tracehound.search.storing import renew_some_documents
from tracehound.search.terms import word_ids
from tracehound.settings import Settings
from tracehound.store.tables import SourceRow
from tracehound.store.tables.threads import SearchDocumentRow
from tracehound.threads.storage import forget_issue


@pytest.fixture(autouse=True)
def _small_is_large(monkeypatch):
    """A dozen threads take the paths of a hundred thousand."""
    monkeypatch.setattr(manager, "_SMALL", 5)
    monkeypatch.setattr(source_index, "_CHANGES_PER_UPDATE", 7)
    monkeypatch.setattr(source_index, "_SAVE_AFTER", 5)
    monkeypatch.setattr(manager, "_POLL_SECONDS", 0.02)


@pytest.fixture
def sqlite():
    with closing(new_sqlite()) as database:
        installed(database, 1)
        store_live_many(database, 1, threads_from(history(12)))
        yield database


def threads_with(indexes, word):
    return sorted(indexes.words.search(word_ids(word), [1.0], 100))


def indexed(index_manager, word="crash"):
    return threads_with(index_manager.indexes_of(index_manager.sources()[0]), word)


def files_on_disk():
    return {path: path.stat().st_mtime_ns for path in Settings().data_dir.glob("index/*/*/[!.]*")}


def test_an_index_follows_additions_edits_deletions_and_a_rename(database):
    installed(database, 1)
    store_live_many(database, 1, threads_from(history(12)))
    with closing(IndexManager(Settings(), database)) as index:
        assert indexed(index) == list(range(1, 13))
        store_live(database, 1, solved(3, "A zebra"))
        assert (indexed(index, "zebra"), 3 in indexed(index)) == ([3], False)
        before = files_on_disk()
        forget_issue(database, 1, 3)
        assert indexed(index, "zebra") == []
        assert before
        assert not before.keys() & files_on_disk().keys()
        store_live(database, 1, solved(13, "A zebra", repository="acme/renamed"))
        assert (indexed(index, "zebra"), len(indexed(index))) == ([13], 11)


def test_no_change_is_skipped_while_writers_race(database):
    batches = [threads_from(history(40))[start::4] for start in range(4)]
    store_imported(database, batches[0][:1], share=None)

    def write(threads):
        for thread in threads:
            store_imported(database, [thread], share=None)

    writers = [threading.Thread(target=write, args=[batch]) for batch in batches]
    with closing(IndexManager(Settings(), database)) as index:
        for writer in writers:
            writer.start()
        while any(writer.is_alive() for writer in writers):
            index.update_all()
        assert indexed(index) == list(range(1, 41))


def test_the_next_process_takes_over_an_index_and_one_beside_it_has_its_own(sqlite):
    refresh_indexes(Settings(), sqlite)
    built = files_on_disk()
    with closing(IndexManager(Settings(), sqlite)) as first, closing(IndexManager(Settings(), sqlite)) as second:
        assert len(indexed(first)) == 12
        assert files_on_disk() == built
        assert len(indexed(second)) == 12
        assert len({path.parent.parent for path in files_on_disk()}) == 2
    with sqlite.writing() as session:
        session.execute(delete(SourceRow))
    refresh_indexes(Settings(), sqlite)
    assert files_on_disk() == {}


def test_a_new_source_with_an_old_id_inherits_nothing(sqlite):
    with closing(IndexManager(Settings(), sqlite)) as index:
        assert indexed(index)
        with sqlite.writing() as session:
            session.execute(delete(SourceRow))
        store_imported(sqlite, [solved(1, repository="acme/other")], share=None)
        assert indexed(index) == []


def zero_a_page(pattern):
    """In place, as a failing disk would, so that a process that has the file mapped sees it."""
    path = max(Settings().data_dir.glob(f"index/*/*/{pattern}"), key=lambda path: path.stat().st_size)
    with path.open("r+b") as file:
        file.write(bytes(min(4096, path.stat().st_size)))
    return path


@pytest.mark.parametrize("pattern", ["state.npz", "meta.json", "*.idx", "*.term", "*.fast", "*.fieldnorm"])
def test_an_index_that_was_damaged_while_nothing_ran_is_built_again(sqlite, pattern):
    refresh_indexes(Settings(), sqlite)
    zero_a_page(pattern)
    with closing(IndexManager(Settings(), sqlite)) as index:
        assert indexed(index) == list(range(1, 13))


def test_damage_that_gives_no_error_is_found_by_the_next_check_of_the_checksums(sqlite, monkeypatch):
    with closing(IndexManager(Settings(), sqlite)) as index:
        assert len(indexed(index)) == 12
        zero_a_page("*.term")
        assert len(indexed(index)) < 12
        monkeypatch.setattr(source_index, "_VERIFY_SECONDS", 0)
        assert len(indexed(index)) == 12


@pytest.mark.parametrize("is_long_lived", [False, True])
def test_damage_under_a_running_search_costs_only_that_sources_links_until_it_is_rebuilt(sqlite, is_long_lived, caplog):
    store_live(sqlite, 1, solved(13))
    store_imported(sqlite, [solved(1, repository="acme/other")], share=True)
    report = built_in_rulebook().read("Crash", PROJECT_ERROR)
    with closing(ThreadFinder(Settings(), sqlite, is_long_lived=is_long_lived)) as finder:

        def linked():
            return {thread.url.split("/")[4] for thread in finder.find(Viewer(1), report)}

        wait_for(lambda: linked() and list(Settings().data_dir.glob("index/*/*/state.npz")), "the index")
        assert linked() == {"widget", "other"}
        damaged = zero_a_page("*.idx")
        assert linked() == {"other"}
        assert not damaged.exists()
        wait_for(lambda: linked() and list(Settings().data_dir.glob("index/*/*/state.npz")), "the new index")
        assert linked() == {"widget", "other"}
    assert "a library panicked" in caplog.text


def test_a_write_to_a_damaged_index_starts_a_new_one_on_disk(sqlite):
    with closing(IndexManager(Settings(), sqlite)) as index:
        assert indexed(index)
        damaged = zero_a_page("meta.json")
        store_live(sqlite, 1, solved(13, "A zebra"))
        assert (indexed(index, "zebra"), len(indexed(index))) == ([13], 12)
        assert json.loads(damaged.read_text())


def test_a_rules_reply_is_posted_though_the_search_fails(sqlite, caplog):
    with InProcess(sqlite) as bot:
        with sqlite.writing() as session:
            session.execute(text("DROP TABLE thread_vectors"))
        issue = bot.github.create_repository().open_issue("Crash", DEVICE_ERROR)
        bot.work()
    assert "cause" in issue.comments[0].body
    assert "the search failed" in caplog.text


def test_with_no_room_on_disk_the_index_is_kept_in_memory(sqlite, caplog):
    shutil.rmtree(Settings().data_dir / "index", ignore_errors=True)
    (Settings().data_dir / "index").touch()
    with closing(IndexManager(Settings(), sqlite)) as index:
        assert len(indexed(index)) == 12
    assert "kept in memory" in caplog.text


def test_a_worker_answers_while_its_index_is_being_built(sqlite, monkeypatch):
    may_write, write = threading.Event(), WordIndex.write
    monkeypatch.setattr(WordIndex, "write", lambda *arguments: may_write.wait(30) and write(*arguments))
    store_live(sqlite, 1, solved(13))
    report = built_in_rulebook().read("", PROJECT_ERROR)
    with closing(ThreadFinder(Settings(), sqlite, is_long_lived=True)) as finder:
        found, saved = finder.find(Viewer(1), report), list(Settings().data_dir.glob("index/*/*/state.npz"))
        may_write.set()
        assert (len(found), saved) == (1, [])
        wait_for(lambda: list(Settings().data_dir.glob("index/*/*/state.npz")), "the index")
        forget_issue(sqlite, 1, 13)
        assert finder.find(Viewer(1), report) == []


def test_documents_of_an_older_release_are_made_again(database):
    store_imported(database, [solved(1)], share=None)
    with database.writing() as session:
        fields = session.scalar(select(SearchDocumentRow.fields))
        session.execute(update(SearchDocumentRow).values(version=0, fields="[]"))
    assert [renew_some_documents(database), renew_some_documents(database)] == [True, False]
    with database.reading() as session:
        assert session.scalar(select(SearchDocumentRow.fields)) == fields
