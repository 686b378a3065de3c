"""Makes a repository's stored config, rules and docs into its Setup, and keeps the results in memory."""

import threading
from base64 import b64decode
from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar, cast

from cachetools import RRCache
from sqlalchemy import bindparam, select

from tracehound.docs.pages import Docs, read_docs
from tracehound.docs.paths import page_order
from tracehound.github.contents import CONFIG_PATHS, RULES_FOLDER, RepositoryFile
from tracehound.rulebook import rulebook_with
from tracehound.rulebook.loading import built_in_ids, load_rules
from tracehound.store.database import Database
from tracehound.store.switches import retracted_rules
from tracehound.store.tables import RepositoryDocsRow, RepositoryFilesRow, RepositoryRow
from tracehound.triage.config import DEFAULT_CONFIG, Config, unknown_rules
from tracehound.triage.snapshot import Setup
from tracehound.yaml_files import MAX_FILE_BYTES, InvalidFile, YamlFile

_Value = TypeVar("_Value")
_MEMORY_BYTES = 100_000_000
# These are generous: a loaded rule of 330 bytes was measured at 16 kB, and a repository with one rule at less.
_BYTES_OF_AN_ENTRY = 20_000
_BYTES_OF_A_RULE = 20_000
_BYTES_OF_A_STORED_BYTE = 4
_STAMPS = (
    select(RepositoryRow.full_name, RepositoryFilesRow.stamp, RepositoryDocsRow.stamp.label("docs_stamp"))
    .outerjoin(RepositoryFilesRow)
    .outerjoin(RepositoryDocsRow)
    .where(RepositoryRow.id == bindparam("repository"))
)


class _Entry(NamedTuple):
    version: Hashable
    value: Any
    size: int


# The cache is bounded by size, so a thousand small repositories fit as well as ten large ones. It drops an entry at
# random: dropping the oldest would miss every time once repositories take turns and one more comes than fits.
_cache = RRCache[Hashable, _Entry](_MEMORY_BYTES, getsizeof=lambda entry: entry.size)
_cache_lock = threading.Lock()


def stored_setup(database: Database, repository_id: int) -> Setup:
    """Returns the setup as it was last read, without asking GitHub."""
    with database.reading() as session:
        stamps = session.connection().execute(_STAMPS, {"repository": repository_id}).first()
    full_name, stamp, docs_stamp = stamps or (None, None, None)
    retracted = frozenset(retracted_rules(database, repository_id))
    setup = _cached(("rules", repository_id), (stamp, retracted), lambda: _rules(database, repository_id, retracted))
    if docs_stamp is None:
        return setup
    docs = _cached(("docs", repository_id), (docs_stamp, full_name), lambda: _docs(database, repository_id, full_name))
    return replace(setup, docs=docs)


def config_from(good_config: dict[str, Any] | None) -> Config:
    return DEFAULT_CONFIG if good_config is None else Config.model_validate(good_config)


def config_file(files: Mapping[str, RepositoryFile]) -> YamlFile | None:
    return next((YamlFile(path, _content(files[path])) for path in CONFIG_PATHS if path in files), None)


def _cached(key: Hashable, version: Hashable, load: Callable[[], tuple[_Value, int]]) -> _Value:
    """`load` gives a value and its size. A newer version takes the place of the older."""
    with _cache_lock:
        entry = _cache.get(key)
    if entry and entry.version == version:
        return cast(_Value, entry.value)
    value, size = load()
    with _cache_lock:
        _cache[key] = _Entry(version, value, min(_BYTES_OF_AN_ENTRY + size, _MEMORY_BYTES // 2))
    return value


def _rules(database: Database, repository_id: int, retracted: frozenset[str]) -> tuple[Setup, int]:
    with database.reading() as session:
        row = session.get(RepositoryFilesRow, repository_id) or RepositoryFilesRow(files={})
    config = config_from(row.good_config)
    contents = {path: _content(file) for path, file in sorted(row.files.items()) if path.startswith(RULES_FOLDER)}
    own = load_rules(contents.items())
    rulebook = rulebook_with(own, {*config.disabled_rules, *retracted}, config.disabled_packs)
    setup = Setup(config, rulebook, rule_problems=own.problems, own_files=own)
    try:
        if file := config_file(row.files):
            problems = unknown_rules(file, file.validate(Config), {*built_in_ids(), *own.sources})
            setup = replace(setup, config_problems=problems)
    except InvalidFile as invalid:
        setup = replace(setup, config_problems=invalid.problems, is_config_known=row.good_config is not None)
    return setup, len(contents) * _BYTES_OF_A_RULE + sum(map(len, contents.values())) * _BYTES_OF_A_STORED_BYTE


def _docs(database: Database, repository_id: int, full_name: str | None) -> tuple[Docs, int]:
    with database.reading() as session:
        row = session.get(RepositoryDocsRow, repository_id) or RepositoryDocsRow(files={}, source_paths=[])
    pages = ((path, _content(row.files[path])) for path in sorted(row.files, key=page_order))
    docs = read_docs(pages, f"{row.site_url}/{full_name}", row.source_paths)
    size = sum(len(page.text) for page in docs.pages) + sum(map(len, row.source_paths))
    return docs, size * _BYTES_OF_A_STORED_BYTE


def _content(file: RepositoryFile) -> bytes:
    """A file that was too large to fetch is refused as any other of that size is."""
    return bytes(MAX_FILE_BYTES + 1) if file["content"] is None else b64decode(file["content"])
