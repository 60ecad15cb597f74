"""HTML inside a file's texts, which may be their formatting or their subject."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from html.parser import HTMLParser
from posixpath import basename
from types import MappingProxyType
from urllib.parse import unquote

from bot.importer.formats.styles import CODE, scripted
from bot.importer.pictures import mark_of_link
from bot.importer.rows import PICTURE, Found, Row

_INLINE = "b|i|u|s|em|strong|span|font|sup|sub|code|pre|br|p|small|big|mark|tt|o:p"
_MEDIA = "img|svg|video|audio|math|iframe|object"
_BLOCKS = "p|div|br|hr|li|tr|h[1-6]|blockquote"
_KNOWN = f"{_INLINE}|{_MEDIA}|{_BLOCKS}|a|ul|ol|t[dh]|table|tbody|thead|col|colgroup|center|style|script|meta"
_TAG = re.compile(rf"<(/?)({_KNOWN})(?:\s[^<>]*+|/)?>", re.IGNORECASE)
# What would be taken for markup and is not: the tags of `List<T>`, and the ampersand of «R&D».
_STRAY = re.compile(
    rf"<(?!/?(?:{_KNOWN})(?:\s[^<>]*+|/)?>|!--[^<>]*+>|!\[endif)|&(?!#?\w{{1,8}};)", re.IGNORECASE
)
_CLOSING = re.compile(r"</([\w:]++)>")
_UNKNOWN_TAG = re.compile(rf"</?(?!(?i:{_KNOWN})[\s/>])([\w:]++)(?:\s[^<>]*+)?>")
_FORMATTING = re.compile(rf"</(?:{_INLINE})>|<br ?/?>|<img\s[^<>]*src=|&#?\w{{2,8}};", re.IGNORECASE)
_WRAPPED = re.compile(r"<(p|div)\b[^<>]*>.*</\1>", re.DOTALL)
_SUBJECT = re.compile(
    r"\b(?:x?html5?|xml|jsx|dom|css|tags?|entit(?:y|ies)|т[еэ]г\w{0,3}|мнемоник\w*)\b", re.I
)
# A word processor's style sheet, which a paste into Moodle leaves in front of the text.
_PASTED_STYLES = re.compile(r"(?:[\w\s.,:@#*-]{1,80}+\{[^{}]*+\}\s*+)++")
_LINKED_PICTURE = re.compile(r"!\[[^\[\]\n]*+\]\(([^()\s]++)[^()\n]*+\)")


class _Text(HTMLParser):
    def __init__(self, mark_for: Callable[[str], str], *, flowing: bool) -> None:
        super().__init__()
        self.mark_for, self.flowing = mark_for, flowing
        self.opened = [("", [""])]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        style = re.search(r"vertical-align:\s*(su[pb])", dict(attrs).get("style") or "")
        if tag in ("sup", "sub", "code", "pre", "style", "script", "span") and len(self.opened) < 50:
            self.opened.append((f"{tag} {style[1] if style else tag}", [""]))
        if re.fullmatch(_MEDIA, tag):
            self._add(self.mark_for(dict(attrs).get("src") or "") if tag == "img" else PICTURE)
        self._add(" " * (tag in ("td", "th")))
        self._break(tag)

    def handle_endtag(self, tag: str) -> None:
        self._break(tag)
        if self.opened[-1][0].startswith(f"{tag} "):
            self._shut()

    def handle_data(self, data: str) -> None:
        if self.flowing and not self._within("pre"):
            data = re.sub(r"[ \t\r\n]+", " ", data)
            data = data.lstrip(" ") if self.opened[-1][1][-1].endswith((" ", "\n")) else data
        self._add(data.replace("\xa0", " "))

    def _within(self, tag: str) -> bool:
        return any(name.startswith(tag) for name, _ in self.opened)

    def _add(self, text: str) -> None:
        self.opened[-1][1].extend(filter(None, [text]))

    def _break(self, tag: str) -> None:
        self._add("\n" * bool(re.fullmatch(_BLOCKS, tag) and not self.opened[-1][1][-1].endswith("\n")))

    def _shut(self) -> None:
        name, parts = self.opened.pop()
        kind, text = name.split()[1], "".join(parts)
        if kind in ("pre", "code") and text.strip() and not self._within("pre") and "`" not in text:
            lines = text.strip("\n")
            text = f"\n```\n{lines}\n```\n" if "\n" in lines or kind == "pre" else f"`{lines}`"
        self._add("" if kind in ("style", "script") else scripted(text, kind))

    def result(self) -> str:
        self.close()
        while len(self.opened) > 1:
            self._shut()
        return "\n".join(line.rstrip() for line in "".join(self.opened[0][1]).split("\n")).strip()


def _mark_for(found: Found, own: Mapping[str, str], source: str) -> str:
    return own.get(unquote(basename(source))) or mark_of_link(source, found)


def without_markup(
    text: str, found: Found, own: Mapping[str, str] = MappingProxyType({}), *, flowing: bool = True
) -> str:
    """In `flowing` text, as on a web page, line breaks are only spaces. `own` has pictures' marks by name."""
    parser = _Text(partial(_mark_for, found, own), flowing=flowing)
    if flowing:
        # In declared HTML, any tag that is closed is markup.
        closed = set(_CLOSING.findall(text))
        text = _UNKNOWN_TAG.sub(lambda tag: "" if tag[1] in closed else tag[0], text)
    parser.feed(_STRAY.sub(lambda sign: "&lt;" if sign[0] == "<" else "&amp;", text))
    text = parser.result()
    styles = _PASTED_STYLES.match(text)
    pasted = styles and re.search("margin|line-height|mso-|@page|@font-face", styles[0])
    return text[styles.end() :] or text if styles and pasted else text


