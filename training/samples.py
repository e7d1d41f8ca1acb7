"""Batches of samples, from the two tables that `src/engine/training/encoding.rs` writes."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

CODES = 32
DIRECTIONS = 4
CONTEXT = 4

POSITION = np.dtype(
    [
        ("cells", "<f4"),
        ("lines", "<f4"),
        ("role", "<f4"),
        ("expected", "<f4"),
        ("policy_weight", "<f4"),
        ("context", "<f4", CONTEXT),
    ]
)
CELL_BYTES = 16


class Batch(NamedTuple):
    """The cells of all positions are in one list, and so are the lines."""

    # For each position.
    role: Tensor
    context: Tensor
    expected: Tensor
    policy_weight: Tensor
    # For each line.
    position_of_line: Tensor
    # For each cell. A pair is an index into an embedding's table, and there is one for each direction.
    position_of_cell: Tensor
    pairs: list[Tensor]
    lines: list[Tensor]
    offsets: list[Tensor]
    is_candidate: Tensor
    is_best: Tensor

    def of_varying_length(self) -> list[Tensor]:
        lists = [*self.pairs, *self.lines, *self.offsets]
        return [
            self.position_of_line,
            self.position_of_cell,
            self.is_candidate,
            self.is_best,
            *lists,
        ]


def starts(counts: NDArray[np.int64]) -> NDArray[np.int64]:
    return np.cumsum(counts) - counts


class Samples:
    def __init__(self, positions: Path, cells: Path) -> None:
        self.positions = np.fromfile(positions, POSITION)
        self.cells = np.memmap(cells, f"V{CELL_BYTES}", "r")
        self.cell_counts = self.positions["cells"].astype(np.int64)
        self.first_cells = starts(self.cell_counts)

    def __len__(self) -> int:
        return len(self.positions)

    def batch(self, indices: NDArray[np.int64]) -> Batch:
        positions, counts = self.positions[indices], self.cell_counts[indices]
        line_counts = positions["lines"].astype(np.int64)
        role = positions["role"].astype(np.int32)
        owners = np.repeat(np.arange(len(indices)), counts)
        rows = self.cells.take(np.arange(len(owners)) + (self.first_cells[indices] - starts(counts))[owners])
        columns = rows.view(np.uint8).reshape(-1, CELL_BYTES).T.astype(np.int32, order="C")
        own, other, lines, rest = columns.reshape(4, DIRECTIONS, -1)
        last, before, is_candidate, is_best = torch.tensor(rest)
        return Batch(
            role=torch.tensor(role),
            context=torch.tensor(positions["context"].copy()),
            expected=torch.tensor(positions["expected"].copy()),
            policy_weight=torch.tensor(positions["policy_weight"].copy()),
            position_of_line=torch.tensor(np.repeat(np.arange(len(indices)), line_counts)),
            position_of_cell=torch.tensor(owners),
            pairs=[torch.from_numpy(pairs) for pairs in (role[owners] * CODES + own) * CODES + other],
            lines=[torch.from_numpy(line) for line in starts(line_counts).astype(np.int32)[owners] + lines],
            offsets=[last.clone(), before.clone()],
            is_candidate=is_candidate.float(),
            is_best=is_best.float(),
        )
