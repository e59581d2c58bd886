"""What must hold while something floats over a table."""

WATCH_TAPS = """
window.tapsBelow = [];
for (const name of ["pointerdown", "click"]) {
  addEventListener(name, ({ target }) => {
    const below = target.closest?.("#stage, .sh-bar, #panel, #transport");
    if (below) tapsBelow.push(`${name} on ${target.cloneNode().outerHTML}`);
  }, { capture: true });
}
"""

# In view is what no box clips, and what the floating element does not overlap.
_IN_VIEW = """async function inView([selector, floating]) {
  const targets = [...document.querySelectorAll(selector)];
  const boxes = () => JSON.stringify(targets.map((each) => each.getBoundingClientRect()));
  for (let last, still = 0; still < 2; await new Promise(requestAnimationFrame)) {
    still = last === boxes() && !document.querySelector("#tour[aria-busy]") ? still + 1 : 0;
    last = boxes();
  }
  const entries = !targets.length ? [] : await new Promise((resolve) => {
    const observer = new IntersectionObserver((all) => { observer.disconnect(); resolve(all); });
    for (const target of targets) observer.observe(target);
  });
  // The table may have been drawn afresh meanwhile, as when its own connection is announced.
  if (!targets.every((each) => each.isConnected)) return inView([selector, floating]);
  const over = floating && document.querySelector(floating).getBoundingClientRect();
  const overlapped = ({ left, right, top, bottom }) => over &&
    left < over.right && right > over.left && top < over.bottom && bottom > over.top;
  return entries.filter((each) => each.intersectionRatio > 0.95)
    .filter((each) => !overlapped(each.intersectionRect)).length;
}"""

# The spot that is most at risk: above one of the stage's buttons if there is one, and on no
# button of the floating element's own.
_SPOT = """(element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const points = [];
  for (let y = top + 12; y < bottom - 11; y += 12) {
    for (let x = left + 12; x < right - 11; x += 12) points.push([x, y]);
  }
  const holes = points.map((point) => document.elementFromPoint(...point))
    .filter((hit) => !element.contains(hit) && !hit.matches(".sh-shield")).length;
  const aboveButton = (point) =>
    document.elementsFromPoint(...point).some((each) => each.matches("#stage button"));
  const whole = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight &&
    element.scrollHeight <= element.clientHeight + 1 &&
    element.scrollWidth <= element.clientWidth + 1;
  return { holes, whole, spot: points.find(aboveButton) ?? points[0] };
}"""

_ANY_AT = """(all, [x, y]) => all.map((each) => each.getBoundingClientRect())
  .some(({ left, top, right, bottom }) => x > left && x < right && y > top && y < bottom)"""

# Timers stand still between the halves of a double tap, which a busy machine would draw apart.
# Afterwards those that a double tap's length could have set off run at once.
_STOP_TIMERS = """() => {
  const real = setTimeout, held = [];
  tapsBelow.length = 0;
  window.setTimeout = (run, ms) => (ms >= 300 && ms <= 400 ? held.push(run) && 0 : real(run, ms));
  window.resumeTimers = () => {
    window.setTimeout = real;
    for (const run of held) run();
    return tapsBelow;
  };
}"""


def count_in_view(page, selector, floating=None):
    return page.evaluate(_IN_VIEW, [selector, floating])


def double_tap(page, x, y):
    if page.viewport_size["width"] > 1000:
        page.mouse.dblclick(x, y)
    else:
        page.touchscreen.tap(x, y)
        page.touchscreen.tap(x, y)


def assert_harmless(page, floating, needed, count, name, press=None, hovered=False):
    """`count` of the `needed` elements are in view, and a double tap reaches nothing below."""
    assert count_in_view(page, needed, floating) >= count, f"{name} hides what is needed"
    found = page.locator(floating).evaluate(_SPOT)
    assert found["whole"], f"{name} is cut off"
    spot = found["spot"]
    if hovered:
        # It goes when the mouse reaches it, and so before any click.
        page.mouse.move(*spot)
        under = page.locator(floating).evaluate_all(_ANY_AT, spot)
        assert not under, f"{name} stays under the mouse"
        return
    assert not found["holes"], f"taps pass through {name}"
    if press:
        box = page.locator(press).bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.evaluate(_STOP_TIMERS)
    double_tap(page, *spot)
    assert page.evaluate("resumeTimers()") == [], f"a tap passed through {name}"
