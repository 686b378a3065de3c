"""Serves the stand-in, and sends its signed webhooks."""

import hashlib
import hmac
import json
import logging
import re
import threading
import uuid
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache

import requests
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from werkzeug.serving import make_server

from tests.fakes.github.api import make_api
from tests.fakes.github.state import INSTALLATION_ID, Repository, now, user_json

logging.getLogger("werkzeug").setLevel(logging.ERROR)
_READ_BY_A_WORKFLOW = ("contents", "metadata", "discussions", "pull_requests")


def new_private_key():
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    pkcs1 = serialization.PrivateFormat.TraditionalOpenSSL  # the form in which GitHub hands keys out
    return key.private_bytes(serialization.Encoding.PEM, pkcs1, serialization.NoEncryption()).decode()


@cache
def _key_pair():
    """All stand-ins share one, as a new one takes longer than most tests."""
    private_key = new_private_key()
    return private_key, serialization.load_pem_private_key(private_key.encode(), None).public_key()


def signed_headers(event, body, secret, guid=None):
    return {
        "Content-Type": "application/json",
        "X-GitHub-Event": event,
        "X-GitHub-Delivery": guid or str(uuid.uuid4()),
        "X-Hub-Signature-256": "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest(),
    }


@dataclass
class Delivery:
    headers: dict
    body: bytes
    status: int | None = None


@dataclass
class Attempt:
    delivery: Delivery
    status: int
    delivered_at: str


class FakeGitHub:
    app_id = 4242
    webhook_secret = "a secret for the stand-in"
    workflow_token = "ghs_the_token_of_a_workflows_job"

    def __init__(self):
        self.private_key, self.public_key = _key_pair()
        self.webhook_url = None
        self.repositories, self.deliveries, self.requests, self.tokens = [], [], [], {}
        self.tokens[self.workflow_token] = dict.fromkeys(_READ_BY_A_WORKFLOW, "read") | {"issues": "write"}
        self.attempts, self.is_suspended, self.unchanged = [], False, 0
        self._faults, self._fault_lock, self._held = [], threading.Lock(), None
        self.exchanges = None  # a list here is given every request with its answer
        self.api = make_api(self)
        self._server = make_server("127.0.0.1", 0, self.api, threaded=True)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.clear_faults()
        self._server.shutdown()
        self._server.server_close()

    @property
    def settings(self):
        return {
            "GITHUB_API_URL": self.url,
            "GITHUB_APP_ID": str(self.app_id),
            "GITHUB_PRIVATE_KEY": self.private_key,
            "WEBHOOK_SECRET": self.webhook_secret,
        }

    def create_repository(self, full_name=None, **fields):
        repository = Repository(self, full_name or f"acme/widget-{len(self.repositories)}", **fields)
        self.repositories.append(repository)
        return repository

    def announce_installation(self, action, event="installation", **lists):
        lists = {name: [repository.json() for repository in listed] for name, listed in lists.items()}
        payload = {"action": action, "installation": {"id": INSTALLATION_ID}, "sender": user_json("owner")}
        return self.deliver(event, payload | lists)

    def deliver(self, event, payload):
        body = json.dumps(payload).encode()
        delivery = Delivery(signed_headers(event, body, self.webhook_secret), body)
        self.deliveries.append(delivery)
        return self.send(delivery) if self._held is None else self._held.append(delivery)

    def send(self, delivery):
        """Like GitHub, it does not try a failed delivery again."""
        try:
            status = requests.post(self.receiver(), delivery.body, headers=delivery.headers, timeout=10).status_code
        except requests.RequestException:
            status = None
        delivery.status = status
        self.attempts.append(Attempt(delivery, status or 0, now()))
        return delivery

    def receiver(self):
        return self.webhook_url

    @contextmanager
    def holding_deliveries(self):
        """Yields the deliveries that were not sent, for the caller to send late, twice or never."""
        self._held = []
        try:
            yield self._held
        finally:
            self._held = None

    def inject(self, fault):
        self._faults.append(fault)
        return fault

    def take_fault(self, request_line):
        with self._fault_lock:
            fault = next((f for f in self._faults if f.times and re.search(f.pattern, request_line)), None)
            if fault:
                fault.times -= 1
            return fault

    def clear_faults(self):
        while self._faults:
            self._faults.pop().release.set()
