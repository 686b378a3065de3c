"""Reads files from a repository's default branch, in a few requests however many they are."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypedDict
from urllib.parse import quote

from tracehound.github.connection import Connection
from tracehound.github.failures import Conflict, Forbidden, GraphQlLimited, NotFound, Rejected, Unsupported
from tracehound.github.graphql import RepositoryGraph, literal
from tracehound.yaml_files import MAX_FILE_BYTES

CONFIG_PATHS = (".github/tracehound.yml", ".github/tracehound.yaml")
RULES_FOLDER = ".github/tracehound/rules"
_OWN_FOLDER = ".github/tracehound"
_MAX_FILES = 502  # the config, the limit on rules, and one more to show that it was passed
_MAX_FOLDERS = 40
_DOCS_FOLDER = re.compile(r"(?i)doc|faq|troubleshoot|^\.github$")
_SYMBOLIC_LINK = "120000"
# GitHub gives a query ten seconds, so one request asks for no more than this.
_FILES_IN_A_REQUEST = 250
_BYTES_IN_A_REQUEST = 2_000_000


class RepositoryFile(TypedDict):
    sha: str
    content: str | None  # base64; None for a file that is too large to be worth fetching


class Entry(NamedTuple):
    path: str
    sha: str
    size: int


class Listing(NamedTuple):
    etag: str | None
    entries: list[Entry]


class Contents:
    def __init__(
        self, connection: Connection, repository_id: int, full_name: str, before_request: Callable[[], None]
    ) -> None:
        self._connection = connection
        self._full_name = full_name
        self._graph = RepositoryGraph(connection, full_name, repository_id)
        self._before_request = before_request
        self.site_url = connection.site_url

    def config_and_rules(self, etag: str | None) -> Listing | None:
        """Returns None if nothing has changed, which costs no request of the limit.

        A folder's listing holds its subfolders' hashes, so one ETag stands for everything below it.
        """
        try:
            changed = self._connection.get_if_changed(self._url("contents/.github"), etag)
        except NotFound:
            return Listing(None, [])
        if changed is None:
            return None
        etag, listing = changed
        entries = [_entry(item) for item in _items(listing, "file") if item["path"] in CONFIG_PATHS]
        for folder in _items(listing, "dir"):
            if folder["path"] == _OWN_FOLDER:
                entries += filter(_is_rule, self._below_own_folder(folder["sha"]))
        return Listing(etag, entries[:_MAX_FILES])

    def every_file(self, etag: str | None, patterns: Sequence[str]) -> Listing | None:
        """Returns None if nothing has changed.

        Where GitHub cannot list them at once, only folders that look like docs or are named in `patterns` are read.
        """
        self._before_request()
        with suppress(NotFound, Conflict, Rejected):  # An empty repository answers 409.
            changed = self._connection.get_if_changed(self._url("git/trees/HEAD?recursive=1"), etag)
            if changed is None:
                return None
            if not changed[1].get("truncated"):
                return Listing(changed[0], _files_of(changed[1], ""))
        named = {part for pattern in patterns for part in pattern.lower().split("/")}

        def may_hold_pages(folder: str) -> bool:
            return bool(_DOCS_FOLDER.search(folder)) or folder.partition("/")[0].lower() in named

        return Listing(None, list(self._walk("", may_hold_pages)))

    def bring_up_to_date(self, files: dict[str, RepositoryFile], entries: Sequence[Entry]) -> None:
        """Makes `files` hold just these. Each is put in as it arrives, so a failure loses only what has not."""
        for path in files.keys() - {entry.path for entry in entries}:
            del files[path]
        changed = [entry for entry in entries if entry.path not in files or files[entry.path]["sha"] != entry.sha]
        for entry in changed:
            if entry.size > MAX_FILE_BYTES:
                files[entry.path] = {"sha": entry.sha, "content": None}
        has_graphql = True
        for batch in _batches([entry for entry in changed if entry.size <= MAX_FILE_BYTES]):
            texts: dict[str, bytes] = {}
            try:
                texts = self._texts(batch) if has_graphql and len(batch) > 1 else {}
            except (Unsupported, Forbidden, GraphQlLimited):
                has_graphql = False
            for entry in batch:
                if entry.path in texts:
                    files[entry.path] = {"sha": entry.sha, "content": b64encode(texts[entry.path]).decode()}
                elif isinstance(found := self._get(f"contents/{quote(entry.path)}"), dict):
                    files[entry.path] = {"sha": found.get("sha", ""), "content": found.get("content", "")}

    def _texts(self, entries: Sequence[Entry]) -> dict[str, bytes]:
        """GraphQL gives text and not bytes. A file that is not UTF-8 comes back with another size, and is left out."""
        self._before_request()
        fields = {entry.path: f"object(oid: {literal(entry.sha)}) {{ ... on Blob {{ text }} }}" for entry in entries}
        blobs = self._graph.ask_each(fields)
        texts = {path: ((blob or {}).get("text") or "").encode(errors="replace") for path, blob in blobs.items()}
        return {entry.path: texts[entry.path] for entry in entries if len(texts[entry.path]) == entry.size}

    def _below_own_folder(self, sha: str) -> list[Entry]:
        tree = self._get(f"git/trees/{quote(sha)}?recursive=1")
        if tree and not tree.get("truncated"):
            return _files_of(tree, f"{_OWN_FOLDER}/")
        return list(self._walk(RULES_FOLDER, lambda _: True))

    def _walk(self, top: str, is_wanted: Callable[[str], bool]) -> Iterator[Entry]:
        """Lists files at the cost of a request for each folder."""
        folders = [top]
        for folder in folders:
            listing = self._get(f"contents/{quote(folder)}")
            yield from map(_entry, _items(listing, "file"))
            below = [item["path"] for item in _items(listing, "dir") if is_wanted(item["path"])]
            folders += below[: _MAX_FOLDERS - len(folders)]

    def _get(self, route: str) -> Any:
        self._before_request()
        try:
            return self._connection.request("GET", self._url(route))
        except NotFound:
            return None

    def _url(self, route: str) -> str:
        return f"/repos/{self._full_name}/{route}"


def _items(listing: object, kind: str) -> list[dict[str, Any]]:
    """Where a file has the folder's name, GitHub answers with an object."""
    return [item for item in listing if item["type"] == kind] if isinstance(listing, list) else []


def _entry(item: dict[str, Any], folder: str = "") -> Entry:
    return Entry(folder + item["path"], item["sha"], item.get("size") or 0)


def _files_of(tree: dict[str, Any], folder: str) -> list[Entry]:
    return [_entry(item, folder) for item in _items(tree["tree"], "blob") if item.get("mode") != _SYMBOLIC_LINK]


def _is_rule(entry: Entry) -> bool:
    return entry.path.startswith(f"{RULES_FOLDER}/") and entry.path.endswith((".yaml", ".yml"))


def _batches(entries: Sequence[Entry]) -> Iterator[list[Entry]]:
    batch: list[Entry] = []
    size = 0
    for entry in entries:
        if len(batch) == _FILES_IN_A_REQUEST or size + entry.size > _BYTES_IN_A_REQUEST:
            yield batch
            batch = []
            size = 0
        batch.append(entry)
        size += entry.size
    if batch:
        yield batch
