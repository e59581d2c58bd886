"""Three people at one tablet."""

import re

from playwright.sync_api import expect

from tests.browser.borgo import driver as borgo
from tests.browser.orbit import driver as orbit
from tests.support.browser import NO_TOURS, assert_accessible
from tests.support.needs import on_both_set_ups

TABLET = {"screen": "landscape", "viewport": {"width": 1024, "height": 768}}
NAMES = ["Oma", "<i>Ben", "Cleo"]
AT_THE_REAL_TEMPO = """const parse = JSON.parse;
JSON.parse = (text) => parse(text, (key, value) => (key === "showingFactor" ? 1 : value));"""

# A tap by Playwright costs a tenth of a second. So most moves are pressed from within the page,
# which also notes each decision at which the table does not name the person to move.
PLAY_ON = """async ([task, steps]) => {
  const find = (selector) => document.querySelector(selector);
  const { dataset } = find("#table");
  const until = (holds) => new Promise((resolve) => {
    const watch = new MutationObserver(() => holds() && resolve(watch.disconnect()));
    watch.observe(find("#table"), { attributes: true });
    if (holds()) resolve(watch.disconnect());
  });
  const seen = { movers: new Set(), unnamed: [], tasks: new Set() };
  for (;;) {
    await until(() => dataset.canAct === "true" || dataset.status !== "running");
    if (dataset.status !== "running") break;
    const { seq, toMove } = dataset;
    const name = find(`.sh-seat[data-seat="${toMove}"] .sh-name`).textContent;
    const lines = [document.title, find(task).textContent, find("#turn-sign").textContent];
    if (!lines.every((line) => line.startsWith(name))) seen.unnamed.push(lines);
    seen.movers.add(name);
    seen.tasks.add(lines[1]);
    for (const choices of steps) {
      // A key shows that the next press is meant, and no repeat of the last.
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Shift", bubbles: true }));
      choices.map(find).find(Boolean)?.click();
    }
    await until(() => dataset.seq !== seq);
  }
  return { ...seen, movers: [...seen.movers], tasks: [...seen.tasks] };
}"""
BORGO_STEPS = [[".bg-frame"], ['[data-borgo="figure"]'], ['[data-borgo="lay"]']]
_READY = '[aria-disabled="false"]'
ORBIT_STEPS = [
    [
        f".o-do-mission:not([hidden]){_READY}",
        f'{orbit.TAKEABLE}:not([data-card*="-d"])',  # a person before a freighter
        orbit.TAKEABLE,
        f".o-table:has(.o-bay .o-slot:nth-child(3)) {orbit.button('stop')}{_READY}",
        orbit.READY,
    ],
    ['dialog [data-move="mission"]'],
]


def sit_down(visit, game, player=None):
    page = visit(None, player, **TABLET)
    page.add_init_script(NO_TOURS)
    page.goto(f"/{game}/")
    page.get_by_role("link", name="At one device").tap()
    for number, name in enumerate(NAMES, 1):
        page.get_by_label(f"Name of person {number}").fill(name)
    page.get_by_role("button", name="Start the game").tap()
    page.wait_for_selector(borgo.YOUR_TURN)
    return page


def play_to_the_end_board(page, task, steps):
    seen = page.evaluate(PLAY_ON, [task, steps])
    assert (sorted(seen["movers"]), seen["unnamed"]) == (sorted(NAMES), [])
    expect(page.locator("#end-title")).to_have_text(re.compile(" wins$|A shared victory"))
    expect(page.locator("#end-board")).to_contain_text("counts for nothing")
    assert sorted(page.locator(".sh-standing bdi").all_text_contents()) == sorted(NAMES)
    said = " ".join(page.locator("#seats, #log, .sh-sheet-head, .sh-standings").all_text_contents())
    assert not re.search(r"\byour?\b", said, re.IGNORECASE)
    return seen["tasks"]


@on_both_set_ups
def test_three_guests_play_speedborgo_and_then_once_more(visit, set_up):
    page = sit_down(visit, "borgo")
    for _name in NAMES:
        borgo.make_move(page, touch=True, figure=True)
    page.reload()
    page.wait_for_selector(borgo.YOUR_TURN)
    play_to_the_end_board(page, ".bg-task", BORGO_STEPS)

    page.get_by_role("button", name="Again at the same table").tap()
    page.wait_for_selector(borgo.YOUR_TURN)
    assert sorted(page.locator(".sh-name").all_text_contents()) == sorted(NAMES)


@on_both_set_ups
def test_three_people_play_speedorbit_with_its_follow_rounds_and_replay_it(live, visit, set_up):
    page = sit_down(visit, "orbit", live.player())
    for _move in range(4):
        page.wait_for_selector(borgo.YOUR_TURN)
        orbit.make_move(page, orbit.Finger)
    tasks = play_to_the_end_board(page, ".o-task", ORBIT_STEPS)
    followers = {task.split(": ")[0] for task in tasks if "Take a card along?" in task}
    assert followers == set(NAMES)

    page.tap('#end-board [data-do="replay"]')
    expect(page.locator("#slider")).to_be_visible()
    expect(page.locator(".sh-you")).to_have_count(0)


def test_taps_that_go_on_do_not_make_the_next_persons_move(live, visit):
    ada = live.player()
    table = ada.open_table("tiny", "local", names=NAMES)
    page, path = visit(None, ada, **TABLET), f"/tables/{table['id']}/"
    page.add_init_script(AT_THE_REAL_TEMPO)
    page.goto(path)
    page.wait_for_selector(borgo.YOUR_TURN)

    # From within the page, since a busy machine could leave a pause between two real taps.
    page.evaluate("""async () => {
      const keep = document.querySelector("[value=keep]");
      for (let tap = 0; tap < 30; tap++) {
        keep.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
        keep.click();
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
    }""")

    page.wait_for_selector(borgo.YOUR_TURN)
    assert ada.get(f"tables/{table['id']}")["seq"] == table["seq"] + 1
    expect(page.locator("#turn-sign")).to_have_text(f"{table['seats'][1]['name']}’s turn")
    page.goto("/tiny/local/")
    assert_accessible(page)
