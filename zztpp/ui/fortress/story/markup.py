"""Building a web page as a tree of elements, so that text can never be taken for markup."""

from __future__ import annotations

import base64
import io
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from PIL import Image

Content = str | Element | None | Iterable["Content"]


def tag(name: str, /, *contents: Content, **attributes: object) -> Element:
    """Make an element. In an attribute's name, "_" stands for "-", and one at the end is dropped."""
    named = {key.rstrip("_").replace("_", "-"): str(value) for key, value in attributes.items()}
    element = Element(name, named)
    _append(element, contents)
    return element


def _append(parent: Element, content: Content) -> None:
    if isinstance(content, Element):
        parent.append(content)
    elif not isinstance(content, str):
        for part in content or ():
            _append(parent, part)
    elif len(parent):
        parent[-1].tail = (parent[-1].tail or "") + content
    else:
        parent.text = (parent.text or "") + content


def embedded(image: Image.Image) -> str:
    """Return an address that holds the picture itself."""
    stream = io.BytesIO()
    image.save(stream, "PNG")
    return f"data:image/png;base64,{base64.b64encode(stream.getvalue()).decode()}"
