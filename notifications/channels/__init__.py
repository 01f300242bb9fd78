"""The ways that a notice can reach people, one module for each."""
