"""Reading a page's HTML: its words, attributes, links and forms."""

import re
from dataclasses import dataclass, field
from html import unescape
from html.parser import HTMLParser

KEEPS_ITS_WHITESPACE = re.compile(r"(<textarea\b.*?</textarea>|<pre\b.*?</pre>)", re.DOTALL)
BLOCKS = (
    "article|aside|dd|details|div|dl|dt|fieldset|footer|form|h[1-6]|header|legend|li|main|nav|ol|option|p|section"
    "|summary|table|tbody|td|th|thead|tr|ul"
)
SPACED_BLOCK_TAG = re.compile(rf" ?(</?(?:{BLOCKS})\b[^>]*>) ?")
# These may wrap part of a sentence, as in "<bdi>Vega</bdi>: Seize by Force". Any other tag parts two words.
TAG_WITHIN_A_SENTENCE = re.compile(r"</?(?:bdi|b|a)\b[^>]*>")


def collapse_whitespace(html):
    """The HTML without the whitespace that a browser ignores, so that a template's indentation fails no test."""
    pieces = []
    for piece in KEEPS_ITS_WHITESPACE.split(html):
        if not KEEPS_ITS_WHITESPACE.match(piece):
            piece = re.sub(r"[ \t\r\n]+", " ", piece)
            piece = SPACED_BLOCK_TAG.sub(r"\1", piece)
        pieces.append(piece)
    return "".join(pieces)


def words(response):
    """What a page says, without its tags."""
    text = TAG_WITHIN_A_SENTENCE.sub("", response.text)
    text = re.sub(r"<[^>]+>", " ", text)
    return " ".join(unescape(text).split())


def attribute(response, name):
    """The first value of an attribute. `name` is a pattern, so it may take in what precedes: 'id="seen" value'."""
    return unescape(re.search(rf'{name}="([^"]*)"', response.text)[1])


def unfolded_address(html):
    """That of a sheet or the cast page with every form and list drawn that has only a link in `html`. Or else ""."""
    links = [unescape(link) for link in re.findall(r'<a class="[^"]*\bopens"[^>]*\shref="([^"#]*)', html)]
    asked = [link.rpartition("open=")[2] for link in links[1:]]
    return "&open=".join([*links[:1], *asked])


def settled(content):
    """A page's bytes without what differs at every visit: CSRF tokens, cursors and submission keys."""
    content = re.sub(rb"\b([0-9a-zA-Z]{64}|[0-9a-f]{24,40})\b", b"", content)
    return re.sub(rb'(?<=name="token" value=")[^"]*', b"", content)


@dataclass
class Form:
    """`values` is what a browser would send if nobody touched the form. `names` has unticked boxes too."""

    id: str | None
    action: str
    values: dict = field(default_factory=dict)
    names: set = field(default_factory=set)


@dataclass
class Button:
    attributes: dict
    form: Form | None
    text: str = ""

    @property
    def words(self):
        return " ".join(self.text.split())


class Controls(HTMLParser):
    """A page's `links`, `forms` and `buttons`."""

    def __init__(self, response):
        super().__init__()
        self.links = []
        self.forms = []
        self.buttons = []
        # What the parser is inside of at the moment.
        self._form = self._button = self._select = self._textarea = None
        self.feed(response.content.decode())
        forms_by_id = {form.id: form for form in self.forms}
        for button in self.buttons:
            if "form" in button.attributes:
                button.form = forms_by_id[button.attributes["form"]]

    def form_with(self, name):
        """The first form that has a field of this name."""
        return next(form for form in self.forms if name in form.names)

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if tag == "a":
            self.links.append(attributes["href"])
        elif tag == "form":
            self._form = Form(id=attributes.get("id"), action=attributes.get("action") or "")
            self.forms.append(self._form)
        elif tag == "button":
            self._button = Button(attributes, self._form)
            self.buttons.append(self._button)
        elif tag == "option" and self._select:
            if "selected" in attributes or self._select not in self._form.values:
                self._form.values[self._select] = [attributes["value"]]
        elif tag in ("input", "select", "textarea") and self._form and "name" in attributes:
            self._add_field(tag, attributes)

    def _add_field(self, tag, attributes):
        name = attributes["name"]
        values = self._form.values
        self._form.names.add(name)
        if tag == "select":
            self._select = name
        elif tag == "textarea":
            self._textarea = name
            values[name] = [""]
        elif attributes.get("type") in ("checkbox", "radio"):
            if "checked" in attributes:
                values.setdefault(name, []).append(attributes.get("value", "on"))
        elif attributes.get("type") != "file":
            values.setdefault(name, []).append(attributes.get("value", ""))

    def handle_data(self, data):
        if self._textarea:
            # A browser drops the line break that follows <textarea>, and sends the others as CRLF.
            self._form.values[self._textarea][0] += re.sub("\r?\n", "\r\n", data.removeprefix("\n"))
        elif self._button:
            self._button.text += data

    def handle_endtag(self, tag):
        if tag == "form":
            self._form = None
        elif tag == "button":
            self._button = None
        elif tag == "select":
            self._select = None
        elif tag == "textarea":
            self._textarea = None
