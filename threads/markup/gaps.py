"""Where a secret was left out of typed text, and what stood round it that would show where it was."""

import re

# A noncharacter, which typed text never holds.
GAP = "\ufdd1"
GAPS_IN_A_ROW = re.compile(f"{GAP}(?: *{GAP})+")
# Formatting with nothing left inside it, such as **GAP**, ((GAP)) or [b]GAP[/b].
WRAPPED_GAP = re.compile(
    rf"(\*{{1,3}}|_{{1,3}}|~~|\|\|){GAP}\1|\(\({GAP}\)\)|\[(\w+)[^\]\n]{{0,80}}\]\s*{GAP}\s*\[/\2\]"
    rf"|>!{GAP}!<",
    re.IGNORECASE,
)