def drop_markup(found: Found) -> None:
    """Decided for the whole file: a quiz on HTML means its tags, also where they come in pairs."""
    marked = [row for row in found.rows if _FORMATTING.search(_prose(row)) or _TAG.search(_prose(row))]
    wrapped = 2 * sum(bool(_WRAPPED.fullmatch(row.question)) for row in marked) > len(found.rows)
    if marked and (wrapped or found.is_escaped or 2 * sum(map(_is_about_markup, marked)) < len(marked)):
        found.assume("reading-assumed-markup")
        for row in marked:
            if wrapped or not _TAG.search(_prose(row)) or not _is_about_markup(row):
                plain = partial(_plain, found)
                row.question, row.explanation, row.topic = map(
                    plain, (row.question, row.explanation, row.topic)
                )
                row.options, row.answers = tuple(map(plain, row.options)), tuple(map(plain, row.answers))
    for row in found.rows:
        _mark_linked_pictures(row, found)


def _mark_linked_pictures(row: Row, found: Found) -> None:
    """Those that are written as in Markdown."""

    def marked(text: str) -> str:
        return _LINKED_PICTURE.sub(lambda link: mark_of_link(link[1], found), text)

    if "![" in "".join([row.question, *row.options]) and _LINKED_PICTURE.search(_prose(row, explained=False)):
        row.question, row.options = marked(row.question), tuple(map(marked, row.options))


def _prose(row: Row, *, explained: bool = True) -> str:
    texts = [row.question, *row.options, *row.answers, row.topic, row.explanation * explained]
    return "\n".join(CODE.sub("", text) if "`" in text else text for text in texts)


def _is_about_markup(row: Row) -> bool:
    tags = Counter((closing, name.lower()) for closing, name in _TAG.findall(_prose(row)))
    unpaired = any(tags["", name] != tags["/", name] for _, name in tags if name not in ("br", "img", "hr"))
    options = {_plain(Found(), option) for option in row.options if option}
    spoilt = "" in options or len(options) < len(set(row.options) - {""})
    named = _SUBJECT.search(_TAG.sub("", row.question)) or all(
        re.fullmatch(r"&\w+;", x) for x in row.options or "?"
    )
    return bool(unpaired or spoilt or named or not _FORMATTING.search(_prose(row)))


def _plain(found: Found, text: str) -> str:
    if _WRAPPED.fullmatch(text):
        return without_markup(text, found)
    parts = CODE.split(text)
    parts[1::2] = [code.replace("&", "&amp;").replace("<", "&lt;") for code in parts[1::2]]
    return without_markup("".join(parts), found, flowing=False) if "<" in text or "&" in text else text
