"""Makes a source of any size by recombining real threads, since embedding a million texts takes most of a day.

Each made-up thread has two real parents. It takes a random half of the vocabulary from each, a random blend of their
embeddings, and the first one's errors, links and answer. It is stored without its text.
"""

import json
from collections import defaultdict

import numpy as np
from sqlalchemy import select, text

from tracehound.search.documents import DOCUMENT_VERSION, document_of
from tracehound.search.embeddings import VECTOR_SCALE
from tracehound.search.terms import VOCABULARY, ids_of
from tracehound.store.tables import SourceRow

_COLUMNS = {
    "threads": "id, source_id, number, url, title, state, content, content_hash",
    "search_documents": "thread_id, source_id, number, revision, version, fields, terms",
    "thread_vectors": "thread_id, source_id, number, revision, model, vectors",
    "thread_messages": "thread_id, source_id, number, message_key",
    "thread_links": "thread_id, source_id, number, target, linked_at, says_same",
}


class Parent:
    def __init__(self, thread):
        document = document_of(thread)
        self.fields = json.loads(document.packed()[0])
        self.terms = document.terms
        self.ids = ids_of(document.terms).astype(np.intp)
        self.error_keys = document.error_keys
        self.version = DOCUMENT_VERSION

    def fields_of_child(self, shift):
        """A child's number is raised by `shift`, and so is that of every thread that it points to."""
        numbers = {
            name: self.fields[name] + shift for name in ("number", "duplicate_of", "same_as") if self.fields[name]
        }
        links = [
            link | {"origin": numbers["number"], "target": link["target"] + shift} for link in self.fields["links"]
        ]
        return self.fields | numbers | {"links": links}


def fill(database, address, parents, vectors, model, size):
    """Adds threads until the database's one source has `size`. A run that was stopped goes on where it was."""
    while stored_count(database) < size:
        with database.writing() as session:
            source = session.scalar(select(SourceRow)) or SourceRow(id=1, address=address, tally=0, revision=0)
            session.add(source)
            session.flush()
            count = min(len(parents), size - source.tally)
            for table, rows in _children(parents, vectors, model, source.tally, count).items():
                marks = ", ".join(["?" if database.is_sqlite else "%s"] * len(rows[0]))
                session.connection().exec_driver_sql(f"INSERT INTO {table} ({_COLUMNS[table]}) VALUES ({marks})", rows)
            source.tally += count
            source.revision += 2 * count
    if not database.is_sqlite:
        with database.writing() as session:
            session.execute(text("ANALYZE"))


def stored_count(database):
    with database.reading() as session:
        return session.scalar(select(SourceRow.tally)) or 0


def _children(parents, vectors, model, stored, count):
    """Returns each table's rows for one child of each of the first `count` parents."""
    random = np.random.default_rng(stored)
    shift = stored // len(parents) * (1 + max(parent.fields["number"] for parent in parents))
    partners = random.permutation(len(parents))
    is_from_first = random.random(VOCABULARY) < 0.5
    is_from_second = ~is_from_first
    shares = random.uniform(0.3, 0.7, (len(parents), 1, 1)).astype(np.float32)
    blends = shares * vectors + (1 - shares) * vectors[partners]
    blends = np.rint(blends * VECTOR_SCALE / np.linalg.norm(blends, axis=2, keepdims=True)).astype(np.int8)
    rows = defaultdict(list)
    for row, first in enumerate(parents[:count]):
        second = parents[partners[row]]
        terms = first.terms[is_from_first[first.ids]].tobytes() + second.terms[is_from_second[second.ids]].tobytes()
        fields = first.fields_of_child(shift)
        place = (fields["number"], 1, fields["number"])
        revision = 2 * (stored + row)
        rows["threads"].append((*place, fields["url"], fields["title"], fields["state"], "{}", ""))
        rows["search_documents"].append((*place, revision + 1, first.version, json.dumps(fields), terms))
        rows["thread_vectors"].append((*place, revision + 2, model, blends[row].tobytes()))
        for key in first.error_keys:
            rows["thread_messages"].append((*place, key))
        for link in fields["links"]:
            rows["thread_links"].append((*place, link["target"], link["at"], link["says_same"]))
    return rows
