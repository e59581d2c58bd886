"""How an attempt at a delivery can end, other than well."""


class NotDelivered(Exception):
    """Admins read the message. `wait` is the seconds that the other side asked for."""

    def __init__(self, message: str, *, may_pass: bool = True, wait: int = 0) -> None:
        super().__init__(message)
        self.may_pass, self.wait = may_pass, wait


class Gone(Exception):
    """The push service no longer knows this browser."""


class NotYet(Exception):
    def __init__(self, until: float) -> None:
        super().__init__(until)
        self.until = until
