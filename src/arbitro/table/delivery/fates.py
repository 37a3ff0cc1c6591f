"""How sending a letter can fail."""


class Later(Exception):
    """It may work another time. With `seconds`, the other end has said when."""

    def __init__(self, why: str, seconds: float | None = None) -> None:
        super().__init__(why)
        self.seconds = seconds


class Never(Exception):
    """This letter will never be taken."""


class Gone(Never):
    """Nothing will ever be taken at this address."""
