"""A number with its noun."""


def counted(amount: int, noun: str) -> str:
    return f"{amount} {noun}{'s' * (amount != 1)}"
