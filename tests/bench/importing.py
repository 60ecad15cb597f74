"""Time and memory of reading question files, and how soon the limits refuse.

Run it as `python -m tests.bench.importing`. Each file is read in a fresh process, as an upload is.
Memory is that process's peak above what it had after its imports; it is read from /proc, so Linux only.
"""

import json
import re
import subprocess
import sys
import time
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from bot.questions.reading import MAX_BYTES, MAX_QUESTIONS, Unusable, read_pack


def rows(count: int) -> list[list[str]]:
    """As long as they can be for 20,000 of them to fit the limit as JSON."""
    return [
        [
            f"Что вернёт функция номер {n} при вызове?",
            f"число {n}",
            "строку",
            "список",
            "ошибку",
            str(n % 4 + 1),
        ]
        for n in range(count)
    ]


def objects(count: int) -> list[str]:
    items = [
        {"question": row[0], "options": row[1:5], "answer": int(row[5]), "level": 2} for row in rows(count)
    ]
    return [json.dumps(item, ensure_ascii=False) for item in items]


def strict_json(count: int) -> bytes:
    return ("[" + ",\n".join(objects(count)) + "]").encode()


def lenient_json(count: int) -> bytes:
    lines = [item.replace('"question"', "question") + ", // note\n" for item in objects(count)]
    return f"[{''.join(lines)}]".encode()


def csv(count: int) -> bytes:
    return "".join(";".join(row) + "\r\n" for row in rows(count)).encode("cp1251")


def aiken(count: int) -> bytes:
    return "".join(
        "{}\nA. {}\nB. {}\nC. {}\nD. {}\nANSWER: B\n\n".format(*row) for row in rows(count)
    ).encode()


def xlsx(count: int) -> bytes:
    # Imported here so that it does not weigh on the process that is measured.
    from tests.questions.reading.desk import xlsx

    return xlsx({"Лист1": [["Вопрос", *"АБВГ", "Ответ"], *rows(count)]})


def zip_bomb() -> bytes:
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", bytes(60 << 20))
    return file.getvalue()


SHAPES: dict[str, Callable[[int], bytes]] = {
    "JSON": strict_json,
    "lenient JSON": lenient_json,
    "CSV": csv,
    "XLSX": xlsx,
    "Aiken": aiken,
}
HOSTILE: dict[str, Callable[[], bytes]] = {
    "one byte too many": lambda: b" " * (MAX_BYTES + 1),
    "deep nesting": lambda: b"[" * MAX_BYTES,
    "zip bomb": zip_bomb,
    "a million short lines": lambda: b"a;b\n" * 1_000_000,
}


def kilobytes(field: str) -> int:
    return int(re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[0])


def measure(path: Path) -> None:
    before, start = kilobytes("VmRSS"), time.perf_counter()
    try:
        outcome = f"{len(read_pack(path.read_bytes(), path.name).pack.questions)} questions"
    except Unusable as refusal:
        outcome = refusal.phrase.key
    print(f"{time.perf_counter() - start:5.2f} s {(kilobytes('VmHWM') - before) / 1024:4.0f} MB  {outcome}")


def main() -> None:
    files = [
        (f"{shape}, {count}", write(count))
        for shape, write in SHAPES.items()
        for count in (MAX_QUESTIONS // 10, MAX_QUESTIONS, MAX_QUESTIONS + 1)
    ]
    with TemporaryDirectory() as folder:
        path = Path(folder, "questions")
        for name, data in [*files, *[(name, write()) for name, write in HOSTILE.items()]]:
            path.write_bytes(data)
            print(f"{name:22} {len(data) / 2**20:4.1f} MB file  ", end="", flush=True)
            subprocess.run([sys.executable, "-m", "tests.bench.importing", str(path)], check=True)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        measure(Path(sys.argv[1]))
    else:
        main()
