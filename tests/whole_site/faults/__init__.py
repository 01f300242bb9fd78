"""Real processes that are killed, raced, or cut off from mail and storage."""
