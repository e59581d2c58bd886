"""Each event plays its sound."""

from tests.browser.orbit.checks import until_ready
from tests.orbit.helpers import Table, mission, seat, take

# What the German rules tell of, by the name of its sound.
IN_THE_RULES = {
    *("reveal", "dock", "repel", "jam", "levy", "reshuffle", "new_mission", "mission"),
    *("stop", "take", "hire", "income", "pass", "last_round"),
}
_LISTEN = """() => {
  window.heard = [];
  const setValue = AudioParam.prototype.setValueAtTime;
  AudioParam.prototype.setValueAtTime = function (value, time) {
    if (value) heard.push(value); // a pitch; an envelope starts from 0
    return setValue.call(this, value, time);
  };
}"""
_PITCHES = """async () => {
  const table = document.querySelector('link[href*="/orbit/table."]').href;
  const { SOUNDS } = await import(new URL("sounds.js", table));
  return Object.entries(SOUNDS).map(([name, voices]) => [name, voices.map(({ freq }) => freq)]);
}"""
ARMED = "guard-3 guard-2 broker-3 pilot-1 pilot-1"
# A position, the cards to come, and the moves of seat 0 with the sounds that they make.
SCENES = [
    (
        Table(seat(9, ARMED), seat(0), bay="guard-1", pile="mission-convoy"),
        "mission-convoy levy-vp",
        [
            ("reveal", "reveal new_mission"),
            ("reveal", "reshuffle reveal levy"),
            (mission("mission-convoy", "pilot-1 pilot-1"), "mission"),
            ("stop", "stop"),
            (take("guard-1"), "hire skip last_round"),
        ],
    ),
    (
        Table(seat(0, "guard-1 boss-0"), seat(0, "guard-1 scavenger-1"), pile="aqua-c1-d1 " * 3),
        "",
        [
            ("reveal", "reveal"),
            ("repel", "repel"),
            ("reveal", "reveal"),
            ("dock", "dock"),
            ("reveal", "reveal"),
            ("dock", "dock jam income"),
        ],
    ),
    (
        Table(seat(0, "boss-0"), seat(0), bay="aqua-c1-d1 nox-c1-d2").play("stop"),
        "",
        [(take("aqua-c1-d1"), "take"), ("pass", "pass skip")],
    ),
]


def test_each_event_in_the_rules_and_each_with_a_sound_plays_it(station):
    played = set()
    for position, coming, moves in SCENES:
        table = station(position, coming=coming)
        page = table.page
        until_ready(page)
        page.click(".o-ledge")  # a browser makes no sound before a gesture
        page.evaluate(_LISTEN)
        pitches = dict(page.evaluate(_PITCHES))
        for move, sounds in moves:
            page.evaluate("heard.length = 0")
            table.play(0, move)
            tune = [pitch for sound in sounds.split() for pitch in pitches[sound]]
            page.wait_for_function("(count) => heard.length >= count", arg=len(tune))
            assert page.evaluate("heard")[: len(tune)] == tune, sounds
            played.update(sounds.split())
    assert played == set(pitches) >= IN_THE_RULES
