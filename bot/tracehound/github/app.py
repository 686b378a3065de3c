"""Tracehound's identity as a GitHub App."""

import threading
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache, partial

import jwt
from github import Auth

from tracehound.github.connection import Connection
from tracehound.github.failures import NotFound
from tracehound.github.payloads import Repository
from tracehound.github.repository import RepositoryApi, SeenLabels
from tracehound.settings import BadSettings, Settings

PERMISSIONS = {"issues": "write", "contents": "read", "metadata": "read"}
# Tracehound works without these. Each is asked for to read only, and this says what it adds.
OPTIONAL_PERMISSIONS = {
    "discussions": "links to answered Discussions",
    "pull_requests": "a private repository's fixes and their releases",
}


@lru_cache(maxsize=1)
def _signer(private_key: str) -> Callable[..., str]:
    """Given the text, PyGithub would check the key anew for every token, at a tenth of a second each."""
    return partial(jwt.encode, key=jwt.get_algorithm_by_name("RS256").prepare_key(private_key), algorithm="RS256")


class GitHubApp:
    def __init__(self, settings: Settings, app_id: str, private_key: str) -> None:
        self._settings = settings
        self._of_thread = threading.local()
        self._seen_labels: SeenLabels = {}
        try:
            self._auth = Auth.AppAuth(int(app_id) if app_id.isdigit() else app_id, sign_func=_signer(private_key))
            self._auth.create_jwt()
        except Exception:  # PyJWT and cryptography have several types for a bad key
            raise BadSettings("the App's private key is not the RSA key in the .pem file that GitHub gave") from None

    @classmethod
    def from_settings(cls, settings: Settings) -> "GitHubApp | None":
        key = settings.private_key()
        return cls(settings, settings.github_app_id, key) if settings.github_app_id and key else None

    @cached_property
    def login(self) -> str:
        """The author of our comments."""
        return f"{self.as_app().request('GET', '/app')['slug']}[bot]"

    def as_app(self) -> Connection:
        """For the routes under /app."""
        return Connection(self._settings, lambda: self._auth)

    def as_installation(self, installation_id: int, also_reading: Sequence[str] = ()) -> Connection:
        """One for each thread and installation, kept because it holds the token.

        GitHub refuses a token that asks for more than was accepted, so `also_reading` must be among `granted_options`.
        """
        connections: dict[object, Connection] = vars(self._of_thread).setdefault("connections", {})
        key = (installation_id, *also_reading)
        if key not in connections:
            permissions = PERMISSIONS | dict.fromkeys(also_reading, "read")
            connections[key] = Connection(
                self._settings, lambda: self._auth.get_installation_auth(installation_id, permissions)
            )
        return connections[key]

    def granted_options(self, installation_id: int) -> list[str]:
        """Returns the optional permissions that the installation has accepted."""
        try:
            granted = self.as_app().request("GET", f"/app/installations/{installation_id}").get("permissions") or {}
        except NotFound:
            return []
        return [name for name in OPTIONAL_PERMISSIONS if name in granted]

    def installed_repositories(self, installation_id: int) -> list[Repository]:
        listed = self.as_installation(installation_id).pages("/installation/repositories", "repositories")
        return [Repository.model_validate(item) for item in listed]

    def repository(self, installation_id: int, repository_id: int, full_name: str) -> RepositoryApi:
        return RepositoryApi(self.as_installation(installation_id), repository_id, full_name, self._seen_labels)
