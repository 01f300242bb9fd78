"""Reading a GM's own rules, pasted or from Foundry, into drafts that a person then checks.

`files` is the way in. Pasted text goes through `lines` (whole lines), `blocks` (one block a move) and `moves` (one
draft a block). Foundry's items are turned into text and join at `moves`. `pack_builder` makes a pack of the drafts.
"""
