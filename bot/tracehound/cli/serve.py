"""`tracehound serve` runs the receiver, a worker and the scheduler in one process."""

import logging
import os
import secrets
import signal
from functools import partial

import click
from flask import Flask

from tracehound.broker import make_celery
from tracehound.cli.startup import announce, check_port, listening_options, prepare
from tracehound.settings import BadSettings, Settings, load_settings
from tracehound.store.database import Database
from tracehound.threads.sources.following import retry_sources
from tracehound.web import create_app
from tracehound.web.server import Server
from tracehound.web.setup_files import issue_token, save_settings
from tracehound_workers.running import EmbeddedWorker
from tracehound_workers.tasks import make_app, open_services

logger = logging.getLogger(__name__)


@click.command()
@listening_options
def serve(host: str, port: int) -> None:
    """Run the receiver, a worker and the scheduler together. SIGHUP makes it read its settings again."""
    settings = prepare(apart=False)
    check_port(host, port)
    settings, setup_token = _open_pages(settings)
    embedded: list[tuple[EmbeddedWorker, Database]] = []
    # On SIGHUP gunicorn calls `read_settings`, forks a new process and lets the old one finish, on the same socket.
    reload_service = partial(os.kill, os.getpid(), signal.SIGHUP)

    def read_settings(_arbiter: object) -> None:
        nonlocal settings
        try:
            settings = prepare(apart=False)
        except BadSettings as problem:
            logger.error("the settings stay as they were: %s", problem)
        else:
            logger.info("the settings were read again")

    def start_process() -> Flask:
        services = open_services(settings)
        worker = EmbeddedWorker(make_app(settings, services))
        embedded.append((worker, services.database))
        worker.start()
        celery = make_celery(settings, for_receiver=True)
        return create_app(settings, services.database, celery, reload_service, services.finder)

    def stop_worker(_arbiter: object, _process: object) -> None:
        for worker, database in embedded:
            worker.stop()
            retry_sources(database)  # In a reload it may have taken the new process's retry, with the old token.

    announce(settings, host, port, setup_token)
    Server(start_process, host, port, workers=1, worker_exit=stop_worker, on_reload=read_settings).run()


def _open_pages(settings: Settings) -> tuple[Settings, str | None]:
    """Generates an admin token if there is none, and with no App yet, the set-up link's token."""
    try:
        if not settings.admin_token:
            save_settings(settings, admin_token=secrets.token_urlsafe(32))
            settings = load_settings()
        return settings, issue_token(settings) if settings.unset_for_github else None
    except (BadSettings, OSError) as problem:  # with PostgreSQL the service can do without a disk
        logger.warning("set-up is not available: %s", problem)
        return settings, None
