"""The ways that a notice can reach people, one module for each. Start at `base`, which says how to add one."""
