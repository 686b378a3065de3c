"""`tracehound rules show` prints one rule, with the issues that it hit."""

import click

from tracehound.report.secrets import one_line, printable
from tracehound.service.rule_catalog import ListedRule, RuleCatalog
from tracehound.settings import load_settings
from tracehound.store.database import open_database
from tracehound.yaml_files import did_you_mean

_MAX_ISSUES = 20


def show_rule(text: str, repository: str | None) -> None:
    settings = load_settings()
    catalog = RuleCatalog(open_database(settings) if settings.has_database else None)
    if repository and repository.lower() not in {row.full_name.lower() for row, _ in catalog.setups}:
        raise click.ClickException(f"the App is not installed on {printable(repository)}")
    found = _used_in(repository, catalog.rules(only_id=text)) or _used_in(repository, catalog.search(text))
    if not found:
        hint = did_you_mean(text, {each.id for each in catalog.rules()})
        raise click.ClickException(f"no rule has the id or the words {one_line(text, 100)!r}{hint}")
    if len({each.id for each in found}) > 1:
        click.echo(f"{len(found)} rules fit. Name one of them:", err=True)
        for each in found:
            click.echo(printable(f"{each.id}  {each.title}"))
        return
    for each in found:
        for line in "\n\n".join(_sections(catalog, each)).splitlines():
            click.echo(printable(line))
        click.echo()


def _used_in(repository: str | None, rules: list[ListedRule]) -> list[ListedRule]:
    if not repository:
        return rules
    own = [each for each in rules if each.owner and each.owner.full_name.lower() == repository.lower()]
    return own + [each for each in rules if not each.owner and each.id not in {replacing.id for replacing in own}]


def _sections(catalog: RuleCatalog, listed: ListedRule) -> list[str]:
    origin = f"a rule of {listed.owner.full_name}" if listed.owner else f"in the pack {listed.pack}"
    sections = [f"# {listed.id}: {listed.title}", f"It is {origin}, in the family {listed.family}."]
    if catalog.is_retracted(listed):
        sections.append("It is retracted.")
    else:
        sections += [f"It is not used in {name}: {reason}." for name, reason in catalog.exceptions(listed).items()]
    sections.append(listed.description)
    if not catalog.setups:
        return sections
    tally = listed.tally
    sections.append("## Issues")
    sections.append(f"Hits: {tally.hits}. Called wrong: {tally.called_wrong}. Votes: {tally.up} up, {tally.down} down.")
    lines = [
        f"- {repository.full_name}#{issue.number} ({issue.outcome or 'waiting'}) {one_line(finding.title, 100)}"
        for issue, repository, finding in catalog.issues(listed, _MAX_ISSUES)
    ]
    if lines:
        sections.append("\n".join(lines))
    if not catalog.is_retracted(listed):
        place = f" --repository {listed.owner.full_name}" if listed.owner else ""
        sections.append(f"`tracehound retract --rule {listed.id}{place}` withdraws its replies.")
    return sections
