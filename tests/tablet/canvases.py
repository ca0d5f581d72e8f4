"""Reading what a board has painted."""

COLOR_AT = """([layer, x, y]) => {
    const canvas = document.querySelectorAll(".viewport > canvas")[layer];
    const box = canvas.getBoundingClientRect();
    const scale = canvas.width / box.width;
    const at = [(x - box.x) * scale, (y - box.y) * scale];
    return [...canvas.getContext("2d").getImageData(...at, 1, 1).data];
}"""
GROUND, FOG, PIECES = range(3)


def color_at(tablet, layer, cell):
    """Red, green, blue and opacity at a (row, column), where whole numbers are cells' middles."""
    return tuple(tablet.page.evaluate(COLOR_AT, [layer, *tablet.point_of(cell)]))


def wait_for_color(tablet, layer, cell, condition):
    """Wait for a condition in JavaScript on `red`, `green`, `blue` and `opacity`."""
    check = f"(where) => (([red, green, blue, opacity]) => {condition})(({COLOR_AT})(where))"
    tablet.page.wait_for_function(check, arg=[layer, *tablet.point_of(cell)])
