import pytest

from tests.digest.history import History
from tests.harness.mail import Mailbox


@pytest.fixture
def mailbox():
    with Mailbox().serving() as mailbox:
        yield mailbox


@pytest.fixture
def widget(sqlite):
    return History(sqlite)
