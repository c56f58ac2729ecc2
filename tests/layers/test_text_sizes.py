"""Keeps every text size in ui/theme.hpp, so that screens share one scale."""

import re

import pytest

from test_layers import COMMENT_OR_STRING, sources_of

# The calls that take a style or a size, and the first place where that argument can be.
STYLE_ARGUMENT = {"label": 2, "line": 1, "text": 2, "text_in": 2, "draw_text": 3, "text_width": 1,
                  "text_height": 1, "line_height": 0, "enlarged": 0}
# A style that is built by hand, or has its size set to a number.
HAND_MADE = re.compile(r"\b(?:TextStyle|Type)\b[\w\s=]*\{+\s*\d"
                       r"|\bstyle\.size\s*=\s*\d|\{\{\d+, theme::")


def arguments_from(code: str, start: int) -> list[str]:
    arguments, depth = [""], 0
    for letter in code[start:]:
        depth += (letter in "({[") - (letter in ")}]")
        if depth < 0:
            break
        if letter == "," and depth == 0:
            arguments.append("")
        else:
            arguments[-1] += letter
    return [argument.strip() for argument in arguments]


def sizes_off_the_scale(text: str) -> list[str]:
    code = COMMENT_OR_STRING.sub("words", text)
    found = HAND_MADE.findall(code)
    for call in re.finditer(rf"\b({'|'.join(STYLE_ARGUMENT)})\(", code):
        arguments = arguments_from(code, call.end())[STYLE_ARGUMENT[call[1]]:]
        found += [each for each in arguments if re.match(r"\{[^}]*,|[1-9][\d.]*F?$", each)]
    return found


@pytest.mark.parametrize("module", ["ui", "scenes", "app"])
def test_only_the_theme_gives_text_a_size(module):
    assert [(path, size) for path, text in sources_of(module).items()
            if path != "include/sky/ui/theme.hpp" for size in sizes_off_the_scale(text)] == []


@pytest.mark.parametrize("code", [
    'form.label(box.cut_top(44, 2), strings("a, b"), {34, theme::gold, Align::centre});',
    "view.text(box, words,\n {roomy ? 28.0F : 24.0F, ink});",
    "rows.line(name, {{19, ink}});",
    "canvas.text_in(words, box, theme::body, 14);",
    "canvas.text_width(words, 17)",
    "const TextStyle big{40};",
    "constexpr Type odd = {{23, ink}};",
    "style.size = 23;",
    "rows.text(words, {{23, theme::gold}});",
])
def test_the_check_notices_a_size(code):
    assert len(sizes_off_the_scale(code)) == 1


@pytest.mark.parametrize("code", [
    "form.label(box.cut_top(44), words, theme::body.in(ink).centred());",
    "canvas.text(words, {20, 30}, theme::giant.scaled(swell));",
    "rows.text(words, theme::note, space::sm);  // was {18, muted}",
])
def test_the_check_allows_the_scale(code):
    assert sizes_off_the_scale(code) == []
