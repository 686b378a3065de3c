from tests.reports import OUT_OF_MEMORY
from tests.search.histories import saved
from tests.search.test_backtest_replies import opened, solved


def test_the_filters_of_a_backtest_combine(tracehound, tmp_path, page):
    issues = [solved(1, on_day=2), opened(3), opened(4, OUT_OF_MEMORY)]
    tracehound("backtest", saved(tmp_path / "issues.jsonl", issues), "--html", "page.html")
    page.goto((tmp_path / "page.html").as_uri())

    def shown_after(choice):
        page.get_by_label(choice).check()
        return page.locator("article:visible h3 a").all_inner_texts()

    assert shown_after("Any reply") == ["#4", "#3"]
    assert shown_after("No reply") == ["#1"]
    assert shown_after("All issues") == ["#4", "#3", "#1"]
    assert shown_after("An error that no rule knows") == ["#3", "#1"]
    assert shown_after("The project's own answer") == ["#3"]
    assert shown_after("No answer is known") == []
