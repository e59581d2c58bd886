"""The seats' chips on a phone: whole names, and nothing too small to read."""

import pytest

from tests.browser.table.helpers import sit

_FAULTS = """() => [...document.querySelectorAll(".sh-seat *")].flatMap((each) => {
  const { fontSize, clipPath } = getComputedStyle(each);
  const hasText = [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  if (each.matches(".sh-name") && (each.scrollWidth > each.clientWidth || clipPath !== "none")) {
    return `${each.textContent} is cut short`;
  }
  const shows = hasText && each.offsetWidth > 1 && clipPath === "none";
  return shows && parseFloat(fontSize) < 11 ? `${each.textContent} has ${fontSize}` : [];
})"""


@pytest.mark.parametrize(
    ("game", "names"), [("borgo", "Konrad Ursula"), ("orbit", "Helena Moritz")]
)
def test_three_to_five_seats_keep_their_names_beside_the_clock(live, visit, game, names):
    ada, bob = map(live.player, names.split())
    for players in (3, 5):
        table = ada.table_for(bob, game=game, options={"players": players}, clock=120)
        page = sit(visit, ada, table, screen="phone", locale="de-DE")
        page.locator(".sh-seat[data-clock]").wait_for()
        for width, height in [(390, 844), (844, 390)]:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(_FAULTS) == []
