"""Bytes to text, or a refusal that says what the file is instead."""

import codecs
import re

from charset_normalizer import from_bytes

from bot.phrase import say
from bot.questions.reading.results import Unusable
from bot.questions.reading.rows import Found

SAMPLE = 50_000

_OFFICE_97 = b"\xd0\xcf\x11\xe0"
_FOREIGN = {
    "pdf": (b"%PDF-",),
    "word": (b"{\\rtf",),
    "picture": (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\x00", b"MM\x00*"),
    "archive": (b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b", b"\xfd7zXZ"),
}
# The UTF-32 mark begins with the UTF-16 one, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_CYRILLIC = {"Windows-1251": 1.5, "KOI8-R": 1.0, "CP866": 1.0, "Mac-Cyrillic": 1.0}
_WESTERN = ("cp1252", "cp1250", "cp1257")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html>|html \w+=|quiz>)", re.IGNORECASE)


def foreign(kind: str) -> Unusable:
    return Unusable(say("reading-foreign", kind=kind))


def decode(data: bytes, found: Found) -> str:
    """Lines end in a line feed. What cannot be decoded becomes U+FFFD, which costs only its own row."""
    _refuse_other_formats(data)
    text = data.decode(_encoding(data, found), "replace")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\n\ufeff", "\n")
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    sample = text[:SAMPLE]
    if 20 * len(_CONTROL.findall(sample)) > len(sample):
        raise foreign("binary")
    if _MARKUP.match(sample) and sample.count("</") > 1 and text.rstrip().endswith(">"):
        raise foreign("markup")
    if not text.strip():
        raise Unusable(say("reading-empty"))
    return text


def _refuse_other_formats(data: bytes) -> None:
    if data.startswith(_OFFICE_97):
        raise foreign("word" if "WordDocument".encode("utf-16-le") in data else "sheet")
    if data[8:12] in (b"WEBP", b"heic", b"avif"):
        raise foreign("picture")
    for kind, signatures in _FOREIGN.items():
        if data.startswith(signatures):
            raise foreign(kind)


def _encoding(data: bytes, found: Found) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    sample = data[:SAMPLE]
    for encoding, high_bytes in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])):
        if 2 * (high_bytes.count(0) + high_bytes.count(4)) > len(high_bytes):
            return encoding
    text = data.decode("utf-8", "replace")
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    # Old encodings seldom form valid UTF-8 by chance, so a few bad bytes are damage.
    if 3 * text.count("\ufffd") <= beyond_ascii or text.encode() == data:
        return "utf-8"
    start = re.search(rb"[\x80-\xff]", data)
    encoding = _legacy(data[max(0, start.start() - 100) if start else 0 :][:SAMPLE])
    found.assume("reading-assumed-encoding", encoding=encoding)
    return encoding


def _legacy(sample: bytes) -> str:
    """A detector errs on short files, so it is asked only when the text is not Russian."""
    in_russian_words = sum(map(len, re.findall(rb"[\x80-\xff]{2,}", sample)))
    in_latin_words = len(re.findall(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]", sample))
    if in_russian_words >= in_latin_words:
        return max(_CYRILLIC, key=lambda name: _CYRILLIC[name] * _likeness(sample, name))
    fitting = {
        name
        for match in from_bytes(sample, cp_isolation=list(_WESTERN))
        for name in match.could_be_from_charset
    }
    return next((name for name in _WESTERN if name in fitting), _WESTERN[0]).upper()


def _likeness(sample: bytes, encoding: str) -> float:
    """Russian has its common letters and is mostly in lower case. A wrong code page upsets both."""
    text = sample.decode(encoding, "replace")
    common = sum(map(text.lower().count, "оеаинтсрвл"))
    return common + 0.3 * len(re.findall("[а-я]", text)) - 3 * len(re.findall("[а-я][А-Я]", text))
