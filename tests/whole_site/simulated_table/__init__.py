"""A campaign played at random from a seed, with what must always hold checked after every step."""
