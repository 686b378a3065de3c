"""Search documents as they are stored."""

import json
from contextlib import closing

import numpy as np
from alembic import command
from alembic.config import Config
from sqlalchemy import select, text

from tracehound.search.documents import Link, SearchDocument, Solution, unpack_document
from tracehound.search.same_error import KnownError
from tracehound.store.database import MIGRATIONS, Database, _url
from tracehound.store.tables.threads import SearchDocumentRow

URL = "https://github.com/acme/widget/issues/7"
TERMS = b"\x01\x08\x00\x00"
# As the first release stored it. Every later release has to load what the migration makes of this.
POSITIONAL = (
    f'[7,"{URL}","Odd \\ud800 tiles","closed","ada",10.0,20.0,3,2,5,[1,"thanked","{URL}#a",15.0,["widget","1.4"]],'
    f'{{"sig2":[2,"fixed","{URL}#b",null,null]}},[["sig1","key1","ValueError",false],["sig2","key2","",true]],'
    "[[7,5,12.0,true]]]"
)
EXPECTED = {
    "number": 7,
    "url": URL,
    "title": "Odd \ud800 tiles",
    "state": "closed",
    "author": "ada",
    "created_at": 10.0,
    "active_at": 20.0,
    "replies": 3,
    "people": 2,
    "duplicate_of": 5,
    "solution": Solution(reply=1, reason="thanked", url=f"{URL}#a", at=15.0),
    "later_solutions": {"sig2": Solution(reply=2, reason="fixed", url=f"{URL}#b", at=None)},
    "errors": (KnownError("sig1", "key1", "ValueError"), KnownError("sig2", "key2", "", is_in_reply=True)),
    "links": (Link(origin=7, target=5, at=12.0, says_same=True),),
}


def store_as_first_released(connection):
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS))
    command.upgrade(config, "0001")
    for statement in (
        "INSERT INTO sources (id, is_shared, token, revision, tally) VALUES (1, false, 'a', 1, 1)",
        "INSERT INTO threads (id, source_id, number, url, title, state, content, content_hash) "
        "VALUES (1, 1, 7, '', '', 'closed', '{}', '')",
        "INSERT INTO thread_cards VALUES (1, 1, 7, 1, 1, :facts, :terms)",
    ):
        connection.execute(text(statement), {"facts": POSITIONAL, "terms": TERMS})


def test_a_positional_document_is_migrated_whole(database_settings):
    with closing(Database(_url(database_settings))) as database:
        with database.writing() as session:
            store_as_first_released(session.connection())
        database.migrate()
        with database.reading() as session:
            row = session.scalars(select(SearchDocumentRow)).one()
    assert (row.thread_id, row.source_id, row.number, row.revision, row.version) == (1, 1, 7, 1, 1)
    document = unpack_document(row.fields, row.terms)
    assert {name: getattr(document, name) for name in EXPECTED} == EXPECTED
    assert document.terms.tobytes() == TERMS
    assert unpack_document(*document.packed()) == document


def test_a_document_from_before_a_field_takes_its_default():
    fields, terms = SearchDocument(**EXPECTED, terms=np.zeros(0)).packed()
    older = json.loads(fields)
    del older["errors"][1]["is_in_reply"]
    assert unpack_document(json.dumps(older, sort_keys=True), terms).errors[1] == KnownError("sig2", "key2", "")
