"""The command line. A command's module is imported only when it runs, so that `explain` starts quickly."""

import atexit
import errno
import gc
import importlib

import click

# Start-up makes many objects and little garbage. At Python's 700, collections take a sixth of a short command's time.
_ALLOCATIONS_PER_COLLECTION = 50_000
_SHORT_COMMANDS = ("explain", "action")  # These usually end before ten times as many.

_COMMANDS = {
    "serve": "serve:serve",
    "web": "web:web",
    "worker": "worker:worker",
    "beat": "worker:beat",
    "action": "action:action",
    "explain": "explain:explain",
    "import": "import_threads:import_threads",
    "threads": "threads:threads",
    "sources": "sources:sources",
    "backtest": "backtest:backtest",
    "fit": "fit:fit",
    "digest": "digest:digest",
    "recipients": "recipients:recipients",
    "doctor": "doctor:doctor",
    "status": "status:status",
    "pause": "steering:pause",
    "resume": "steering:resume",
    "dry-run": "steering:dry_run",
    "retry": "steering:retry",
    "retract": "steering:retract",
    "copy-database": "copy_database:copy",
    "rules": "rules:rules",
    "config": "config:config",
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        if cmd_name in _SHORT_COMMANDS:
            gc.set_threshold(10 * _ALLOCATIONS_PER_COLLECTION)
        module, _, name = _COMMANDS[cmd_name].partition(":")
        command: click.Command = getattr(importlib.import_module(f"{__name__}.{module}"), name)
        return command

    def invoke(self, ctx: click.Context) -> object:
        gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
        atexit.register(gc.freeze)  # The collections at exit would free only memory that is given back anyway.
        from tracehound.settings import BadSettings

        try:
            return super().invoke(ctx)
        except BadSettings as error:
            raise click.ClickException(str(error)) from None
        except (click.ClickException, click.exceptions.Exit):
            raise
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                raise
            raise click.ClickException(f"cannot write {error.filename or 'a file'}: {error.strerror}") from None
        except Exception as error:
            from sqlalchemy.exc import OperationalError  # These are too slow to import for every command.

            from tracehound.store.database import explain_failure

            if not isinstance(error, OperationalError):
                raise
            raise click.ClickException(f"the database failed: {explain_failure(error)}") from None


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tracehound")
def main() -> None:
    """Answers pasted errors with their likely cause and the threads that solved them."""
