"""Fixtures for the tests of the images."""
import pytest

from disk import Disk
from images import image_of
from owner import give_key


@pytest.fixture
def image():
    return image_of("pc")


@pytest.fixture
def disk(image, tmp_path):
    yield Disk(image, tmp_path / "disk.img")
    for path in tmp_path.glob("disk.*"):
        path.unlink()


@pytest.fixture
def key(disk, tmp_path):
    return give_key(disk, tmp_path / "key")
