"""Reading a GM's own rules, pasted or from Foundry, into drafts that a person then checks."""
