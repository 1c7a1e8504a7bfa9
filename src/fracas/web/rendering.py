"""The templates. All that they print is escaped, unless it is already markup."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from fracas.core.phrases import counted
from fracas.draw.painter import SHAPES, colour_of
from fracas.web.phrases import percent, working

TEMPLATES = Environment(
    loader=PackageLoader("fracas.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.globals |= {"shapes": SHAPES, "colour_of": colour_of, "counted": counted}
TEMPLATES.globals |= {"percent": percent, "working": working}


def render(template: str, **context: object) -> Markup:
    return Markup(TEMPLATES.get_template(template).render(context))
