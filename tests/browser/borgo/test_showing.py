"""Moves as they are shown: at the real tempo, with their sounds, and on the replay page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.borgo import scenes
from tests.browser.borgo.driver import await_played, shown_seq
from tests.browser.table.helpers import open_strong_review
from tests.support.browser import assert_accessible

# What passes quickly is recorded in the page, so that a slow machine misses none of it.
RECORD_BANNERS = """
window.banners = [];
new MutationObserver((changes) => {
  for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
    if (node.matches?.(".bg-banner, .bg-harvest"))
      banners.push({ text: (node.querySelector("b") ?? node).textContent, at: performance.now() });
}).observe(document, { childList: true, subtree: true });
"""
SKIP_AT_THE_SECOND_REGION = """
const skipper = setInterval(() => {
  const skip = document.querySelector('[data-borgo="skip"]');
  if (banners.length < 4 || !skip.checkVisibility()) return;
  clearInterval(skipper);
  skip.click();
}, 20);
"""
RECORD_PITCHES = """
window.pitches = [];
const { setValueAtTime } = AudioParam.prototype;
AudioParam.prototype.setValueAtTime = function (value, time) {
  if (value) pitches.push(value);
  return setValueAtTime.call(this, value, time);
};
"""
WITHOUT_TIMES = """
from lobby.tables.models import Row
for row in Row.objects.filter(table=table):
    for event in row.events:
        event.pop("ms", None)
    Row.objects.filter(table=table, seq=row.seq).update(events=row.events)
