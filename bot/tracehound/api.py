"""The public Python API. Programs import these names from `tracehound` itself."""

from collections.abc import Collection, Iterable
from os import PathLike
from pathlib import Path

from tracehound.attachments.attachment import Attachment, Reading
from tracehound.program import Finding, Replacement
from tracehound.report import Environment, Error, Frame, Kind, Report
from tracehound.report.repro import Repro
from tracehound.rulebook.advice import Advice, AdvisedCause, Certainty
from tracehound.rulebook.evidence import Evidence
from tracehound.rulebook.loading import RuleFiles, load_folder, rulebook_with
from tracehound.rulebook.matching import Rulebook, RuleMatch
from tracehound.rulebook.schema import Rule
from tracehound.search.similar import SimilarThread
from tracehound.triage import Diagnosis, as_json, diagnose, render_reply
from tracehound.triage.config import DEFAULT_CONFIG, Config
from tracehound.triage.diagnosis import ThreadSearch
from tracehound.triage.labels import Label
from tracehound.triage.repro_need import NoRepro
from tracehound.triage.silence import Silence
from tracehound.yaml_files import FileProblem, InvalidFile, YamlFile, read_head

__all__ = [  # noqa: RUF022 - The reference page follows this order.
    "explain", "as_json", "render_reply", "load_folder", "rulebook_with",
    "Diagnosis", "Report", "Kind", "Error", "Frame", "Environment", "Repro",
    "Advice", "Certainty", "AdvisedCause", "Evidence", "RuleMatch", "SimilarThread", "Label", "Silence",
    "Finding", "Replacement", "NoRepro", "Reading", "Attachment",
    "Rulebook", "Rule", "RuleFiles", "Config", "ThreadSearch", "FileProblem", "InvalidFile",
]  # fmt: skip


def explain(
    title: str,
    body: str | None,
    labels: Iterable[str] = (),
    *,
    repository: str | None = None,
    rules: Rulebook | str | PathLike[str] | None = None,
    config: Config | str | PathLike[str] = DEFAULT_CONFIG,
    search: ThreadSearch | None = None,
    source_paths: Collection[str] = (),
) -> Diagnosis:
    """Returns what Tracehound makes of an issue. It uses no network and no database.

    `repository` is `OWNER/NAME`, and tells that project's code from the reporter's. `rules` is a folder of rules to add
    to the built-in ones, or a whole `Rulebook`, which is used as it is and is quicker for many calls. `config` is a
    `Config` or the path of a `tracehound.yml`. `search` finds earlier threads. `source_paths` are the repository's
    Python files, by which a checkout is known under any folder name. A missing or broken rule or config file
    raises `InvalidFile`.
    """
    if not isinstance(config, Config):
        config = YamlFile(str(config), read_head(Path(config))).validate(Config)
    if not isinstance(rules, Rulebook):
        own = RuleFiles() if rules is None else load_folder(rules)
        if own.problems:
            raise InvalidFile(own.problems)
        rules = rulebook_with(own, config.disabled_rules, config.disabled_packs)
    report = rules.read(title, body or "", labels)
    return diagnose(report, rules, search, repository, config, source_paths=source_paths)
