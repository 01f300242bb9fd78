"""Reading a mailed reply as an answer to the prompt that its mail was about."""

import re

from moves.models import Prompt, PromptKind
from rulebook.names import fold

# "thanks", "many thanks" or "best regards"
_COURTESY = (
    r"(?:(?:many|best|kind|warm) )?"
    r"(?:thanks(?: a lot| again)?|thank you|thx|ty|ta|cheers|regards|wishes|best|all the best|yours|love|please|pls"
    r"|sincerely|see you|take care|xx+"
    r"|danke|gruß|grüße|viele grüße|lg|merci|gracias|saludos|grazie|obrigad[oa])"
)
# Up to ten small numbers, as in "2", "#1, #3 and #4." or "2 @Rook, thanks"
_PICK = re.compile(
    r"(?P<numbers>#?\d{1,2}(?:(?>(?:[\s,;&+]|\.[ \n]|and\b)+)#?\d{1,2}){0,9})[.!]?"
    r"""(?P<names>(?: +@(?:"[^"\n]+"|[^\s,]+))*)"""
    rf"(?:[ ,]+(?P<courtesy>{_COURTESY}\b[^\n]*))? *(?=\n|\Z)",
    re.IGNORECASE,
)
# "Hi," or "Hello all!" on a line of its own
_GREETING = re.compile(r"(?:hi|hello|hey|hallo|bonjour|hola)(?: (?:all|there|gm|mc))?[,!]? *\n\s*", re.IGNORECASE)
_NUMBER = re.compile(r"[+-]?\d{1,3} *(?=\n|\Z)")
_ANSWERING_LINES = re.compile(r"(?:/(?:choose|answer)\b[^\n]*\s*)+", re.IGNORECASE)
# Up to three words that don't start in lower case
_NAME = r"(?-i:[^\Wa-z][\w']*+\s*){0,3}"
# "Thanks!", "Cheers, Cyd." or "- Cyd", but not the speech "- Halt."
_SIGN_OFF = re.compile(rf"(?:{_COURTESY}\b[\s,.!~-]*+)+{_NAME}[.!]?|[-\u2013\u2014~]++\s*{_NAME}", re.IGNORECASE)
_SMILEY = re.compile(r"[:;]-?[)D]\Z|[🙂😊👍🙏]")
_LONGEST_SIGN_OFF = 60
# As many as `answer_in_words` runs.
_MOST_ANSWERS = 5
# With "for=", a command means some other prompt than the mail's.
_FOR = re.compile(r"\sfor\s*=", re.IGNORECASE)
# A called move is not here, because it is made in a post.
_CHOSEN_ON_A_CARD = (PromptKind.PICK, PromptKind.HARM, PromptKind.STANDING, PromptKind.RULING)
_ANSWERED_ON_A_CARD = (PromptKind.QUESTION, PromptKind.RULING)


def with_answer_spelt_out(text: str, prompt: Prompt, own_names: list[str]) -> str:
    """A reply that opens with bare numbers gets its command. A sign-off under nothing but an answer is dropped."""
    greeting = _GREETING.match(text)
    # Mail programs turn some typed spaces into no-break ones.
    pick = _PICK.match(text.replace("\xa0", " "), greeting.end() if greeting else 0)
    if pick and prompt.offer.get("options"):
        numbers = " ".join(re.findall(r"\d+", pick["numbers"]))
        answer = f"/choose {numbers}{pick['names']}"
        rest = (pick["courtesy"] or "") + text[pick.end() :]
    elif prompt.offer.get("number") and (number := _NUMBER.match(text)):
        answer = f"/answer {number[0]}"
        rest = text[number.end() :]
    elif commands := _ANSWERING_LINES.match(text):
        answer = commands[0].rstrip()
        rest = text[len(answer) :]
    else:
        return text
    if _is_sign_off(rest.strip(), own_names):
        return answer
    if rest[:1].strip():
        # The numbers only began a sentence.
        return text
    return answer + rest


def is_only_an_answer(text: str, prompt: Prompt) -> bool:
    """Whether the reply does no more than the form on the prompt's card, so that a post would only repeat the card."""
    if prompt.is_table_question:
        return False
    if _FOR.search(text) or "[" in text:
        # In a post, brackets can hold dice or a secret.
        return False
    verbs = [line.split()[0].lower() for line in text.splitlines() if line.strip()]
    if verbs == ["/choose"]:
        return prompt.kind in _CHOSEN_ON_A_CARD
    return len(verbs) <= _MOST_ANSWERS and set(verbs) == {"/answer"} and prompt.kind in _ANSWERED_ON_A_CARD


def _is_sign_off(words: str, own_names: list[str]) -> bool:
    if len(words) > _LONGEST_SIGN_OFF:
        return False
    words = _SMILEY.sub("", words).strip()
    if not words or _SIGN_OFF.fullmatch(words):
        return True
    if courtesy := re.match(rf"{_COURTESY}\b", words, re.IGNORECASE):
        words = words[courtesy.end() :]
    own_words = set(fold(" ".join(own_names)).split())
    written = set(fold(words).split())
    return bool(written) and written <= own_words
