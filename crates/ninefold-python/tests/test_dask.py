import subprocess
import sys

import ninefold
import pandas
import pytest
from cases import BY_NAME, ROOT

NAMES = ["expert", "hard", "clash", "hexadecimal", "too-short"]


@pytest.mark.parametrize("suffix", ["csv", "parquet"])
def test_the_example_dedupes_and_labels_a_data_set_on_two_workers(tmp_path, suffix):
    cases = [BY_NAME[name] for name in NAMES]
    twins = ninefold.shuffle_many([case.puzzle for case in cases[:3]], seed=1, count=2)
    parts = [{"name": [it.name], "puzzle": [it.puzzle], "reply": [it.answer]} for it in cases]
    parts += [{"name": "twin", "puzzle": twins[start::2], "reply": "none"} for start in (0, 1)]
    for number, part in enumerate(parts):
        getattr(pandas.DataFrame(part), f"to_{suffix}")(
            tmp_path / f"{number}.{suffix}", index=False
        )

    example = [sys.executable, ROOT / "examples/dask_label.py", "--workers=2", "--answers=reply"]
    arguments = [tmp_path / f"*.{suffix}", tmp_path / "labelled"]
    assert "on 2 workers" in subprocess.check_output(example + arguments, text=True, timeout=300)

    labelled = pandas.read_parquet(tmp_path / "labelled").astype(object)
    found = labelled.where(labelled.notna(), None)[
        ["name", "verdict", "solution", "rating", "grade"]
    ]
    grades = {"unique": "right", "unsolvable": "unsolvable", "invalid": "invalid"}
    assert sorted(found.to_numpy().tolist()) == sorted(
        [
            it.name,
            it.verdict,
            it.rating and it.answer,
            it.rating and float(it.rating),
            grades[it.verdict],
        ]
        for it in cases
    )
