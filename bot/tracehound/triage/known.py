"""Words what the project itself knows of a problem: a section of its docs, its answer, or the original issue."""

from tracehound.search.similar import SimilarThread
from tracehound.triage.diagnosis import Diagnosis
from tracehound.triage.markers import marked_known
from tracehound.triage.quoting import block_quote, link, plain


def known_parts(diagnosis: Diagnosis) -> dict[str, str]:
    """Returns the paragraphs that open the reply, each by the address that it is about."""
    parts = {}
    if docs := diagnosis.docs_section:
        parts[docs.url] = _docs(docs, diagnosis)
    if answer := diagnosis.answer:
        parts[answer.url] = _regression(answer, diagnosis) if answer.may_be_regression else _answer(answer, diagnosis)
    elif original := diagnosis.original:
        target = link(_name(original), original.answer_url or original.url, diagnosis.repository)
        target += ", which is solved" if original.resolved else ""
        parts[original.url] = f"**Known issue.** A maintainer has marked this as the same problem as {target}."
    return {url: marked_known(text, url) for url, text in parts.items()}


def known_reasons(diagnosis: Diagnosis) -> list[str]:
    """A quoted answer is shown by its number, so its title is folded along with the evidence for it."""
    answer = diagnosis.answer
    if not answer:
        return []
    is_quoted = answer.quotation and not answer.may_be_regression
    return [f"About {f'“{plain(answer.title)}”' if is_quoted else 'the linked thread'}: {answer.reason}"]


def fix_status(thread: SimilarThread) -> str | None:
    """Returns a clause that says which release has the fix, where that is known."""
    if thread.fixed_in:
        return f"fixed in {plain(' '.join(filter(None, [thread.fixed_package, thread.fixed_in])))}"
    return "fixed on the main branch, not yet released" if thread.is_fix_unreleased else None


def _docs(section: SimilarThread, diagnosis: Diagnosis) -> str:
    opening = f"**This project's docs cover this error:** {link(section.title, section.url, diagnosis.repository)}"
    return f"{opening}\n{block_quote(section.quotation)}" if section.quotation and not diagnosis.answer else opening


def _answer(answer: SimilarThread, diagnosis: Diagnosis) -> str:
    status = fix_status(answer)
    if answer.fixed_in and answer.running_version:
        opening = f"**Known issue, {status}** (you run {plain(answer.running_version)})."
    else:
        opening = f"**Known issue, {status}.**" if status else "**Known issue.**"
    if not answer.quotation:
        return f"{opening} {_references(answer, diagnosis)}"
    whose = "the answer that a maintainer marked" if answer.is_marked else "a maintainer's answer"
    source = link(f"{whose} in {_name(answer)}", answer.answer_url or answer.url, diagnosis.repository)
    return f"{opening} From {source}:\n{block_quote(answer.quotation)}"


def _regression(answer: SimilarThread, diagnosis: Diagnosis) -> str:
    """The old answer is not quoted, since it would tell the reporter to upgrade to what they already run."""
    running = f", and you run {plain(answer.running_version)}" if answer.running_version else ""
    status = fix_status(answer) or "fixed before"
    return f"**Possible regression:** this was {status}{running}. {_references(answer, diagnosis)}"


def _references(answer: SimilarThread, diagnosis: Diagnosis) -> str:
    links = [link(answer.title, answer.answer_url or answer.url, diagnosis.repository)]
    if diagnosis.fix_url:
        links.append(link("its fix", diagnosis.fix_url, diagnosis.repository))
    return f"See {' and '.join(links)}."


def _name(thread: SimilarThread) -> str:
    return f"“{thread.title}”" if thread.number is None else f"#{thread.number}"
