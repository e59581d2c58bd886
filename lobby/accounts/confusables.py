"""Skeletons of names, after Unicode's TS 39: two texts that look alike have the same one.

Accounts store their skeletons, so new data or a new rule here needs a migration that renews them.
"""

import unicodedata
from functools import cache

from confusable_homoglyphs.utils import load

# Khmer vowels that show as nothing. `names.validate` refuses all other invisible characters.
INVISIBLE = "\u17b4\u17b5"
# The data wraps right-to-left characters in this mark.
LEFT_TO_RIGHT_MARK = "\u200e"


def skeleton(text: str) -> str:
    """Equal for "Ian" and "lan", and for "Marta" with a Latin or a Cyrillic а."""
    # Twice, since a prototype may decompose into characters that have prototypes themselves.
    for _ in range(2):
        text = unicodedata.normalize("NFD", text).translate(_prototypes())
    return unicodedata.normalize("NFD", text)


def caseless_skeleton(text: str) -> str:
    """Also equal across case, as names are. Latin I stays apart from L, so Ian is not Lan."""
    latin = "".join(letter if letter.isascii() else skeleton(letter) for letter in text)
    return skeleton(latin.casefold())


@cache
def _prototypes() -> dict[int, str]:
    """The library lists each pair in both directions, so a prototype is the one with most pairs."""
    alike = {
        text.strip(LEFT_TO_RIGHT_MARK): [other["c"].strip(LEFT_TO_RIGHT_MARK) for other in others]
        for text, others in load("confusables.json").items()
    }

    def rank(text: str) -> tuple[int, int, str]:
        return -len(alike[text]), -len(unicodedata.normalize("NFD", text)), text

    prototypes = {
        ord(text): min(text, *others, key=rank) for text, others in alike.items() if len(text) == 1
    }
    return prototypes | dict.fromkeys(map(ord, INVISIBLE), "")
