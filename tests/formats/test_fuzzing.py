"""The first few inputs of `make fuzz`. A trial raises unless it gets a result or a clear error."""

import pytest
from support import mutating
from support.readers import READERS, Trial

INPUTS = 20


@pytest.mark.slow
@pytest.mark.parametrize("reader", READERS)
def test_damaged_input_gives_a_result_or_a_clear_error(data_folder, monkeypatch, reader):
    monkeypatch.setattr(mutating, "SWOLLEN", 0)
    trial = Trial(data_folder)
    accepted = [trial.run(reader, seed) for seed in range(INPUTS)]
    assert any(accepted), "the damage never lets an input reach the later checks"
