"""Answers every form with a redirect, so that Back and reload repeat nothing.

A message names a place, the id of an element, and is shown there. A refused form's values wait in the session.
"""

import secrets
from typing import Any

from flask import flash, get_flashed_messages, redirect, request, session, url_for
from werkzeug import Response

_NOT_KEPT = ("csrf", "password")  # A cookie is signed, and not encrypted.
_MAX_KEPT_CHARS = 300  # A cookie holds 4 kB.


def form_value(name: str) -> str:
    return request.form.get(name, "").strip()


def accepted(message: str, endpoint: str, place: str | None = None, **arguments: Any) -> Response:
    session.pop("refusal", None)
    flash(message, place or "")
    return redirect(url_for(endpoint, _anchor=place, **arguments), 303)


def refused(problem: object, endpoint: str, place: str, **more_values: str) -> Response:
    """The refusal's id is in the page's address, so a reload shows it again and a later visit does not."""
    values = {name: value[:_MAX_KEPT_CHARS] for name, value in request.form.items() if name not in _NOT_KEPT}
    refusal_id = secrets.token_hex(4)
    reason = str(problem)[: 2 * _MAX_KEPT_CHARS]
    session["refusal"] = {"id": refusal_id, "place": place, "problem": reason, "values": values | more_values}
    return redirect(url_for(endpoint, refused=refusal_id, _anchor=place), 303)


def refusal_at(place: str) -> dict[str, Any] | None:
    refusal: dict[str, Any] = session.get("refusal", {})
    is_meant = refusal.get("place") == place and refusal.get("id") == request.args.get("refused")
    return refusal if is_meant else None


def entered_at(place: str) -> dict[str, str]:
    refusal = refusal_at(place)
    return dict(refusal["values"]) if refusal else {}


def messages_at(place: str) -> list[str]:
    """A page's own refresh leaves the messages for the visit that they are meant for."""
    if "X-Refresh" in request.headers:
        return []
    return list(map(str, get_flashed_messages(category_filter=[place])))
