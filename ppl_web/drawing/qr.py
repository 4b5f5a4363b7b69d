"""A QR code for the projector."""

import segno
from markupsafe import Markup


def qr_code(address: str, description: str) -> Markup | None:
    """Black on white in either theme, which every camera reads. None if the address is too long."""
    try:
        code = segno.make(address, micro=False)
    except segno.DataOverflowError:
        return None
    svg = code.svg_inline(light="#fff", svgclass=None, lineclass=None, omitsize=True)
    return Markup('<div class="qr" role="img" aria-label="{}">{}</div>').format(
        description, Markup(svg)
    )
