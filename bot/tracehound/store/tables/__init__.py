"""The schema. A change here needs a migration, and a test fails until it has one. Times are Unix seconds."""

from tracehound.store.tables import digest, syncs
from tracehound.store.tables.attachments import AttachmentRow
from tracehound.store.tables.base import Table
from tracehound.store.tables.issues import CommandRow, FindingRow, IssueLabelRow, IssueRow
from tracehound.store.tables.problems import JoinRow, TaughtAnswerRow
from tracehound.store.tables.repositories import RepositoryDocsRow, RepositoryFilesRow, RepositoryRow
from tracehound.store.tables.service import DeliveryRow, LeaseRow, SwitchRow, WriteRow
from tracehound.store.tables.threads import SourceRow, ThreadRow

__all__ = [
    "AttachmentRow",
    "CommandRow",
    "DeliveryRow",
    "FindingRow",
    "IssueLabelRow",
    "IssueRow",
    "JoinRow",
    "LeaseRow",
    "RepositoryDocsRow",
    "RepositoryFilesRow",
    "RepositoryRow",
    "SourceRow",
    "SwitchRow",
    "Table",
    "TaughtAnswerRow",
    "ThreadRow",
    "WriteRow",
    "digest",
    "syncs",
]
