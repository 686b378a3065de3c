"""A repository's own config and rules: kept in step with its default branch, and made into its Setup."""

import logging
from base64 import b64decode
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from sqlalchemy import bindparam, select, update

from tracehound.github.contents import CONFIG_PATHS, RULES_FOLDER, Contents, RepositoryFile
from tracehound.github.failures import GitHubFailure
from tracehound.rulebook import Rulebook, rulebook_with
from tracehound.rulebook.loading import RuleFiles, built_in_ids, load_rules
from tracehound.service.services import Services
from tracehound.service.watching import note_new_files
from tracehound.store.database import Database
from tracehound.store.switches import retracted_rules
from tracehound.store.tables import RepositoryFilesRow, RepositoryRow
from tracehound.triage.config import DEFAULT_CONFIG, Config, unknown_rules
from tracehound.triage.snapshot import Setup
from tracehound.yaml_files import MAX_FILE_BYTES, InvalidFile, YamlFile

logger = logging.getLogger(__name__)

_FILES = select(RepositoryFilesRow).filter_by(repository_id=bindparam("repository"))


def refresh_repository_files(database: Database, repository_id: int, contents: Contents) -> None:
    with database.reading() as session:
        last = session.connection().execute(_FILES, {"repository": repository_id}).first()
    known = (last.etag, last.files) if last else (None, {})
    etag, files = contents.changed_files(*known) or known
    if (etag, files) == known and not (last and last.is_stale):
        return
    with database.writing(lock=f"files {repository_id}") as session:
        if not session.get(RepositoryRow, repository_id):
            return
        row = session.get(RepositoryFilesRow, repository_id) or RepositoryFilesRow(repository_id=repository_id)
        row.etag = etag
        row.files = files
        row.is_stale = False
        with suppress(InvalidFile):  # The last good config stays in force.
            file = _config_file(files)
            row.good_config = file.validate(Config).model_dump(exclude_unset=True) if file else None
        session.add(row)
    if files != known[1]:
        note_new_files(database, repository_id)


def refresh_pushed_files(services: Services) -> bool:
    """Reads a pushed config or rule without waiting for the next issue, so that a mistake in it shows at once."""
    pushed = select(RepositoryRow).join(RepositoryFilesRow).where(RepositoryFilesRow.is_stale)
    pushed = pushed.where(RepositoryRow.is_suspended.is_(False), RepositoryRow.held_until <= services.clock())
    with services.database.reading() as session:
        repositories = session.scalars(pushed).all() if services.configured_github else []
    for row in repositories:
        api = services.github.repository(row.installation_id, row.id, row.full_name)
        try:
            refresh_repository_files(services.database, row.id, api.contents(before_request=lambda: None))
        except GitHubFailure as failure:
            logger.warning("%s: could not read its config: %s", row.full_name, failure)
            with services.database.writing() as session:  # The next issue reads it anyway.
                session.execute(update(RepositoryFilesRow).filter_by(repository_id=row.id).values(is_stale=False))
            continue
        setup = stored_setup(services.database, row.id)
        for problem in (*setup.config_problems, *setup.rule_problems):
            logger.warning("%s: %s", row.full_name, problem)
    return False


def stored_setup(database: Database, repository_id: int) -> Setup:
    """Returns the setup as it was last read, without asking GitHub."""
    with database.reading() as session:
        row = session.connection().execute(_FILES, {"repository": repository_id}).first()
        files, good_config = (row.files, row.good_config) if row else ({}, None)
    config = DEFAULT_CONFIG if good_config is None else Config.model_validate(good_config)
    rule_files = tuple((path, file["content"]) for path, file in sorted(files.items()) if path.startswith(RULES_FOLDER))
    switched_off = frozenset((*config.disabled_rules, *retracted_rules(database, repository_id)))
    rulebook, known, own = _rules(rule_files, switched_off, frozenset(config.disabled_packs))
    try:
        file = _config_file(files)
        problems = unknown_rules(file, file.validate(Config), known) if file else []
    except InvalidFile as invalid:
        return Setup(config, rulebook, invalid.problems, own.problems, good_config is not None, own)
    return Setup(config, rulebook, problems, own.problems, own_files=own)


@lru_cache(maxsize=32)
def _rules(
    files: tuple[tuple[str, str | None], ...], switched_off: frozenset[str], disabled_packs: frozenset[str]
) -> tuple[Rulebook, set[str], RuleFiles]:
    own = load_rules((path, _decoded(content)) for path, content in files)
    return rulebook_with(own, switched_off, disabled_packs), {*built_in_ids(), *own.sources}, own


def _config_file(files: Mapping[str, RepositoryFile]) -> YamlFile | None:
    return next((YamlFile(path, _decoded(files[path]["content"])) for path in CONFIG_PATHS if path in files), None)


def _decoded(content: str | None) -> bytes:
    """A file that was too large to fetch is refused as any other of that size is."""
    return bytes(MAX_FILE_BYTES + 1) if content is None else b64decode(content)
