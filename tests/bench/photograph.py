"""A stand-in for a phone's photograph: 12 megapixels, with detail at every scale."""
import io
import random

from PIL import Image

SIZE = 4032, 3024


def photograph(seed):
    """The bytes of a JPEG."""
    dice = random.Random(seed)
    picture = Image.new("RGB", SIZE)
    for width, share in (8, 1), (64, 0.4), (512, 0.25), (2016, 0.12):
        size = width, width * 3 // 4
        noise = Image.frombytes("RGB", size, dice.randbytes(size[0] * size[1] * 3))
        picture = Image.blend(picture, noise.resize(SIZE, Image.Resampling.BILINEAR), share)
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=90)
    return file.getvalue()
