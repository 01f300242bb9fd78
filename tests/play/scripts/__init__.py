"""The program that runs play scripts. The packs' own scripts are run by tests/rulebook/packs."""
