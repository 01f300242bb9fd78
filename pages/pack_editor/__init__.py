"""The pages on which a GM imports, edits, tries and switches packs."""
