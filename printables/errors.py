from printables.language import current


class PrintError(ValueError):
    """Something cannot be printed as asked. The message is for the person who asked.

    It is translated when it is shown, since the paper's language may not be the reader's.
    """

    def __init__(self, *args: object, **names: object) -> None:
        super().__init__(*args)
        self.names = names

    def __str__(self) -> str:
        language, english = current(), super().__str__()
        message = language.catalogue.gettext(english) if english else ""
        return message.format_map(language.written(self.names)) if self.names else message
