"""Made-up languages for paper: longer than English, and with none of its letters."""

import re
from gettext import NullTranslations
from itertools import cycle, islice
from math import ceil

from printables.language import Language

ALPHABETS = {
    "ru": "абцдефгхижклмнопщрстувшюыз",
    "ar": "ابثدعفغهيجكلمنوحقرستصضشخطز",
    "zh": "的一是不了人我在有他这中大来上国个到说们为子和你地出",
}
LENGTHENED = 1.4


class _Catalogue(NullTranslations):
    def __init__(self, code):
        super().__init__()
        self.code = code

    def gettext(self, message):
        text = re.sub(r"\{\w+\}|[A-Za-z']+", self._word, message)
        if self.code == "zh":
            text = text.replace(" ", "").replace(",", "，").replace(".", "。")
        return text

    def ngettext(self, one, many, count):
        return self.gettext(many)

    def _word(self, match):
        if match[0].startswith("{"):
            return match[0]
        letters = [ALPHABETS[self.code][ord(each) % 26] for each in match[0].lower()]
        # A Chinese character is as wide as two letters, and says more.
        length = ceil(len(letters) * (0.4 if self.code == "zh" else LENGTHENED))
        return "".join(islice(cycle(letters), length))


def pseudo_language(code):
    return Language(code, _Catalogue(code))
