"""Made-up words, as common and as rare as those of a real language (Zipf's law)."""

import random
from itertools import accumulate, product

WORDS_A_POST = 150

_SYLLABLES = [first + vowel for first in "bdfghklmnprstvw" for vowel in ("a", "e", "i", "o", "u", "ar", "en")]
_MADE = [a + b for a, b in product(_SYLLABLES, repeat=2)]
random.Random(1).shuffle(_MADE)
VOCABULARY = [*_SYLLABLES[::3], *_MADE]
_WEIGHTS = list(accumulate(1 / rank for rank in range(1, len(VOCABULARY) + 1)))
# In about one post in seven, and in about one in six hundred.
COMMON_WORD, RARE_WORD = VOCABULARY[99], VOCABULARY[9999]


def words(dice: random.Random) -> list[str]:
    return dice.choices(VOCABULARY, cum_weights=_WEIGHTS, k=WORDS_A_POST)


def paragraphs(chosen: list[str]) -> tuple[str, str]:
    sentences = [" ".join(chosen[at : at + 15]).capitalize() + "." for at in range(0, len(chosen), 15)]
    return " ".join(sentences[:5]), " ".join(sentences[5:])


def post_text(dice: random.Random) -> str:
    return "\n\n".join(paragraphs(words(dice)))
