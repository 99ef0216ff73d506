class PrintError(ValueError):
    """Something cannot be printed as asked. The message is for the person who asked."""
