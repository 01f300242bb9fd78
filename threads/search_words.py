"""Words as the search index holds them. We split them ourselves, so that both databases agree in every script."""

import re
import unicodedata

from threads.markup import markers

MOST_LETTERS = 40

# Thai, Lao, Burmese, Khmer, kana and Chinese characters, which are written without spaces.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_RUNS = re.compile(f"([{_UNSPACED}]+)|[^ {_UNSPACED}]+")
# Accents, and the vowel points of Hebrew and Arabic, which people leave out when they search.
_OPTIONAL = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670\u0640\xad\ufe0f]")
# Letters that people type without their stroke or as two, and that Unicode does not decompose.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ŧ": "t", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
_NOT_A_WORD = re.compile(r"[^\w ]|_")


def without_accents(text: str) -> str:
    """And in lower case."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", _decomposed(text))


def _decomposed(text: str) -> str:
    # Decomposing makes each accent a character of its own, which can then be dropped.
    text = unicodedata.normalize("NFKD", text).casefold()
    return _OPTIONAL.sub("", text).translate(_PLAIN_LETTERS)


def _runs(text: str) -> list[re.Match[str]]:
    """Each word, or stretch of a script without spaces, in lower case and without accents."""
    text = markers.ANY.sub(" ", text)
    text = _NOT_A_WORD.sub(_space_unless_mark, _decomposed(text))
    return list(_RUNS.finditer(unicodedata.normalize("NFC", text)))


def _space_unless_mark(character: re.Match[str]) -> str:
    """Python doesn't count the vowel signs of Indian scripts as letters. They are kept, and an emoji is a word."""
    category = unicodedata.category(character[0])
    if category in ("Mn", "Mc"):
        return character[0]
    if category == "So":
        return f" {character[0]} "
    return " "


def words_of(text: str) -> list[str]:
    """A run of a script without spaces gives the pair of characters that starts at each character."""
    words = []
    for run in _runs(text):
        unspaced = run[1]
        if unspaced:
            words += [unspaced[start : start + 2] for start in range(len(unspaced))]
        else:
            words.append(run[0][:MOST_LETTERS])
    return words


def count_words(text: str) -> int:
    """As a person would count them: a stretch of a script without spaces is one, and so is a repeated word."""
    return len({run[0] for run in _runs(text)})


def index_words(text: str) -> str:
    """Each word once, with a space on both sides."""
    return " " + "".join(f"{word} " for word in dict.fromkeys(words_of(text)))
