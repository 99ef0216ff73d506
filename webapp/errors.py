class InputError(ValueError):
    """Outside input that we refuse. The message is one line, for the person who gave it."""


def how_to_install(extra: str) -> str:
    """Plain pip would put the extra in another environment than the command's own."""
    source = f'".[{extra}]"'
    return (
        f"In the project's folder, run pipx install --force {source}, "
        f"or uv tool install --force {source}; "
        f"after scripts/run, it is .venv/bin/pip install --editable {source}."
    )
