"""Shows where threads come from and how far each source has been read, and changes the sources."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from tracehound.threads.sources.following import follow, remove_source, retry_sources, set_shared
from tracehound.threads.sources.listing import SourceStatus, list_sources
from tracehound.threads.sources.targets import parse_target
from tracehound.web.pages.forms import accepted, form_value, refused
from tracehound.web.pages.site import Site
from tracehound.web.pages.source_contents import discussion_counts, installed_by_address, installed_contents


def add_sources(routes: Blueprint, site: Site) -> None:
    @routes.get("/sources")
    def sources() -> str:
        return render_template(
            "sources.html",
            sources=list_sources(site.database),
            installed={address: installed_contents(site, row) for address, row in installed_by_address(site).items()},
            discussions=discussion_counts(site),
        )

    @routes.get("/sources/remove")
    def confirm_removal() -> ResponseReturnValue:
        if not (source := _source_at(site, request.args.get("address", ""))):
            return accepted("That source is removed.", ".sources")
        return render_template("remove_source.html", source=source)

    @routes.post("/sources")
    def change_sources() -> ResponseReturnValue:
        action = form_value("action")
        try:
            message = _follow(site) if action == "follow" else _change(site, action, form_value("address"))
        except ValueError as problem:
            return refused(problem, ".sources", "follow" if action == "follow" else "sources")
        return accepted(message, ".sources")


def _follow(site: Site) -> str:
    """An empty box is no wish to stop sharing, which has a button of its own."""
    address = parse_target(site.settings, form_value("source")).address
    was_known = _source_at(site, address) is not None
    follow(site.database, site.settings, form_value("source"), share=True if form_value("share") else None)
    if not was_known:
        return f"{address} is added. Its threads are read in the background."
    source = _source_at(site, address)
    sharing = "shared" if source and source.is_shared else "not shared at present"
    return f"{address} was a source already, and is read again now. It is {sharing}."


def _change(site: Site, action: str, address: str) -> str:
    match action:
        case "share":
            is_shared = set_shared(site.database, address, True)
            return f"{address} is shared." if is_shared else f"{address} is shared once GitHub says that it is public."
        case "unshare":
            set_shared(site.database, address, False)
            return f"{address} is no longer shared."
        case "remove":
            if _source_at(site, address):
                remove_source(site.database, address)
            return f"{address} and its threads are removed."
        case "retry":
            retry_sources(site.database)
            return "The sources that were held up are tried again now."
    raise ValueError("There is no such action.")


def _source_at(site: Site, address: str) -> SourceStatus | None:
    return next((source for source in list_sources(site.database) if source.address == address), None)
