import json

from playwright.sync_api import expect

from tests.reports import OUT_OF_MEMORY, PROJECT_ERROR, SCRIPT, TILE_RULE
from tests.web.pages.browser.console import control, press

MARKDOWN = "Say:\n\n| a | b |\n| - | -: |\n| 1 | 2 |\n\n- [x] https://example.org/a, www.example.org and train.py"


def try_text(page, text, repository="None: built-in rules, every source"):
    page.get_by_label("Repository").select_option(label=repository)
    page.locator("textarea").fill(text)
    with page.expect_response("**/try"):
        press(page, "Show the reply")
    expect(page.locator("form[aria-busy]")).to_have_count(0)
    return page.locator("#result")


def test_a_rule_is_found_by_its_error_and_can_be_read(console):
    console.install(config="disabled_packs: [pytorch]")
    console.read_pushed_files()
    page = console.open("/rules?q=mat1")
    expect(control(page, "matmul-shape-mismatch")).to_be_visible()
    for search in ("torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 7.25 GiB", "OOM"):
        page.get_by_label("Search").fill(search)
        with page.expect_navigation():
            press(page, "Filter")
        expect(control(page, "cuda-out-of-memory")).to_be_visible()
    press(page, "cuda-out-of-memory")
    expect(page.locator("#description")).to_contain_text("(?:CUDA|HIP|XPU) out of memory")
    expect(page.locator("#description")).to_contain_text("Run the evaluation under torch.no_grad()")
    expect(page.locator(".notice")).to_contain_text("It is not used in acme/widget")
    press(page, "pack: pytorch")
    expect(page.get_by_label("Pack or repository")).to_have_value("pytorch")
    assert set(page.locator("td .title + .tag").all_inner_texts()) == {"pytorch"}


def test_own_rules_with_one_id_are_counted_and_retracted_apart(console):
    widget, gadget = (console.install(name, tiles=TILE_RULE) for name in ("acme/widget", "acme/gadget"))
    wrong, withdrawn, kept = (each.open_issue("Export fails", PROJECT_ERROR) for each in (widget, widget, gadget))
    console.work()
    wrong.comment("/triage wrong", "owner")
    console.work()
    page = console.open("/rules?q=tile-grid")
    expect(console.row("acme/widget").locator("td + td")).to_have_text(["2", "0", "0", "1"])
    expect(console.row("acme/gadget").locator("td + td")).to_have_text(["1", "0", "0", "0"])
    press(console.row("acme/widget"), "tile-grid")
    expect(page.locator("#issues .tag")).to_have_text(["called wrong", "replied"])
    control(page, "Retract…").dblclick()
    expect(page.locator("main")).to_contain_text("acme/widget#2")
    control(page, "Retract the rule").dblclick()
    expect(page.locator("main")).to_contain_text("Retracted in acme/widget")
    console.work()
    assert (len(withdrawn.replies), len(kept.replies)) == (0, 1)

    result = try_text(console.open("/try"), PROJECT_ERROR, "acme/widget")
    expect(result).to_contain_text("tile-grid knows this error, but the operator has retracted it")
    expect(result).not_to_contain_text("too small for this scene")
    press(console.open(f"/rules/tile-grid?repository={widget.id}"), "Allow again")
    expect(page.get_by_role("status")).to_contain_text("allowed again.")
    expect(try_text(console.open("/try"), PROJECT_ERROR, "acme/widget")).to_contain_text("too small for this scene")


def test_trying_a_text_shows_only_what_would_be_posted(console):
    configs = {mode: f"mode: {mode}" for mode in ("labels-only", "on-command", "dry-run")}
    for name, config in (configs | {"disabled": "disabled_rules: [cuda-out-of-memory]"}).items():
        console.install(f"acme/{name}", config)
    page = console.open("/try")
    for mode in configs:
        result = try_text(page, OUT_OF_MEMORY, f"acme/{mode}")
        expect(result.locator(".notice")).to_contain_text(f"mode: {mode}")
        assert result.inner_text().count("mode: " + mode) == 1
        expect(result.locator(".reply")).to_be_hidden()
    result = try_text(page, OUT_OF_MEMORY + SCRIPT, "acme/disabled")
    expect(result).to_contain_text("the config lists it under disabled_rules")
    expect(result).not_to_contain_text("No rule knows")

    expect(try_text(page, OUT_OF_MEMORY)).to_contain_text("the GPU ran out of memory")
    press(page, "cuda-out-of-memory")
    expect(page).to_have_title("cuda-out-of-memory · Tracehound")
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(result).to_contain_text("the GPU ran out of memory")
        expect(page.locator("textarea")).to_have_value(OUT_OF_MEMORY)
    press(console.open("/rules/cuda-out-of-memory/retract"), "Retract the rule")
    expect(page.get_by_role("status")).to_contain_text("The rule is off")
    expect(try_text(console.open("/try"), OUT_OF_MEMORY)).not_to_contain_text("the GPU ran out of memory")


def test_githubs_markdown_is_rendered(console):
    console.install(config=f"repro_wording: {json.dumps(MARKDOWN)}")
    reply = try_text(console.open("/try"), "It crashes, a bug.\n\nExportError: the scene is empty", "acme/widget")
    expect(reply.locator("td").last).to_have_css("text-align", "right")
    expect(reply.get_by_role("checkbox")).to_be_checked()
    expect(reply.locator("li a")).to_have_text(["https://example.org/a", "www.example.org"])