result = None
"""
SOUNDS_HEARD = """async () => {
  const { SCORED, FLOURISH, RUMBLE, HARVEST } = await import("/static/borgo/sounds.js");
  const played = ` ${pitches.join(" ")} `;
  return Object.entries({ ...SCORED, FLOURISH, RUMBLE, HARVEST })
    .filter(([, voices]) => played.includes(` ${voices.map(({ freq }) => freq).join(" ")} `))
    .map(([name]) => name);
}"""
SOUNDS_IN_ORDER = """async () => {
  const { SCORED, CLICK, ...others } = await import("/static/borgo/sounds.js");
  const played = ` ${pitches.join(" ")} `;
  return Object.entries({ ...SCORED, ...others })
    .flatMap(([name, voices]) => {
      const tune = new RegExp(` ${voices.map(({ freq }) => freq).join(" ")}(?= )`, "g");
      return [...played.matchAll(tune)].map(({ index }) => [index, name]);
    })
    .sort(([a], [b]) => a - b)
    .map(([, name]) => name);
}"""


def move_where(story, wanted):
    """A move with no figure whose events are as wanted."""
    places = story.view["drawn"]["places"] if story.view["drawn"] else []
    moves = ({"x": x, "y": y, "rot": rot, "figure": None} for x, y, rot, *_ in places)
    return next((move for move in moves if wanted(story.after(move))), None)


def lay(seat, move):
    seat.frame(move["x"], move["y"]).click()
    while not seat.trial.get_attribute("data-place").endswith(str(move["rot"])):
        seat.control("turn-right").click()
    seq = shown_seq(seat.page)
    seat.control("lay").click()
    await_played(seat.page, seq)


def scorings(events):
    return [event for event in events if event["type"] == "scored"]


def test_at_the_real_tempo_the_final_scoring_goes_region_by_region_until_skipped(sit, own_site):
    def one_scoring_and_many_final(events):
        finals = [event["final"] for event in scorings(events)]
        return finals.count(False) == 1 and finals.count(True) > 8

    story = scenes.story_until(
        lambda s: s.view["left"] == 0 and move_where(s, one_scoring_and_many_final)
    )
    move = move_where(story, one_scoring_and_many_final)
    site = own_site(SPEEDTISCH_SHOWING_FACTOR=1)
    seat = sit(story, site=site, script=RECORD_BANNERS + SKIP_AT_THE_SECOND_REGION)
    page, events = seat.page, scorings(story.after(move))

    lay(seat, move)

    expect(page.locator("#end-board")).to_be_visible()
    banners = page.evaluate("banners")
    points = [f"+{event['points']}" if event["points"] else "±0" for event in events]
    assert [banner["text"] for banner in banners[:4]] == [points[0], "Harvest time", *points[1:3]]
    assert banners[3]["at"] - banners[2]["at"] > 850
    assert len(banners) < len(events)
    expect(page.locator("#log li").filter(has_text=" · ").last).to_contain_text(points[-1])
    expect(page.locator(".bg-score")).to_have_text([str(n) for n in events[-1]["scores"]])
    expect(page.locator(".bg-banner, .bg-harvest, .bg-falling, .bg-flyer")).to_have_count(0)


def sounds_of(event):
    if event["type"] == "scored":
        return [event["region"], "FLOURISH"] if event["big"] else [event["region"]]
    return {"laid": ["TILE"], "discarded": ["RUMBLE"], "harvest": ["HARVEST"]}.get(
        event["type"], []
    )


def all_four_kinds(events):
    return len({event["region"] for event in scorings(events)}) == 4


def discard(events):
    return [event["type"] for event in events] == ["laid", "discarded", "drawn"]


def big_borgo(events):
    return [event["big"] for event in scorings(events)] == [True]


@pytest.mark.parametrize(
    ("wanted", "moves", "sounds", "line"),
    [
        (all_four_kinds, [70], {"borgo", "road", "villa", "field", "HARVEST"}, "harvest time"),
        (discard, range(10), {"RUMBLE"}, "The tile fits nowhere and is discarded"),
        (big_borgo, range(30, 70), {"borgo", "FLOURISH"}, "Borgo: ("),
    ],
)
def test_each_event_has_its_sound_and_its_line(sit, live, wanted, moves, sounds, line):
    story = scenes.story_until(lambda s: len(s.moves) in moves and move_where(s, wanted))
    seat = sit(story, live.player(), script=RECORD_PITCHES)
    move = move_where(story, wanted)

    lay(seat, move)

    expect(seat.page.locator("#log")).to_contain_text(line)
    assert set(seat.page.evaluate(SOUNDS_HEARD)) == sounds
    in_order = [name for event in story.after(move) for name in sounds_of(event)]
    assert seat.page.evaluate(SOUNDS_IN_ORDER) == in_order


def test_a_stored_row_whose_events_carry_no_time_is_still_shown(sit, live):
    seat = sit(scenes.finished(), script=RECORD_BANNERS)
    live.python(WITHOUT_TIMES, table=seat.table)
    page, moves = seat.page, len(scenes.finished().moves)
    page.goto(f"/tables/{seat.table}/replay/?move={moves - 1}")
    expect(page.locator(".bg-hand .bg-tile")).to_be_visible()

    page.keyboard.press("ArrowRight")

    expect(page.locator(".bg-task")).to_contain_text("The game is over")
    assert "Harvest time" in [banner["text"] for banner in page.evaluate("banners")]


def test_the_replay_page_shows_each_position_and_the_reviews_better_move(sit):
    story = scenes.finished(players=5)
    then = scenes.story_until(lambda s: len(s.moves) == 20, players=5)
    seat = sit(story)
    page, figures = seat.page, seat.page.locator(".bg-figures [data-area]")

    page.goto(f"/tables/{seat.table}/replay/?move=20")
    expect(figures).to_have_count(len(then.view["figures"]))
    expect(page.locator(".bg-left")).to_have_text(str(then.view["left"]))
    expect(page.locator(".bg-outlook")).to_have_text([f"({n})" for n in then.view["final"]])
    assert seat.shows_all(then.view["tiles"])
    expect(page.locator(".bg-frame, .bg-dock button").filter(visible=True)).to_have_count(0)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".bg-left")).to_have_text(str(then.view["left"] - 1))
    page.keyboard.press("End")
    expect(page.locator(".bg-score")).to_have_text([str(n) for n in story.view["scores"]])
    page.keyboard.press("Home")
    expect(figures).to_have_count(0)

    open_strong_review(page)
    page.locator(".sh-finding").first.click()
    expect(seat.trial).to_be_visible()
    expect(seat.task).to_contain_text(re.compile(r"^Advice: \w+ "))
    assert_accessible(page)
    page.get_by_role("button", name="My choice", exact=True).click()
    expect(seat.trial).to_be_hidden()
