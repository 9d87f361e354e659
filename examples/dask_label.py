"""Removes equivalents from a partitioned data set on a Dask cluster, and labels the rest.

    python dask_label.py 'puzzles/*.csv' labelled/
    python dask_label.py puzzles.parquet labelled/ --answers reply --scheduler tcp://HOST:8786

It needs dask[dataframe,distributed], and ninefold on every worker. The output is Parquet with the
columns of `rate_many`, a solution, and with --answers a grade and its share. A malformed puzzle
gets the verdict "invalid", and one that takes too long "timeout". Rows change their order.
"""

from __future__ import annotations

import argparse
import contextlib
from typing import Any

import dask.dataframe
import ninefold
import pandas
from distributed import Client, LocalCluster

# Dask already keeps every core busy.
EACH: dict[str, Any] = {"errors": "mark", "threads": 1}


def with_forms(
    partition: pandas.DataFrame, column: str, partition_info: Any = None
) -> pandas.DataFrame:
    """Adds each row's canonical form, and a number that orders the rows of all partitions."""
    first = (partition_info or {"number": 0})["number"] << 32
    forms = ninefold.canonical_many(partition[column], **EACH)
    return partition.assign(canonical=forms.array, place=range(first, first + len(partition)))


def firsts(partition: pandas.DataFrame) -> pandas.DataFrame:
    """The earliest row of each form. Rows without one, such as those of a 16x16, all stay."""
    rows = partition.sort_values("place")
    return rows[rows["canonical"].isna() | ~rows["canonical"].duplicated()].drop(columns="place")


def label(partition: pandas.DataFrame, options: argparse.Namespace) -> pandas.DataFrame:
    puzzles, each = partition[options.column], {**EACH, "timeout": options.timeout}
    labels = ninefold.rate_many(puzzles, **each)
    labels["solution"] = ninefold.solve_many(puzzles, **each).array
    if options.answers:
        grades = ninefold.grade_many(puzzles, partition[options.answers], **each)
        labels = labels.assign(grade=grades["grade"].array, share=grades["share"].array)
    return partition.assign(**{name: labels[name].array for name in labels})


def label_files(options: argparse.Namespace) -> None:
    frames: Any = dask.dataframe
    if options.source.endswith(".csv"):
        # Read as a number, a puzzle with 0 for its blanks would lose digits.
        texts = dict.fromkeys(filter(None, [options.column, options.answers]), "string")
        rows = frames.read_csv(options.source, dtype=texts)
    else:
        rows = frames.read_parquet(options.source)
    empty = with_forms(rows.head(0), options.column)
    # Equivalent puzzles meet in one partition.
    rows = rows.map_partitions(with_forms, options.column, meta=empty).shuffle("canonical")
    rows = rows.map_partitions(firsts, meta=firsts(empty))
    rows = rows.map_partitions(label, options, meta=label(firsts(empty), options))
    rows.to_parquet(options.destination, write_index=False)


def main() -> None:
    parser = argparse.ArgumentParser(description="Deduplicates, rates, solves and grades puzzles.")
    parser.add_argument("source", help="Parquet, or CSV files such as 'puzzles/*.csv'")
    parser.add_argument("destination", help="a folder for the Parquet files")
    parser.add_argument("--column", default="puzzle")
    parser.add_argument("--answers", help="a column of answers to grade")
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
        label_files(options)
        print(f"Labelled on {len(client.nthreads())} workers: {options.destination}")


if __name__ == "__main__":
    main()
