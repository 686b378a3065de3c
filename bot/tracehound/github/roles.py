"""Asks whether someone is a maintainer, which an issue's own `author_association` cannot tell."""

from urllib.parse import quote

from tracehound.github.connection import Connection
from tracehound.github.failures import NotFound

_MAINTAINER_PERMISSIONS = ("admin", "write")
_MAINTAINER_ROLES = ("triage", "write", "maintain", "admin")


def is_maintainer(connection: Connection, full_name: str, login: str) -> bool:
    """Returns True for the triage role or higher. Strangers and triagers both have the permission `read`."""
    try:
        found = connection.request("GET", f"/repos/{full_name}/collaborators/{quote(login, safe='')}/permission")
    except NotFound:
        return False
    if (found.get("user") or {}).get("permissions", {}).get("triage"):
        return True  # A custom role has a name of its own, and only this shows what it is built on.
    return found.get("permission") in _MAINTAINER_PERMISSIONS or found.get("role_name") in _MAINTAINER_ROLES
