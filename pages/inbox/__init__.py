"""Keeping up: the inbox across campaigns, and catching up on one."""
