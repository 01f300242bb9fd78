"""Made-up words, as common and as rare as those of a real language (Zipf's law)."""

import random
from itertools import accumulate, product

WORDS_A_POST = 150
_WORDS_A_SENTENCE = 15
_SENTENCES_A_PARAGRAPH = 5

_CONSONANTS = "bdfghklmnprstvw"
_ENDINGS = ("a", "e", "i", "o", "u", "ar", "en")
_SYLLABLES = [consonant + ending for consonant, ending in product(_CONSONANTS, _ENDINGS)]
_LONG_WORDS = [first + second for first, second in product(_SYLLABLES, repeat=2)]
random.Random(1).shuffle(_LONG_WORDS)
# The commonest words come first, and are the short ones.
VOCABULARY = [*_SYLLABLES[::3], *_LONG_WORDS]
_CUMULATIVE_WEIGHTS = list(accumulate(1 / rank for rank in range(1, len(VOCABULARY) + 1)))
COMMON_WORD = VOCABULARY[99]  # In about one post in seven.
RARE_WORD = VOCABULARY[9999]  # In about one post in six hundred.


def words(dice: random.Random) -> list[str]:
    return dice.choices(VOCABULARY, cum_weights=_CUMULATIVE_WEIGHTS, k=WORDS_A_POST)


def paragraphs(chosen: list[str]) -> tuple[str, str]:
    sentences = []
    for start in range(0, len(chosen), _WORDS_A_SENTENCE):
        sentence = " ".join(chosen[start : start + _WORDS_A_SENTENCE])
        sentences.append(f"{sentence.capitalize()}.")
    return " ".join(sentences[:_SENTENCES_A_PARAGRAPH]), " ".join(sentences[_SENTENCES_A_PARAGRAPH:])


def post_text(dice: random.Random) -> str:
    return "\n\n".join(paragraphs(words(dice)))
