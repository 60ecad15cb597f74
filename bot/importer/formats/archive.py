"""The zip archive that an XLSX, ODS or DOCX file is, weighed before any library opens it."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from bot.importer import limits
from bot.importer.results import Unusable
from bot.runtime.units import MEGABYTE
from bot.ui.phrase import say

MAX_PARTS = 2000


def unpacked(data: bytes) -> dict[str, bytes]:
    """The parts by their names in lower case."""
    parts: dict[str, bytes] = {}
    room = limits.MAX_UNPACKED
    with ZipFile(BytesIO(data)) as archive:
        for part in archive.infolist():
            name = part.filename.lower()
            if (
                part.compress_type not in (ZIP_STORED, ZIP_DEFLATED)
                or name in parts
                or len(parts) > MAX_PARTS
            ):
                raise BadZipFile(name)
            # The declared size may be false.
            part.file_size = 2 * limits.MAX_UNPACKED
            with archive.open(part) as file:
                parts[name] = content = file.read(room + 1)
            if (room := room - len(content)) < 0:
                raise Unusable(say("reading-too-big-unpacked", limit=limits.MAX_UNPACKED // MEGABYTE))
            # Entities multiply, and no office program writes them. Zeros would hide the word in UTF-16.
            if b"<!ENTITY" in content.replace(b"\0", b"") and not name.endswith(".svg"):
                raise BadZipFile(name)
    return parts
