from contextlib import closing

import pytest
from support.web import lobby_in


@pytest.fixture
def lobby(tmp_path):
    lobby = lobby_in(tmp_path)
    with closing(lobby.store):
        yield lobby
