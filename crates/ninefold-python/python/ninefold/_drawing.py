"""A board as HTML, for notebooks."""

from __future__ import annotations

import html
from typing import Any

# Lines and givens take the colour of the text, and this blue reads on white and on black.
_GIVEN = "font-weight:bold"
_ENTRY = "color:#3b82d6"
_MARKS = "font-size:0.55em;line-height:1.1;overflow-wrap:anywhere"
_CELL = "width:2rem;height:2rem;padding:0;text-align:center;vertical-align:middle"


def table(position: dict[str, Any], labels: list[str]) -> str:
    box_rows, box_columns = position["box"]
    size = box_rows * box_columns
    played = position.get("progress", position)
    entries, marks = played.get("entries"), played.get("pencil_marks")

    def cell(row: int, column: int) -> str:
        index = row * size + column
        if position["givens"][index]:
            style, digits = _GIVEN, [position["givens"][index]]
        elif entries and entries[index]:
            style, digits = _ENTRY, [entries[index]]
        else:
            style, digits = _MARKS, marks[index] if marks else []
        top, left = _line(row, box_rows), _line(column, box_columns)
        text = html.escape(" ".join(labels[digit] for digit in digits))
        content = f'<span style="{style}">{text}</span>'
        return f'<td style="{_CELL};border-top:{top};border-left:{left}">{content}</td>'

    rows = ("".join(cell(row, column) for column in range(size)) for row in range(size))
    body = "".join(f'<tr style="background:none">{row}</tr>' for row in rows)
    frame = "border-collapse:collapse;border:2px solid;font-size:1rem;width:auto"
    return f'<table style="{frame}">{body}</table>'


def _line(index: int, box_side: int) -> str:
    return "1px solid #8888" if index % box_side else "2px solid"
