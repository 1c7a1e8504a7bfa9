import re

import pytest
from support.programs import PROJECT

PAGE = (PROJECT / "docs/simulating.md").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_python_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for example in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL):
        exec(example, names)
    assert names["results"].games == 200
    assert names["game"].result is not None
    assert all(f"`{key}`" in PAGE for key in names["results"].to_dict())
