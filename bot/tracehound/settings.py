"""Reads the operator's settings from the environment, then `.env`, then what set-up saved. Each name is public."""

import json
import math
import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator, model_validator
from pydantic.fields import FieldInfo
from pydantic_settings import (
    BaseSettings,
    DotEnvSettingsSource,
    EnvSettingsSource,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

PREFIX = "TRACEHOUND_"
SAVED_FILE = "settings.json"
SMTP_SCHEMES = ("smtp+starttls", "smtps", "smtp")
_DEFAULT_LEASE_SECONDS = 30
_ADDRESS = r'[^\s@<>,;"]+@[^\s@<>,;"]+'
_SENDER = re.compile(rf'{_ADDRESS}|(?:"[^"\r\n]*" *|[^"<>,;@\r\n]*)<{_ADDRESS}>')


class BadSettings(Exception):
    """Says which setting is wrong and how to mend it, without repeating its value, which may be a secret."""

    def __init__(self, message: str, fields: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.fields = fields


def _default_data_dir() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "tracehound"


def variable(field: str) -> str:
    return PREFIX + field.upper()


def read_saved(data_dir: Path) -> dict[str, Any]:
    """Returns the saved values by variable name, under which an operator can move them to the environment."""
    path = data_dir.expanduser() / SAVED_FILE
    try:
        saved = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise BadSettings(f"{path} cannot be read ({error.strerror}); run Tracehound as that file's owner") from None
    except ValueError as error:
        place = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise BadSettings(f"{path} is not valid JSON{place}") from None
    if not isinstance(saved, dict):
        raise BadSettings(f"{path} must hold one JSON object")
    return saved


class _SavedSource(PydanticBaseSettingsSource):
    def get_field_value(self, field: FieldInfo, field_name: str) -> tuple[Any, str, bool]:
        return None, field_name, False  # The base class demands it; the file is read whole.

    def __call__(self) -> dict[str, Any]:
        saved = read_saved(Path(self.current_state.get("data_dir") or _default_data_dir()))
        if self.current_state.get("github_private_key_file"):
            saved.pop(variable("github_private_key"), None)  # The key's two forms are one setting.
        values = {field: saved.get(variable(field)) for field in self.settings_cls.model_fields if field != "data_dir"}
        return {field: str(value) for field, value in values.items() if value not in (None, "")}


def _has_host(url: str, schemes: tuple[str, ...]) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in schemes and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    data_dir: Path = Field(default_factory=_default_data_dir)
    database_url: SecretStr | None = None
    redis_url: SecretStr | None = None
    github_app_id: str | None = None
    github_private_key: SecretStr | None = None
    github_private_key_file: Path | None = None
    webhook_secret: SecretStr | None = None
    github_api_url: str = "https://api.github.com"
    github_write_interval: Annotated[float, Field(ge=0, le=5)] = 1.0  # GitHub asks for a second between writes
    replies_per_author_hour: Annotated[int, Field(ge=0)] = 20
    lease_seconds: Annotated[float, Field(ge=1)] = _DEFAULT_LEASE_SECONDS
    request_timeout: Annotated[float, Field(ge=1, validate_default=False)] = 10
    sweep_seconds: Annotated[float, Field(gt=0)] = 5
    retry_seconds: Annotated[float, Field(gt=0)] = 2.5
    redelivery_seconds: Annotated[float, Field(gt=0)] = 120
    worker_threads: Annotated[int, Field(ge=1, le=64)] = 4
    keep_deliveries_days: Annotated[float, Field(ge=3)] = 7  # GitHub can repeat a delivery for three days
    log_format: Literal["text", "json"] = "text"
    github_token: SecretStr | None = None  # for importing repositories that the App is not installed on
    sync_minutes: Annotated[float, Field(gt=0)] = 60
    embedding_model: str = "Xenova/all-MiniLM-L6-v2"  # a name on the Hugging Face Hub, a folder, or "none"
    smtp_url: SecretStr | None = None
    mail_from: str | None = None
    public_url: str | None = None
    admin_token: SecretStr | None = None

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return init_settings, env_settings, dotenv_settings, _SavedSource(settings_cls)

    @field_validator("github_api_url", "public_url")
    @classmethod
    def _web_address(cls, url: str | None) -> str | None:
        if url and not (_has_host(url, ("http", "https")) and re.fullmatch(r"[^\s?#]+", url)):
            raise ValueError("expected an address such as https://HOST")
        return url and url.rstrip("/")

    @field_validator("smtp_url")
    @classmethod
    def _known_mail_server(cls, url: SecretStr | None) -> SecretStr | None:
        if url and not _has_host(url.get_secret_value(), SMTP_SCHEMES):
            raise ValueError(
                "expected smtp+starttls://USER:PASSWORD@HOST:PORT, smtps://… or smtp://…,"
                " with any / ? or # in the password percent-encoded"
            )
        return url

    @field_validator("mail_from")
    @classmethod
    def _one_sender(cls, sender: str | None) -> str | None:
        sender = sender and sender.strip()
        if sender and not _SENDER.fullmatch(sender):
            raise ValueError("expected one address, such as bot@example.org or Tracehound <bot@example.org>")
        return sender

    @field_validator("database_url")
    @classmethod
    def _known_database(cls, url: SecretStr | None) -> SecretStr | None:
        if url and not url.get_secret_value().startswith(("sqlite:///", "postgres://", "postgresql://", "postgresql+")):
            raise ValueError("expected postgresql://USER:PASSWORD@HOST/NAME or sqlite:///PATH")
        return url

    @field_validator("redis_url")
    @classmethod
    def _known_broker(cls, url: SecretStr | None) -> SecretStr | None:
        if url and not url.get_secret_value().startswith(("redis://", "rediss://", "redis+socket://")):
            raise ValueError("expected redis://HOST:PORT/NUMBER, rediss://… or redis+socket://PATH")
        return url

    @field_validator("request_timeout")
    @classmethod
    def _inside_lease(cls, seconds: float, known: ValidationInfo) -> float:
        if seconds > max(1, known.data.get("lease_seconds", math.inf) / 3):
            raise ValueError(f"expected at most a third of {variable('lease_seconds')}, so that a lease outlasts it")
        return seconds

    @model_validator(mode="after")
    def _fit_waits_to_lease(self) -> Self:
        """A short lease also shortens the waits that are not set, so that a configuration with only the lease works."""
        scale = self.lease_seconds / _DEFAULT_LEASE_SECONDS
        for wait in {"sweep_seconds", "retry_seconds", "redelivery_seconds"} - self.model_fields_set:
            setattr(self, wait, getattr(self, wait) * min(scale, 1))
        if "request_timeout" not in self.model_fields_set:
            self.request_timeout = self.lease_seconds / 3
        return self

    @property
    def sqlite_path(self) -> Path:
        return self.data_dir.expanduser() / "tracehound.db"

    @property
    def saved_path(self) -> Path:
        return self.data_dir.expanduser() / SAVED_FILE

    @property
    def has_database(self) -> bool:
        return bool(self.database_url) or self.sqlite_path.exists()

    @property
    def github_web_host(self) -> str:
        """People see the repositories that the API serves on this host."""
        api = urlsplit(self.github_api_url.lower())
        if api.path.rstrip("/").endswith("/api/v3"):  # This is GitHub Enterprise Server.
            return api.netloc
        return api.netloc.removeprefix("api.") if api.netloc.startswith("api.") else "github.com"

    @property
    def settle_seconds(self) -> float:
        """A post whose answer was lost gets twice the request's time to land."""
        return 2 * self.request_timeout

    @property
    def unset_for_github(self) -> list[str]:
        given = {
            "GITHUB_APP_ID": self.github_app_id,
            "GITHUB_PRIVATE_KEY_FILE": self.github_private_key or self.github_private_key_file,
            "WEBHOOK_SECRET": self.webhook_secret,
        }
        return [PREFIX + name for name, value in given.items() if not value]

    def private_key(self) -> str | None:
        if self.github_private_key:
            # Many hosts' environment editors take one line only.
            return self.github_private_key.get_secret_value().replace("\\n", "\n")
        if not self.github_private_key_file:
            return None
        try:
            return self.github_private_key_file.expanduser().read_text(encoding="utf-8-sig", errors="replace")
        except OSError as error:
            raise BadSettings(f"{PREFIX}GITHUB_PRIVATE_KEY_FILE cannot be read: {error.strerror}") from None


def load_settings(**given: Any) -> Settings:
    try:
        return Settings(**given)
    except UnicodeDecodeError:
        raise BadSettings(".env is not UTF-8 text; save it again in that encoding") from None
    except ValidationError as invalid:
        faults = {str(e["loc"][0]): e["msg"].removeprefix("Value error, ") for e in invalid.errors()}
        message = "; ".join(f"{variable(field)}: {fault}" for field, fault in faults.items())
        raise BadSettings(message, tuple(faults)) from None


def set_by_environment() -> set[str]:
    """Returns the fields for which a saved value would have no effect."""
    return {*EnvSettingsSource(Settings)(), *DotEnvSettingsSource(Settings)()} & Settings.model_fields.keys()
