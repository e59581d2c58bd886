"""Keeps each app's German catalogues in step with its source."""

import argparse
import fcntl
import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from babel.messages import Catalog, pofile

from scripts.tools.bootstrap import ROOT
from scripts.tools.compiling import catalogues, compile_stale, replacing
from scripts.tools.extraction import Text, texts_in

German = Mapping[str, str | list[str]]  # by `key_of`; a list for singular and plural

DOMAINS = {".py": "django", ".html": "django", ".txt": "django", ".js": "djangojs"}
HEADER = """\
msgid ""
msgstr ""
"Language: de\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

"""
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd%]|\{\w+\}")


def key_of(text: Text) -> str:
    return f"{text.context}|{text.singular}" if text.context else text.singular


def folders() -> list[Path]:
    """Every folder with catalogues of its own: the site's templates, and each app."""
    tops = [path.parent for path in ROOT.glob("[a-z]*/__init__.py") if path.parent.name != "tests"]
    inner = [path.parent for path in ROOT.glob("lobby/*/__init__.py")]
    return sorted([ROOT / "templates", *tops, *inner])


def wanted(folder: Path) -> dict[Path, set[Text]]:
    """The texts in a folder's source, by the catalogue that they belong in."""
    locale = (ROOT if folder.name == "templates" else folder) / "locale" / "de" / "LC_MESSAGES"
    inner = {other for other in folders() if other.parent == folder}
    found: dict[Path, set[Text]] = {locale / f"{domain}.po": set() for domain in DOMAINS.values()}
    for path in folder.rglob("*"):
        if path.suffix in DOMAINS and inner.isdisjoint(path.parents):
            found[locale / f"{DOMAINS[path.suffix]}.po"].update(texts_in(path))
    return found


def read(path: Path) -> German:
    if not path.exists():
        return {}
    with path.open("rb") as file:
        messages = [message for message in pofile.read_po(file) if message.id]
    german: dict[str, str | list[str]] = {}
    for message in messages:
        singular = message.id if isinstance(message.id, str) else message.id[0]
        said = message.string or ""
        german[key_of(Text(singular, context=message.context))] = (
            said if isinstance(said, str) else list(said)
        )
    return german


def write(path: Path, texts: set[Text], german: German) -> None:
    catalog = Catalog(locale="de")
    for text in sorted(texts, key=lambda text: (key_of(text), not text.plural)):
        said = german.get(key_of(text), "")
        if text.plural:
            forms = ("", "") if isinstance(said, str) else tuple(said)
            catalog.add((text.singular, text.plural), forms, context=text.context)
        else:
            form = said if isinstance(said, str) else said[0]
            catalog.add(text.singular, form, context=text.context)
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        file.write(HEADER.encode())
        pofile.write_po(file, catalog, width=0, omit_header=True)


def is_translated(text: Text, said: str | list[str] | None) -> bool:
    """Whether every form is there, with the placeholders of the English and no others."""
    forms = said if isinstance(said, list) else [said or ""]
    if not all(forms) or (text.plural and len(forms) != 2):
        return False
    english = set(PLACEHOLDER.findall(f"{text.singular} {text.plural}"))
    return set(PLACEHOLDER.findall(" ".join(forms))) == english


def update(folder: Path, fill: German) -> German:
    """Rewrites a folder's catalogues. Returns what is still to translate, with empty values."""
    known = {
        key: said for path in catalogues(ROOT) for key, said in read(path).items() if any(said)
    }
    lacking: dict[str, str | list[str]] = {}
    for path, texts in wanted(folder).items():
        if not texts:
            path.unlink(missing_ok=True)
            path.with_suffix(".mo").unlink(missing_ok=True)
            continue
        own = {key: said for key, said in read(path).items() if any(said)}
        german = {**known, **own, **fill}
        unfit = [text for text in texts if not is_translated(text, german.get(key_of(text)))]
        for text in unfit:
            german.pop(key_of(text), None)
            lacking[key_of(text)] = ["", ""] if text.plural else ""
        write(path, texts, german)
    return dict(sorted(lacking.items()))


def faults() -> Iterator[str]:
    """Texts without German, and texts whose German depends on which catalogue is read first."""
    readings: dict[tuple[str, str], dict[str, Path]] = defaultdict(dict)
    for folder in folders():
        for path, texts in wanted(folder).items():
            german, shown = read(path), path.relative_to(ROOT)
            for text in sorted(texts, key=key_of):
                said = german.get(key_of(text))
                if not is_translated(text, said):
                    yield f"{shown}: no German for {key_of(text)!r}"
                elif not text.plural:
                    readings[path.name, key_of(text)][str(said)] = shown.parents[3]
    for (_, key), said_where in readings.items():
        if len(said_where) > 1:
            both = ", ".join(f"{said!r} in {where}" for said, where in said_where.items())
            yield f"{key!r} is {both}: agree on one, or give it a context"


def main() -> int:
    names = {str(folder.relative_to(ROOT)): folder for folder in folders()}
    parser = argparse.ArgumentParser(prog="scripts/messages", description=__doc__)
    parser.add_argument("apps", nargs="*", metavar="APP", help=f"one of {', '.join(names)}")
    parser.add_argument("--fill", type=Path, metavar="F.json", help="German by English text")
    parser.add_argument("--check", action="store_true", help="list faults, and change nothing")
    arguments = parser.parse_args()
    if arguments.check:
        found = list(faults())
        print("\n".join(found) or "The German catalogues are complete.")
        return bool(found)

    apps = [app.replace(".", "/").rstrip("/") for app in arguments.apps]
    if not apps or not names.keys() >= set(apps):
        parser.error(f"APP is one of {', '.join(names)}")
    fill = json.loads(arguments.fill.read_bytes()) if arguments.fill else {}
    lacking: dict[str, str | list[str]] = {}
    with Path(__file__).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for app in apps:
            lacking.update(update(names[app], fill))
        compile_stale(ROOT)
    print(json.dumps(lacking, indent=2, ensure_ascii=False))
    for key in sorted(lacking.keys() & fill.keys()):
        print(f"Not taken: the forms or placeholders of {key!r} differ.", file=sys.stderr)
    print(f"{len(lacking)} to translate.", file=sys.stderr)
    return 0


if __name__ == "__main__":
    sys.exit(main())
