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
# These need another table, or another visit. Each scene has the notice's own module word it, for a
# `waiter` at a slow table, and shows it at this table, where there is something to choose.
BORROWED = {
    "call": """const list = document.createElement("template");
      list.innerHTML = `<a class="call" href="#"><b>Runde 2 beginnt</b>
        <span>Vereinsmeisterschaft 2027: Dein Tisch wartet.</span></a>`;
      (await load("frame/calls.js")).hearCalls(list.content)""",
    "next": """const { nextTable } = await load("live/next-table.js");
      const menu = document.getElementById("awaiting-tables");
      menu.insertAdjacentHTML("beforeend", '<a data-do="awaits-other" href="#"></a>');
      nextTable({ ...waiter, yourTurn: true });
      showCall(nextTable(waiter)[0]);
      menu.lastChild.remove()""",
    "push": """(await load("frame/page.js")).page.push = "off";
      showCall((await load("live/push-offer.js?anew")).pushOffer(waiter)[0])""",
    "warming-up": """showCall((await load("live/warming-up.js")).warmingUpNotice())""",
    "news": """const { CatchingUp } = await load("live/catching-up.js");
      const back = Object.assign(new EventTarget(), waiter, {
        socket: { act: async () => ({ seq: 0, line: 0 }) },
        changed: () => showCall(news.notices(back)[0] ?? null),
      });
      const news = new CatchingUp(back, { lastLine: 0, markUnread: () => 12 });
      const rows = waiter.table.seats.map((_, seat) => ({ seq: 1, seat, move: {} }));
      back.dispatchEvent(new CustomEvent("rows", { detail: rows }));
      back.dispatchEvent(new Event("chat"));
      news.update(back)""",
}
# These come by themselves: at a first game, and in the review.
OTHERS = {"tour", "better"}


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


def borrow(page, scene):
    page.evaluate(
        f"""async () => {{
          const script = new URL(document.querySelector("script[type=module][src]").src);
          const root = script.pathname.split("/", 3).join("/");
          const load = (name) => import(`${{root}}/lobby/${{name}}`);
          const {{ showCall }} = await load("frame/notices.js");
          const {{ you, seat }} = session;
          const table = {{ ...session.table, days: 1, time_control: "days", to_move: -1 }};
          table.kind = {{ ...table.kind, with_people: true }};
          const waiter = {{ table, shown: table, you, seat, yourTurn: false, online: true }};
          {scene};
        }}"""
    )


def declared_notices():
    """The members of the type that the type checker makes every notice's id belong to."""
    source = (ROOT / "lobby/static/lobby/frame/notices.js").read_text(encoding="utf-8")
    members = re.search(r"@typedef \{([^@]*)\} NoticeId", source)[1]
    return set(re.findall(r'["`]([a-z]+(?:[-_][a-z]+)*)', members))
