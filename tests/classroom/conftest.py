import pytest

from tests.classroom.support import School


@pytest.fixture
def school(make_client):
    return School(make_client())
