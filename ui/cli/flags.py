"""A flag that takes a list: it may be given again and again, or once with commas."""

Many = list[str] | None


def words(given: Many) -> list[str]:
    return " ".join(given or ()).replace(",", " ").split()
