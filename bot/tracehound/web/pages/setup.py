"""Shows each step of set-up, and how far it has come."""

from flask import Blueprint, render_template, session

from tracehound.digest.recipients import list_subscriptions
from tracehound.github.registration import can_reach, site_url_of
from tracehound.service.setups import stored_setup
from tracehound.settings import read_saved, set_by_environment, variable
from tracehound.threads.sources.listing import list_sources
from tracehound.web.pages.backtests import Backtest, add_backtests
from tracehound.web.pages.connection import Connection, ConnectionReader
from tracehound.web.pages.mail import add_mail, mail_form
from tracehound.web.pages.registering import APP_FIELDS, add_registering
from tracehound.web.pages.site import Site
from tracehound.web.pages.source_contents import installed_by_address
from tracehound.web.pages.standing import read_standing, repository_obstacle


def add_setup(routes: Blueprint, site: Site) -> None:
    connections = ConnectionReader(site)

    @routes.get("/setup")
    def setup() -> str:
        settings = site.settings
        given = set_by_environment()
        origin = site.browser_origin()
        standing = read_standing(site)
        repositories = site.repositories()
        connection = connections.read(repositories) if standing.has_app else Connection(is_replaced=True)
        installed = [row for row in repositories if connection.is_installed_on(row)]
        addresses = {address for address, row in installed_by_address(site).items() if connection.is_installed_on(row)}
        obstacles = {
            row.full_name: connection.obstacle_in(row) or repository_obstacle(row, stored_setup(site.database, row.id))
            for row in repositories
        }
        return render_template(
            "setup.html",
            given=given,
            overridden=sorted(set(map(variable, given)) & read_saved(settings.data_dir).keys()),
            can_register=site.can_save and not APP_FIELDS & given,
            github=site_url_of(settings.github_api_url),
            public_url=settings.public_url or (origin if can_reach(settings.github_api_url, origin) else ""),
            reviewed=session.get("review", {}).get("form", {}),
            standing=standing,
            connection=connection,
            repositories=repositories,
            installed=installed,
            obstacles={name: obstacle for name, obstacle in obstacles.items() if obstacle},
            sources=[source for source in list_sources(site.database) if source.address in addresses],
            backtests=[
                Backtest(settings, repository) for repository in (installed if standing.has_app else repositories)
            ],
            mail=mail_form(settings),
            has_recipient=any(subscription.addresses for subscription in list_subscriptions(site.database)),
        )

    add_registering(routes, site)
    add_backtests(routes, site)
    add_mail(routes, site)
