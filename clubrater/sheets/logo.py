"""The club's logo, made small enough to live in the club file."""

import io
from pathlib import Path

from PIL import Image, ImageOps

from clubrater.model.errors import ClubError
from clubrater.model.words import msg

_MOST_PIXELS = 50_000_000
_SIDE = 600  # pixels: more than a printer shows at the size of a logo


def read_logo(path: Path) -> bytes:
    """Return the picture as a PNG."""
    too_large = ClubError(
        msg("{file} has more than {most} megapixels.", file=path.name, most=_MOST_PIXELS // 10**6)
    )
    try:
        with Image.open(path, formats=("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")) as image:
            if image.width * image.height > _MOST_PIXELS:
                raise too_large
            logo = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError) as error:
        raise ClubError(
            msg("{file} cannot be read as a picture. Use a PNG or a JPEG.", file=path.name)
        ) from error
    logo.thumbnail((_SIDE, _SIDE))
    logo.info.clear()
    png = io.BytesIO()
    logo.save(png, "PNG")
    return png.getvalue()
