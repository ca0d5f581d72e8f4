"""What is wrong with a page as it stands: what does not fit, and what axe-core finds."""

from pathlib import Path

_MISFITS = Path(__file__).with_name("misfits.js")
_AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

# axe gives no verdict on the contrast of words over a picture or a gradient, which is most of
# ours. They are all faint washes, so the words are judged against the colour beneath.
_BARRIERS = """async () => {
    const flat = new CSSStyleSheet();
    flat.replaceSync(`* { background-image: none !important; transition: none !important }
        .glow::after { display: none }`);
    document.adoptedStyleSheets = [flat];
    const options = { resultTypes: ["violations"], preload: false };
    const { violations } = await axe.run(document, options);
    document.adoptedStyleSheets = [];
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(({ html, any }) =>
            `${id}: ${html.slice(0, 160)} ${any[0]?.message ?? ""}`));
}"""


def misfits(page):
    """Overflow; clipped, broken or overlapping words; and targets under 44 pixels."""
    return page.evaluate(_MISFITS.read_text())


def barriers(page):
    """What axe rates serious or critical. It enters by the debugger, so the page's CSP stands."""
    if not page.evaluate("'axe' in window"):
        assert _AXE.exists(), "These tests need axe-core. Run `scripts/setup dev`."
        page.evaluate(f"() => {{ {_AXE.read_text()} }}")
    return page.evaluate(_BARRIERS)
