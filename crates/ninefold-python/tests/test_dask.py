import subprocess
import sys

import pandas
import pytest
from cases import BY_NAME, ROOT

NAMES = ["zeros-for-blanks", "hard", "clash", "hexadecimal", "too-short", "expert"]


@pytest.mark.parametrize("suffix", ["csv", "parquet"])
def test_the_example_labels_a_data_set_on_two_workers(tmp_path, suffix):
    cases = [BY_NAME[name] for name in NAMES]
    for part, case in enumerate(cases):
        frame = pandas.DataFrame({"name": case.name, "puzzle": [case.puzzle] * 2})
        getattr(frame, f"to_{suffix}")(tmp_path / f"{part}.{suffix}", index=False)

    example = [sys.executable, ROOT / "examples/dask_label.py", "--workers=2"]
    arguments = [tmp_path / f"*.{suffix}", tmp_path / "labelled"]
    assert "on 2 workers" in subprocess.check_output(example + arguments, text=True, timeout=300)

    labelled = pandas.read_parquet(tmp_path / "labelled").astype(object)
    found = labelled.where(labelled.notna(), None)[["name", "verdict", "solution", "rating"]]
    assert found.to_numpy().tolist() == [
        [case.name, case.verdict, case.rating and case.answer, case.rating and float(case.rating)]
        for case in cases
        for _ in range(2)
    ]
