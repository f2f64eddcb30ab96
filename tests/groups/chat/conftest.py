import pytest

from tests.support.chats import ChattingGroup


@pytest.fixture
def local(make_local, mock_server):
    return make_local(chat_hosts=mock_server.url)


@pytest.fixture
def room(local, mock_server):
    """Made at noon on Monday, 4 January 2027."""
    return ChattingGroup(local, mock_server)
