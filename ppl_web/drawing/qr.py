"""A QR code for the projector."""

import segno
from markupsafe import Markup

_LONGEST_TUNED = 200
"""Any mask makes a valid code. Trying all eight for the clearest is most of the work."""


def qr_code(address: str, description: str) -> Markup | None:
    """Black on white in either theme, which every camera reads. None if the address is too long."""
    mask = None if len(address) <= _LONGEST_TUNED else 0
    try:
        code = segno.make(address, micro=False, mask=mask)
    except segno.DataOverflowError:
        return None
    svg = code.svg_inline(light="#fff", svgclass=None, lineclass=None, omitsize=True)
    return Markup('<div class="qr" role="img" aria-label="{}">{}</div>').format(
        description, Markup(svg)
    )
