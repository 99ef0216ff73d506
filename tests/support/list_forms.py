"""Sending the word list forms as a browser without JavaScript would."""

import re
from html.parser import HTMLParser

WORDS = [f"{first}{second}" for first in ("sun", "sea", "air", "ice", "fog") for second in "abcde"]
AWKWARD = ["<b>&", "=1+1", '"; DROP']


class Page(HTMLParser):
    """A response's form fields, and the words that it shows."""

    def __init__(self, response):
        super().__init__()
        self.status, self.html = response.status_code, response.text
        self.fields, self.words, self._tag, self._name, self._in_grid = {}, [], None, None, False
        self.feed(self.html)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self._tag, self._name = tag, attributes.get("name", self._name)
        if tag in ("input", "textarea") and "name" in attributes and self._name != "file":
            self.fields[self._name] = attributes.get("value", "")
        elif tag == "option" and ("selected" in attributes or self._name not in self.fields):
            self.fields[self._name] = attributes["value"]
        elif tag == "ul":
            self._in_grid = "word-grid" in attributes.get("class", "")

    def handle_endtag(self, tag):
        self._tag = None

    def handle_data(self, data):
        if self._tag == "textarea":
            self.fields[self._name] = data.removeprefix("\r\n")
        elif self._tag == "li" and self._in_grid:
            self.words.append(data)


def send(client, path, page, **fields):
    data = page.fields | fields
    response = client.post(path, data=data, content_type="multipart/form-data")
    # The test client spools a large body to a file and leaves it open.
    response.request.environ["wsgi.input"].close()
    return response


def review(client, **fields):
    return Page(send(client, "/lists/new", Page(client.get("/lists/new")), **fields))


def add_list(client, words=WORDS, title="Weather"):
    """Returns the list's token and its edit page's path."""
    saved = send(client, "/lists", review(client, text="\n".join(words)), title=title)
    assert saved.status_code == 303, saved.text
    edit_path = saved.location.partition("?")[0]
    return re.search(r"list=(\w+)", client.get(edit_path).text)[1], edit_path
