"""From bytes to text, and from a cell's text to what a screen should show."""

import codecs
import html
import re
import unicodedata
from html.entities import html5
from itertools import islice

from ecs.files.remarks import BadFile, quoted

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_SAMPLE = 4096
LARGEST_MIXTURE = 16 * 1024 * 1024
MOST_MIXED_LINES = 1_000_000
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_WINDOWS = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256))
_WINDOWS_BYTE = {character: byte for byte, character in enumerate(_WINDOWS)}
_CENTRAL_EUROPEAN = bytes(range(256)).decode("cp1250", "replace")
_SHARED = {ours for ours, theirs in zip(_WINDOWS, _CENTRAL_EUROPEAN, strict=True) if ours == theirs}
_WORD = re.compile(r"[^\x00-@\[-`{-\x7f]{1,40}")
_MOST_SHOWN = 5
_TRAIL = f"[{_WINDOWS[0x80:0xC0]}]"
_MISREAD = re.compile(f"[ÂÃÄÅ]{_TRAIL}|â[€‚„]{_TRAIL}")
"""Latin letters and punctuation in UTF-8, as they look when they are read as Windows-1252."""
_SURELY_MISREAD = re.compile(f"[a-z][ÃÄÅ]{_TRAIL}|Ã{_TRAIL}[a-z]|â€{_TRAIL}|Â[¡-º]|Ã\xa0 ")
_FOREIGN = re.compile(rb"[\x80-\xff]{4,}")
_ASCII = bytes(range(128))
_ENTITY = re.compile(r"&(#\d{1,7}|#[xX][\da-fA-F]{1,6}|[a-zA-Z][a-zA-Z\d]{1,31});")
_FENCE = re.compile(r"```\w* *(?=\n)")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,40}m")
_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\u202a-\u202e\u2060\u2066-\u2069\ufeff\ud800-\udfff]"
)


def decode(data: bytes, warnings: list[str]) -> str | None:
    """Text with "\\n" for every line end, or None if the bytes are no text.

    It may be UTF-8, UTF-16, UTF-32, Windows-1252, or UTF-8 and Windows-1252 mixed. If it may as
    well be in another old encoding, `warnings` is told what was read.
    """
    if encoding := _wide_encoding(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            raise BadFile("Its text is damaged or cut short. Save it again, as UTF-8.") from None
    else:
        data = data.rstrip(b"\0\x1a").replace(codecs.BOM_UTF8, b"")
        if _is_binary(data[:_SAMPLE].decode("latin-1")):
            return None
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = _decode_mixture(data, warnings)
    if _is_binary(text[:_SAMPLE]):
        return None
    text = text.replace("\ufeff", "").replace("\r\r\n", "\n")
    return _unfenced(text.replace("\r\n", "\n").replace("\r", "\n"))


def plain_text(text: str) -> str:
    """One tidy line: HTML entities resolved, accents composed, control characters gone."""
    text = _repaired(_ENTITY.sub(_resolve, _COLOUR_CODE.sub("", text)))
    text = unicodedata.normalize("NFC", without_controls(text))
    return " ".join(text.split()).strip(" \u00ad\u200e\u200f")


def without_controls(text: str) -> str:
    """Without what steers text unseen, such as a mark that reverses all the words after it."""
    return _UNSEEN.sub("", text)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if len(data) % 2 == 0 and max(even, odd) > max(len(sample) / 16, 8 * min(even, odd)):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _is_binary(sample: str) -> bool:
    return len(_CONTROL.findall(sample)) > max(2, len(sample) / 50)


def _unfenced(text: str) -> str:
    """Without the backticks that come along when it is copied from a chat. No line moves."""
    fence = _FENCE.match(text)
    return text[fence.end() :].rstrip().removesuffix("```") if fence else text


def _decode_mixture(data: bytes, warnings: list[str]) -> str:
    if len(data) > LARGEST_MIXTURE or data.count(b"\n") + data.count(b"\r") > MOST_MIXED_LINES:
        raise BadFile("It is not UTF-8, and too long to read as anything else. Save it as UTF-8.")
    lines, legacy, guessed = [], [], []
    for line in data.splitlines(keepends=True):
        try:
            lines.append(line.decode())
        except UnicodeDecodeError:
            legacy.append(line)
            lines.append(_repaired(line.decode("latin-1").translate(_WINDOWS)))
            guessed.append(lines[-1])
    # Western languages scatter their accents. Runs of them are some other script's old encoding.
    doubtful = b"".join(legacy)
    if sum(map(len, _FOREIGN.findall(doubtful))) > len(doubtful.translate(None, _ASCII)) / 2:
        raise BadFile("Its encoding is not UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    warnings += _doubts("".join(guessed))
    return "".join(lines)


def _doubts(guessed: str) -> list[str]:
    """Nothing in the bytes tells Italian "è" from Czech "č", but whoever wrote them can."""
    words = (found[0] for found in _WORD.finditer(guessed) if not _SHARED.issuperset(found[0]))
    shown = list(dict.fromkeys(map(plain_text, islice(words, 100))))[:_MOST_SHOWN]
    if not shown:
        return []
    return [
        f"It is not UTF-8, so it was read as Windows-1252: {', '.join(map(quoted, shown))}. "
        "If those letters are wrong, save it as UTF-8."
    ]


def _repaired(text: str) -> str:
    """Capitals alone prove nothing: "”Ä”" is Finnish."""
    return _MISREAD.sub(_reread, text) if _SURELY_MISREAD.search(text) else text


def _reread(found: re.Match[str]) -> str:
    return bytes(_WINDOWS_BYTE[character] for character in found[0]).decode()


def _resolve(found: re.Match[str]) -> str:
    # `html.unescape` would also turn the start of "&notes;" into "¬".
    is_number = found[1].startswith("#")
    return html.unescape(found[0]) if is_number else html5.get(f"{found[1]};", found[0])
