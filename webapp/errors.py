class InputError(ValueError):
    """Outside input that we refuse. The message is one line, for the person who gave it."""
