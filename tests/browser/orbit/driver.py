"""Plays Speedorbit on a page, by what the page shows and the way a person would."""

from playwright.sync_api import expect

READY = '.o-console [data-move][aria-disabled="false"]'
TAKEABLE = ".o-bay [data-takeable]"

_LOOK = """() => ({
  buttons: [...document.querySelectorAll('.o-console [data-move][aria-disabled="false"]')]
    .map((button) => button.dataset.move),
  cards: [...document.querySelectorAll(".o-bay [data-takeable]")].map((card) => card.dataset.card),
  mission: !document.querySelector(".o-do-mission").hidden,
  risk: Number(document.querySelector(".o-gauge").ariaValueNow),
  bay: document.querySelectorAll(".o-bay .o-slot").length,
})"""
_NEXT_KEY = """(selector) => {
  const [target, focus] = [document.querySelector(selector), document.activeElement];
  if (target === focus) return "Enter";
  if (target.closest(".o-row")?.contains(focus)) return "ArrowRight";
  const behind = focus.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
  return behind ? "Shift+Tab" : "Tab";
}"""
_WISHES = ("android", "pilot", "colonist", "scientist", "guard", "mercenary")
_BOLD_UNTIL = 0.15
_ENOUGH_CARDS = 4


def button(move):
    return f'.o-console [data-move="{move}"]'


def card(card_id):
    return f'{TAKEABLE}[data-card="{card_id}"]'


def appeal(card_id):
    """Persons for missions first, then lasers, then other persons, then the richest freighter."""
    kind, detail = card_id.split("-")[:2]
    if kind in _WISHES:
        return 20 - _WISHES.index(kind)
    if detail[0] == "c":
        return int(detail[1])
    return 0 if kind == "boss" else 10


def decide(buttons, cards, mission, risk, bay):
    """A plain player's next step: "mission", a button's move, or the id of a card."""
    if mission:
        return "mission"
    if cards:
        return max(cards, key=appeal)
    if "stop" in buttons and (risk > _BOLD_UNTIL or bay >= _ENOUGH_CARDS):
        return "stop"
    return buttons[0]


class Mouse:
    def __init__(self, page):
        self.page = page

    def press(self, selector):
        self.page.locator(selector).first.click()

    def take(self, card_id):
        self.press(card(card_id))

    def do_mission(self):
        self.press(".o-do-mission")
        self.press('dialog [data-move="mission"]')


class Finger(Mouse):
    def press(self, selector):
        self.page.locator(selector).first.tap()

    def take(self, card_id):
        self.press(card(card_id))
        self.press(button("take"))


class Keyboard(Mouse):
    MOST_KEYS = 80

    def press(self, selector):
        """Tabs to the control, walks along its row if it is a card, and presses Enter."""
        for _ in range(self.MOST_KEYS):
            key = self.page.evaluate(_NEXT_KEY, selector)
            self.page.keyboard.press(key)
            if key == "Enter":
                return
        raise AssertionError(f"The keyboard does not reach {selector}.")


def make_move(page, hand=Mouse):
    """Makes one move, once the table lets you. Returns what `decide` chose."""
    expect(page.locator(READY).first).to_be_attached()
    seen = page.evaluate(_LOOK)
    step = decide(**seen)
    if step == "mission":
        hand(page).do_mission()
    elif step in seen["cards"]:
        hand(page).take(step)
    else:
        hand(page).press(button(step))
    return step


def play_to_the_end(page, hand=Mouse):
    """Plays against computers, or alone, until the end board shows."""
    while page.wait_for_selector(f"{READY}, #end-board").get_attribute("id") != "end-board":
        make_move(page, hand)
