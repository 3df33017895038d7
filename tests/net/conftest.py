import pytest

pytest.register_assert_rewrite("headless", "service", "venue_fixtures")

from daemon_fixtures import boot, daemon, folder, make, maker_of  # noqa: E402,F401
from service import Service  # noqa: E402
from venue_fixtures import broker, cabinet, make_broker  # noqa: E402,F401


@pytest.fixture
def make_service(folder, make):  # noqa: F811
    """Makes services that are not yet started. They stop before the daemons."""
    yield from maker_of(Service, folder, "net")


@pytest.fixture
def serve(make_service):
    """serve(daemon, config), or serve() for a hub."""
    return lambda *arguments, **options: make_service(*arguments, **options).start()
