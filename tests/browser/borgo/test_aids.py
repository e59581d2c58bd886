"""What the table tells: info windows, the pile, the three aids, and the end board's bars."""

import pytest
from playwright.sync_api import expect

from tests.browser.borgo import scenes
from tests.browser.borgo.seat import middle

TYPE, AREAS, SIZE, STATUS, SEATS, LEADERS, DONE, END = 0, 1, 2, 6, 7, 8, 9, 10
OPEN = 0


def facts(info):
    terms, values = (info.locator(tag).all_text_contents() for tag in ("dt", "dd"))
    return dict(zip(terms, map(str.strip, values), strict=True))


def held(view, kind):
    return [region for region in view["regions"] if region[TYPE] == kind and region[LEADERS]]


def own_borgo(story):
    """An open borgo of several tiles that only the player holds, with one figure."""
    mine = (region for region in held(story.view, "borgo") if region[SEATS] == [0])
    return next((region for region in mine if region[SIZE] > 2 and region[STATUS] == OPEN), None)


def test_pointing_at_a_region_lights_it_and_tells_its_size_holders_and_worth(sit):
    story = scenes.story_until(own_borgo)
    seat, borgo = sit(story), own_borgo(story)
    [area] = [area for area, _ in story.view["figures"] if area in borgo[AREAS]]

    seat.page.mouse.move(*middle(seat.page.locator(f'.bg-figures [data-area="{area}"]')))

    expect(seat.info).to_contain_text(f"Borgo{borgo[SIZE]} tiles")
    assert facts(seat.info) == {
        "Figures": f"1 × {seat.player.name}",
        "In the lead": seat.player.name,
        "When finished": f"at least {borgo[DONE]} points",
        "If the game ended now": f"{borgo[END]} points",
    }
    expect(seat.info.locator(".bg-picture")).to_be_visible()
    expect(seat.page.locator(".is-lit")).to_be_visible()
    seat.task.hover()
    expect(seat.info).to_be_hidden()
    expect(seat.page.locator(".is-lit")).to_have_count(0)


def test_the_drawn_tile_a_free_cell_and_the_pile_tell_what_is_left(sit):
    story = scenes.opening(osteria=True)
    seat, view = sit(story), story.view
    page = seat.page

    page.locator(".bg-hand").hover()
    expect(seat.info).to_contain_text("Borgo, Field")
    assert facts(seat.info) == {
        "Places where it fits": "2",
        "More of its kind in the pile": "4",
        "Most points at once": "+4",
    }

    page.mouse.move(*seat.point(1.5, 0.5))
    [fits] = [fits for x, y, _, fits in view["cells"] if (x, y) == (1, 0)]
    expect(seat.info).to_have_text(f"Road on one side – {fits} tiles in the pile fit")

    page.get_by_role("button", name="Pile").click()
    expect(page.get_by_role("dialog")).to_contain_text("78 tiles are still to come")
    expect(page.locator(".bg-pile li")).to_have_text([f"{n}×" for n in view["pile"].values()])
    assert len(view["pile"]) == 28
    page.wait_for_function("[...document.images].every((image) => image.naturalWidth)")


def dead_end(story):
    cells = story.view["cells"]
    return next((cell for cell in cells if cell[:2] in story.view["dead"] and "C" in cell[2]), 0)


def test_a_table_without_aids_shows_none_and_keeps_its_info_window(live, sit):
    story = scenes.story_until(lambda story: dead_end(story) and held(story.view, "field"))
    seat = sit(story, live.player(), aids=False)
    page = seat.page

    x, y, *_ = dead_end(story)
    page.mouse.move(*seat.point(x + 0.5, y + 0.5))

    expect(seat.info).to_contain_text("no tile in the pile fitsThe region beside it stays open.")
    expect(page.locator(".bg-dead, .is-held, .bg-field-tag, .bg-outlook")).to_have_count(0)
    expect(page.locator('[data-tool="aids"]')).to_be_hidden()


def test_the_aids_show_fields_dead_cells_and_the_final_score_until_switched_off(sit):
    story = scenes.story_until(lambda story: dead_end(story) and held(story.view, "field"))
    seat, view = sit(story), story.view
    page, fields = seat.page, held(view, "field")
    aids = page.locator(".bg-dead, .is-held, .bg-field-tag, .bg-outlook").filter(visible=True)
    switch = page.get_by_role("button", name="Aids")

    expect(page.locator(".bg-dead")).to_have_count(len(view["dead"]))
    expect(page.locator(".bg-field-tag")).to_have_text([str(field[END]) for field in fields])
    expect(page.locator(".is-held")).to_have_count(sum(len(field[LEADERS]) for field in fields))
    expect(page.locator(".bg-outlook")).to_have_text([f"({score})" for score in view["final"]])
    x, y, *_ = dead_end(story)
    page.mouse.move(*seat.point(x + 0.5, y + 0.5))
    expect(seat.info).to_contain_text("no tile in the pile fitsThe region beside it stays open.")
    shown = aids.count()

    switch.click()
    expect(aids).to_have_count(0)
    page.reload()
    expect(page.locator(".bg-frame").first).to_be_visible()
    expect(switch).to_have_attribute("aria-pressed", "false")
    expect(aids).to_have_count(0)
    switch.click()
    expect(aids).to_have_count(shown)


def test_the_end_board_opens_a_player_to_four_bars_and_a_sentence(sit):
    def mixed(story):
        running, closing = story.view["running"][0], story.view["closing"][0]
        leads = running[0] + closing[0] > max(map(sum, zip(running[1:], closing[1:], strict=True)))
        return story.state.over and running[0] and closing[0] and leads

    story = scenes.story_until(mixed)
    you = sit(story).page.locator("#end-board .is-you")
    parts = list(zip(story.view["running"][0], story.view["closing"][0], strict=True))
    expect(you.locator(".bg-bars")).to_be_hidden()

    you.locator("summary").click()

    expect(you.locator(".bg-bars > span:not(.bg-bar)")).to_have_text(
        ["Borgos", "Roads", "Villas", "Fields"]
    )
    bars = you.locator(".bg-bar")
    for bar, (running, final) in zip(bars.all(), parts, strict=True):
        expect(bar).to_have_accessible_name(f"{running} running, {final} final")
    widths = bars.locator("i").evaluate_all("(all) => all.map((part) => part.offsetWidth)")
    unit = (widths[0] + widths[1]) / sum(parts[0])
    assert widths == pytest.approx([unit * points for pair in parts for points in pair], abs=2)
    stripes = bars.locator(".is-final").first.evaluate("(i) => getComputedStyle(i).backgroundImage")
    assert stripes.startswith("repeating-linear-gradient")
    expect(you.locator(".bg-verdict")).to_have_text(
        f"Borgos paid off most, with {sum(parts[0])} of {story.view['scores'][0]} points."
    )
