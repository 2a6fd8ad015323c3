"""The one error that bad input raises."""


class InputError(ValueError):
    """Names its cause by `code`, with `details` for the interface to word in any language."""

    def __init__(self, code: str, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        facts = ", ".join(f"{name}={value!r}" for name, value in self.details.items())
        return self.code.replace("_", " ") + (f" ({facts})" if facts else "")
