"""`tracehound action` handles one event of a GitHub Actions workflow, and exits."""

import logging

import click

from tracehound.action.running import run_action
from tracehound.action.summary import configure_logging, without_workflow_commands
from tracehound.action.variables import Variables
from tracehound.github.failures import BadCredentials, Forbidden, GitHubFailure
from tracehound.settings import BadSettings, load_settings

logger = logging.getLogger(__name__)

_HINTS = {
    Forbidden: "the workflow needs the permissions `issues: write` and `contents: read`",
    BadCredentials: "GITHUB_TOKEN must be the token of the job that is running",
}


@click.command()
@click.option(
    "--dry-run",
    is_flag=True,
    envvar="TRACEHOUND_DRY_RUN",
    show_envvar=True,
    help="Write the reply to the job's summary, and nothing to GitHub.",
)
@click.option(
    "--digest-to",
    metavar="ADDRESSES",
    default="",
    envvar="TRACEHOUND_DIGEST_TO",
    show_envvar=True,
    help="Mail the weekly digest to these addresses, between commas.",
)
def action(dry_run: bool, digest_to: str) -> None:
    """Handle one event of a GitHub Actions workflow.

    The event is the one that GITHUB_EVENT_NAME, GITHUB_EVENT_PATH, GITHUB_TOKEN, GITHUB_API_URL and GITHUB_REPOSITORY
    describe. An issue's event gets its reply. A scheduled run brings the data folder up to date and sends the digest.
    """
    variables = Variables.from_environment()
    settings = load_settings(github_api_url=variables.api_url)
    configure_logging(settings)
    recipients = [address.strip() for address in digest_to.replace("\n", ",").split(",") if address.strip()]
    try:
        is_complete = run_action(settings, variables, recipients, is_dry_run=dry_run)
    except GitHubFailure as failure:
        hint = _HINTS.get(type(failure), "running the job again is safe")
        raise click.ClickException(without_workflow_commands(f"{failure}; {hint}")) from None
    except BadSettings:
        raise
    except Exception:  # A traceback may quote the reporter, so it goes through the log's formatter.
        logger.exception("the run failed")
        is_complete = False
    if not is_complete:
        raise click.exceptions.Exit(1)
