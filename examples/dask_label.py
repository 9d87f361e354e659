"""Solves and rates a partitioned data set of puzzles on a Dask cluster.

    python dask_label.py 'puzzles/*.csv' labelled/
    python dask_label.py puzzles.parquet labelled/ --scheduler tcp://HOST:8786

It needs dask[dataframe,distributed], and ninefold on every worker. The output is Parquet with four
more columns. A malformed puzzle gets the verdict "invalid", and one that takes too long "timeout".
"""

from __future__ import annotations

import argparse
import contextlib
from typing import Any

import dask.dataframe
import ninefold
import pandas
from distributed import Client, LocalCluster

LABELS = {"solution": "string", "verdict": "string", "rating": "float64", "level": "string"}


def label_one(puzzle: str, timeout: float) -> dict[str, Any]:
    try:
        rated = ninefold.rate(puzzle, timeout=timeout)
    except ValueError:
        return {"verdict": "invalid"}
    except TimeoutError:
        return {"verdict": "timeout"}
    return {"verdict": rated.verdict.value, "rating": rated.rating, "level": rated.level}


def label(partition: pandas.DataFrame, column: str, timeout: float) -> pandas.DataFrame:
    puzzles = partition[column].fillna("").reset_index(drop=True)
    rows = [label_one(puzzle, timeout) for puzzle in puzzles]
    labels = pandas.DataFrame(rows, columns=list(LABELS))
    solvable = puzzles[labels["verdict"].isin(["unique", "multiple"])]
    # Dask already keeps every core busy.
    labels["solution"] = ninefold.solve_many(solvable, threads=1)
    return partition.assign(**{name: labels.astype(LABELS)[name].array for name in LABELS})


def label_files(source: str, destination: str, column: str, timeout: float) -> None:
    frames: Any = dask.dataframe
    if source.endswith(".csv"):
        # Read as a number, a puzzle with 0 for its blanks would lose digits.
        puzzles = frames.read_csv(source, dtype={column: "string"})
    else:
        puzzles = frames.read_parquet(source)
    empty = label(puzzles.head(0), column, timeout)
    puzzles.map_partitions(label, column, timeout, meta=empty).to_parquet(
        destination, write_index=False
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Solves and rates a data set of puzzles.")
    parser.add_argument("source", help="Parquet, or CSV files such as 'puzzles/*.csv'")
    parser.add_argument("destination", help="a folder for the Parquet files")
    parser.add_argument("--column", default="puzzle")
    parser.add_argument("--timeout", type=float, default=10, help="seconds to rate one puzzle")
    parser.add_argument("--scheduler", help="the address of a cluster (default: this machine)")
    parser.add_argument("--workers", type=int, help="the number of processes on this machine")
    options = parser.parse_args()

    with contextlib.ExitStack() as stack:
        cluster = options.scheduler or stack.enter_context(
            LocalCluster(
                n_workers=options.workers,
                threads_per_worker=1,
                host="127.0.0.1",
                dashboard_address=None,
                scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
            )
        )
        client = stack.enter_context(Client(cluster))
        label_files(options.source, options.destination, options.column, options.timeout)
        print(f"Labelled on {len(client.nthreads())} workers: {options.destination}")


if __name__ == "__main__":
    main()
