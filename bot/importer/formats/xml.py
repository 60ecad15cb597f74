"""XML, within the limits."""

import re
from html.entities import html5
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from bot.importer import limits
from bot.importer.results import Unusable
from bot.ui.phrase import say

# Programs that write XML by hand leave HTML's entities in it.
_OF_HTML = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?!(?:amp|lt|gt|quot|apos);)(\w{2,30};)", re.DOTALL)


def local_name(name: object) -> str:
    """A tag's or an attribute's, without its namespace."""
    return str(name).rpartition("}")[2]


def tree_of(text: str) -> Element:
    limits.Budget().weighed(text.encode(errors="replace"))
    try:
        root = fromstring(_OF_HTML.sub(lambda found: html5.get(found[1], found[0]), text.lstrip()))
    except ParseError as error:
        line = error.position[0] + text[: -len(text.lstrip())].count("\n")
        raise Unusable(say("reading-broken-xml", line=str(line))) from None
    except DefusedXmlException:
        raise Unusable(say("reading-xml-entities")) from None
    layer, depth = [root], 1
    while layer := [child for each in layer for child in each]:
        limits.check_depth(depth := depth + 1)
    return root
