"""What the page's scripts must never use, which no browser test could try everywhere."""

import re

import pytest

from net.files import TABLET

FORBIDDEN = {
    "reads text as markup": (
        r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser|srcdoc"
        r"|createContextualFragment|setHTML|\beval\(|new Function"
    ),
    "needs a secure context": (
        r"randomUUID|crypto\.subtle|wakeLock|serviceWorker|navigator\.clipboard"
        r"|[dD]evice(?:[mM]otion|[oO]rientation)"
    ),
}


@pytest.mark.parametrize("pattern", FORBIDDEN.values(), ids=FORBIDDEN)
def test_no_script_uses_what(pattern):
    scripts = {file: file.read_text(encoding="utf-8") for file in TABLET.rglob("*.js")}
    assert TABLET / "main.js" in scripts
    assert [name for name, script in scripts.items() if re.search(pattern, script)] == []
