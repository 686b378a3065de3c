"""Configures Celery for the receiver and the workers alike. The receiver knows tasks only by name."""

import logging
import ssl
import threading
import time

from celery import Celery

from tracehound.settings import Settings

logger = logging.getLogger(__name__)

WORK_TASK = "tracehound.work"
_SECONDS_BETWEEN_WAKES = 0.02  # One wake-up serves a burst, since a worker that finds work wakes the next.


def make_celery(settings: Settings, *, for_receiver: bool = False) -> Celery:
    url = settings.redis_url.get_secret_value() if settings.redis_url else "memory://localhost/"
    if not settings.redis_url:
        transport = {"polling_interval": 0.05}  # The in-memory transport's default is a whole second.
    elif for_receiver:
        transport = {"socket_timeout": 1, "socket_connect_timeout": 1, "max_retries": 0}
    else:
        # A message only wakes a worker, so losing one costs nothing. Keeping acknowledgements in Redis would make
        # kombu end the worker when Redis stops in the middle of a task.
        transport = {"socket_timeout": 5, "socket_connect_timeout": 5, "ack_emulation": False}
    celery = Celery("tracehound", set_as_current=False)
    celery.conf.update(
        broker_url=url,
        # Left to itself, kombu accepts any certificate.
        broker_use_ssl={"ssl_cert_reqs": ssl.CERT_REQUIRED} if url.startswith("rediss:") else None,
        broker_transport_options=transport,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        beat_scheduler="celery.beat:Scheduler",  # The default one writes files into the working directory.
        result_expires=None,
        task_default_queue="tracehound",
        task_ignore_result=True,
        task_acks_late=True,
        task_reject_on_worker_lost=True,
        worker_pool="threads",  # The work mostly waits for GitHub, and threads share one index and one model.
        worker_prefetch_multiplier=1,
        worker_enable_remote_control=bool(settings.redis_url),
        worker_hijack_root_logger=False,
    )
    return celery


def wake_worker(celery: Celery, task: str = WORK_TASK) -> None:
    """A failure is harmless: the work is in SQL, and the scheduler's next sweep finds it."""
    try:
        celery.send_task(task, retry=False)
    except Exception as error:  # kombu passes on each transport's own exceptions.
        logger.warning("could not wake a worker (%s); the next sweep will", type(error).__name__)


class Waker:
    """Wakes workers from a thread of its own, so that a silent broker never holds up the answer to GitHub."""

    def __init__(self, celery: Celery) -> None:
        self._celery = celery
        self._is_wanted = threading.Event()
        threading.Thread(target=self._run, name="waker", daemon=True).start()

    def wake(self) -> None:
        self._is_wanted.set()

    def _run(self) -> None:
        while self._is_wanted.wait():
            self._is_wanted.clear()
            wake_worker(self._celery)
            time.sleep(_SECONDS_BETWEEN_WAKES)


def broker_problem(celery: Celery) -> str | None:
    """Returns the reason why the broker cannot be reached, or None if it can."""
    try:
        with celery.connection_for_write() as connection:
            connection.ensure_connection(max_retries=0)
    except Exception as error:
        return str(error) or type(error).__name__
    return None
