"""Screens, and what no page may do: throw, break the content security policy, or bar anyone."""

from functools import cache

from tests.support.needs import unavailable
from tests.support.processes import ROOT

_TOUCH = {"has_touch": True, "is_mobile": True}
SCREENS = {
    "desktop": {"viewport": {"width": 1440, "height": 900}},
    "phone": {"viewport": {"width": 390, "height": 844}, **_TOUCH},
    "landscape": {"viewport": {"width": 844, "height": 390}, **_TOUCH},
}
NO_TOURS = "for (const game of ['borgo', 'orbit']) localStorage[`speedtisch.toured.${game}`] = '1'"

_VIOLATION = "CSP violation"
_REPORT_VIOLATIONS = f"""
addEventListener("securitypolicyviolation", (event) => console.error(
  `{_VIOLATION}: ${{event.violatedDirective}} ${{event.blockedURI}} in ${{event.sourceFile}}`));
"""
_SETTLE = """() => Promise.allSettled(document.getAnimations()
  .filter((each) => each.playState === "running" && each.effect.getComputedTiming().endTime < 5000)
  .map((each) => each.finished))"""


def watch(context, faults):
    """Appends to `faults` whatever goes wrong on the context's pages."""

    def on_console(message):
        if message.text.startswith(_VIOLATION):
            faults.append(message.text)

    def on_response(response):
        if response.status == 500 or (response.status == 404 and "/static/" in response.url):
            faults.append(f"{response.status} for {response.url}")

    context.add_init_script(_REPORT_VIOLATIONS)
    context.on("weberror", lambda thrown: faults.append(thrown.error.stack or str(thrown.error)))
    context.on("console", on_console)
    context.on("response", on_response)


def assert_accessible(page):
    """axe-core finds nothing serious or critical on the page as it stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_axe_source()} }}")
    page.evaluate(_SETTLE)  # text that is still fading in has too little contrast
    # To preload, axe would copy imported style sheets inline, which the policy forbids.
    options = {"resultTypes": ["violations"], "preload": False}
    found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    serious = [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not serious, f"axe-core on {page.url}:\n" + "\n".join(serious)


def assert_accessible_light_and_dark(page):
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        assert_accessible(page)


@cache
def _axe_source():
    path = ROOT / "node_modules" / "axe-core" / "axe.min.js"
    if not path.exists():
        unavailable("axe-core is missing: install Node, and run scripts/test or `npm install`.")
    return path.read_text(encoding="utf-8")
