"""What brings up each notice. A scene changes the table as the page has heard of it."""

import re

from tests.support.processes import ROOT

# The page keeps its session to itself, but listens to it.
CATCH_SESSION = """{
  const listen = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (name, ...rest) {
    if (name === "drop" && this.socket) window.session = this;
    return listen.call(this, name, ...rest);
  };
}"""

# Each is run with `table`, `you` and `other` (seats), `move` (a legal one), `now` and `clock`.
LASTING = {
    "grace": "table.clock = { ...clock, ends: now - 1000, grace_ends: now + 9000 };"
    "you.idle = true; you.notice = { seq: 0, move }",
    "timeout": "you.notice = { seq: 0, move }",
    "idle": "you.idle = true; you.notice = { seq: 0, move }",
    "pause": "other.wants_pause = true; other.away = false",
    "paused": 'table.clock = clock; table.stopped = { at: now, why: "paused" }',
    "deserted": 'table.clock = clock; table.stopped = { at: now, why: "deserted" }',
    "stand-in": "other.away = true; other.stand_in_from = 0",
    "last": 'table.mode = "people"; table.settled = true; table.payouts = [500]',
    "lost": 'Object.assign(other, { user: you.user, left: true, lost_by: "out_of_time" })',
    "offline": 'session.online = false; session.dispatchEvent(new Event("drop"))',
}
PASSING = {
    "error": 'session.act("no such action")',
    "toast": """const copy = document.body.appendChild(document.createElement("i"));
      copy.dataset.copy = "text"; copy.click(); copy.remove()""",
}
# These come by themselves: at a first game, in the review, at a slow game, and in a tournament.
OTHERS = {"tour", "call", "better", "push", "news", "next"}


def play(page, scene, move, ahead):
    page.evaluate(
        f"""([move, ahead]) => {{
          window.heard ??= session.table;
          const table = structuredClone(heard), now = Date.now() + ahead;
          const you = table.seats[session.you], other = table.seats.find((seat) => seat !== you);
          const later = now + 600_000;
          const clock = {{ name: "clock", starts: now - 5000, ends: later, grace_ends: later }};
          session.online = true;
          {scene};
          session.table = table;
          session.changed();
        }}""",
        [move, ahead],
    )


def declared_notices():
    """The members of the type that the type checker makes every notice's id belong to."""
    source = (ROOT / "lobby/static/lobby/frame/notices.js").read_text(encoding="utf-8")
    members = re.search(r"@typedef \{([^@]*)\} NoticeId", source)[1]
    return set(re.findall(r'["`]([a-z]+(?:[-_][a-z]+)*)', members))
