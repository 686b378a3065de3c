"""A ranking takes a query and a source. The service's sources read SQL, and a backtest's read history."""

from dataclasses import dataclass
from typing import Protocol

from tracehound.report import Report
from tracehound.search.embeddings import Vectors
from tracehound.search.index.indexes import Indexes
from tracehound.search.problems.problem import ProblemRecords
from tracehound.search.same_error import SoughtError
from tracehound.search.terms import Terms, terms_of_report


class Records(ProblemRecords, Protocol):
    def newest(self, limit: int) -> list[int]: ...


@dataclass(frozen=True)
class Source:
    address: str
    records: Records
    indexes: Indexes
    is_own: bool  # The report was filed there.


@dataclass(frozen=True)
class Query:
    report: Report
    terms: Terms
    error: SoughtError | None
    vectors: Vectors | None
    asked_at: float
    number: int | None  # This is the report's number in its own source.
    author: str | None


def make_query(
    report: Report, vectors: Vectors | None, asked_at: float, number: int | None = None, author: str | None = None
) -> Query:
    error = SoughtError(report.root) if report.root else None
    return Query(report, terms_of_report(report), error, vectors, asked_at, number, author)
