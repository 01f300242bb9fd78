"""The one way to say no to a person."""


class Refusal(Exception):
    """A request that was turned down with nothing changed.

    The message is for the person who asked: it names the cause and says what to do. `field` is
    the form field to show it beside, where there is one.
    """

    def __init__(self, message: str, *, field: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.field = field
