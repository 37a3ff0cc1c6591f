"""Brings each es.po up to date with the texts in the source. Run it with `make messages`.

Arguments name the folders whose catalogues to update; with none, all are.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parent.parent / "src" / "arbitro"
_METHODS = {".py": "python", ".html": "jinja2"}
_KEYWORDS = {"_": None, "Phrase": None}
_JINJA = {"extensions": "jinja2.ext.do", "silent": "false"}


def catalogues() -> Iterator[tuple[Path, list[str]]]:
    """Each catalogue, and the texts that belong in it: a ruleset has its own, and the rest share one."""
    rulesets = sorted(path.parent for path in PACKAGE.glob("rulesets/*/__init__.py"))
    sources = sorted(path for path in PACKAGE.rglob("*") if path.suffix in _METHODS)
    for folder in rulesets:
        yield folder / "es.po", _texts([path for path in sources if path.is_relative_to(folder)])
    yield (
        PACKAGE / "text" / "es.po",
        _texts([path for path in sources if "rulesets" not in path.relative_to(PACKAGE).parts]),
    )


def _texts(sources: list[Path]) -> list[str]:
    found = (
        row[1] for path in sources for row in extract_from_file(_METHODS[path.suffix], path, _KEYWORDS, options=_JINJA)
    )
    return list(dict.fromkeys(text if isinstance(text, str) else text[0] for text in found))


def translations(path: Path) -> dict[str, str]:
    with path.open("rb") as file:
        return {str(entry.id): str(entry.string) for entry in read_po(file) if entry.id}


def write(path: Path, texts: list[str], known: dict[str, str]) -> None:
    catalogue = Catalog(locale="es", fuzzy=False)
    for text in texts:
        catalogue.add(text, known.get(text, "")).flags.clear()
    with path.open("wb") as file:
        file.write(b'msgid ""\nmsgstr ""\n"Language: es\\n"\n"Content-Type: text/plain; charset=utf-8\\n"\n\n')
        write_po(file, catalogue, width=120, omit_header=True)


if __name__ == "__main__":
    for po, wanted in catalogues():
        if sys.argv[1:] and po.parent.name not in sys.argv[1:]:
            continue
        done = translations(po) if po.exists() else {}
        write(po, wanted, done)
        print(f"{po.relative_to(PACKAGE)}: {sum(not done.get(text) for text in wanted)} of {len(wanted)} to translate")
