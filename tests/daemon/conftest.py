import pytest

pytest.register_assert_rewrite("headless")

from daemon_fixtures import boot, daemon, folder, make  # noqa: E402,F401
