import pytest

pytest.register_assert_rewrite("headless", "service", "venue_fixtures")

from daemon_fixtures import boot, daemon, folder, make  # noqa: E402,F401
from service import Service  # noqa: E402
from venue_fixtures import broker, cabinet, make_broker  # noqa: E402,F401


@pytest.fixture
def make_service(folder, make):  # noqa: F811
    """Makes services that are not yet started. Each must stop cleanly, before the daemons."""
    services = []

    def make_one(*arguments, **options):
        services.append(Service(folder / f"net{len(services)}", *arguments, **options))
        return services[-1]

    yield make_one
    processes = [service.process for service in services if service.process]
    try:
        for service in services:
            service.stop()
    finally:
        for process in processes:
            process.kill()


@pytest.fixture
def serve(make_service):
    """serve(daemon, config), or serve() for a hub."""
    return lambda *arguments, **options: make_service(*arguments, **options).start()
