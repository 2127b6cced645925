"""A dot plot of milliseconds on a logarithmic scale, as SVG."""

import math
from html import escape

_LABELS, _PANEL, _GUTTER, _TOP, _ROW = 118, 300, 52, 62, 21
# Okabe and Ito's colours, which readers with any colour vision can tell apart.
_COLOURS = ("#0072b2", "#e69f00", "#cc79a7")


def dots(panels):
    """Draw {title: {row: {series: milliseconds}}}, with the panels side by side on one scale."""
    rows = next(iter(panels.values()))
    values = [v for panel in panels.values() for row in panel.values() for v in row.values()]
    powers = range(math.floor(math.log10(min(values))), math.ceil(math.log10(max(values))) + 1)
    width, bottom = _LABELS + len(panels) * (_PANEL + _GUTTER), _TOP + len(rows) * _ROW
    shapes = [f'<rect width="{width}" height="{bottom + 44}" fill="white"/>']
    for n, name in enumerate(next(iter(rows.values()))):
        shapes += [_dot(_LABELS + 110 * n, 16, n), _text(_LABELS + 110 * n + 10, 16, name, "start")]
    shapes += [_text(_LABELS - 12, _TOP + n * _ROW, row, "end") for n, row in enumerate(rows)]
    for n, (title, panel) in enumerate(panels.items()):
        shapes += _panel(_LABELS + n * (_PANEL + _GUTTER), bottom, title, panel, powers)
    shapes.append(_text(width / 2, bottom + 28, "Median time that Hermes waits, in milliseconds"))
    size = f'viewBox="0 0 {width} {bottom + 44}" width="{width}"'
    font = 'font-family="sans-serif" font-size="12"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>'
    return "\n".join([opening, *shapes, "</svg>\n"])


def _panel(left, bottom, title, rows, powers):
    def place(value):
        return left + _PANEL * (math.log10(value) - powers[0]) / (len(powers) - 1)

    yield _text(left + _PANEL / 2, _TOP - 22, title)
    for tick in (10**power for power in powers):
        yield _line(place(tick), _TOP - 10, place(tick), bottom - 8, "#e4e4e4")
        yield _text(place(tick), bottom + 4, f"{tick:,}")
    for n, row in enumerate(rows.values()):
        y, places = _TOP + n * _ROW, [place(value) for value in row.values()]
        yield _line(min(places), y, max(places), y, "#999")
        yield from (_dot(x, y, series) for series, x in reversed(list(enumerate(places))))


def _dot(x, y, series):
    return f'<circle cx="{x:.0f}" cy="{y}" r="4.5" fill="{_COLOURS[series]}" stroke="white"/>'


def _line(x1, y1, x2, y2, colour):
    return f'<path d="M{x1:.0f} {y1}L{x2:.0f} {y2}" stroke="{colour}"/>'


def _text(x, y, words, anchor="middle"):
    return f'<text x="{x:.0f}" y="{y + 4}" text-anchor="{anchor}">{escape(words)}</text>'
