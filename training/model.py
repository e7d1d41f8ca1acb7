"""The network in floats. `src/engine/network/` is the same one in integers, and explains it.

Training is quantisation-aware: each step sees the weights rounded to bytes, as the file will have them.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from samples import CODES, CONTEXT, Batch

HEADER = b"tic-tac-toe network 2\n"
WEIGHT_UNIT = 64
ZERO_BYTE = 128
MAX_WEIGHT = 127 / WEIGHT_UNIT
MAX_FEATURE = 255 / WEIGHT_UNIT
MAX_RECEIVE = 63 / WEIGHT_UNIT

HALF = 16
LANES = 2 * HALF
CELL_BLOCKS = 2
HIDDEN = 64
OFFSETS = 21
# For each role, that of the opponent. Only in renju do they differ.
OPPONENT_ROLE = [0, 1, 3, 2, 4, 5]
ROLES = len(OPPONENT_ROLE)
# The patterns below this code are dead, or have no other mark in their windows.
FIRST_LIVE_CODE = 9

SUM_SCALE = 1 / 8
QUERY_SCALE = 1 / 4
# What is particular to a role or to a pair has fewer samples behind it, and so is learnt more slowly.
DETAIL_SCALE = 0.3


def rounded(weights: Tensor) -> Tensor:
    """The gradient passes straight through the rounding."""
    clipped = weights.clamp(-MAX_WEIGHT, MAX_WEIGHT)
    return clipped + ((clipped * WEIGHT_UNIT).round() / WEIGHT_UNIT - clipped).detach()


def add_up(rows: Tensor, groups: Tensor, count: int) -> Tensor:
    return rows.new_zeros(count, *rows.shape[1:]).index_add(0, groups, rows)


class Embedding(nn.Module):
    """Half a block for each role and each pair of patterns, as one side sees them."""

    def __init__(self, spread: float, mean: float = 0.0) -> None:
        super().__init__()
        self.shared = nn.Parameter(torch.randn(2, 1, CODES, HALF) * spread + mean / 2)
        self.by_role = nn.Parameter(torch.zeros(2, ROLES, CODES, HALF))
        self.by_pair = nn.Parameter(torch.zeros(CODES, CODES, HALF))

    def fields(self) -> list[Tensor]:
        own, other = self.shared + DETAIL_SCALE * self.by_role
        return [own, other, DETAIL_SCALE * self.by_pair]

    def set_fields(self, own: Tensor, other: Tensor, pair: Tensor) -> None:
        """What the roles have in common becomes the shared part."""
        both = torch.stack([own, other])
        self.shared.data = both.mean(1, keepdim=True)
        self.by_role.data = (both - self.shared.data) / DETAIL_SCALE
        self.by_pair.data = pair / DETAIL_SCALE

    def table(self) -> Tensor:
        own, other, pair = map(rounded, self.fields())
        return own[:, :, None] + other[:, None] + pair

    def both_views(self) -> Tensor:
        """A block for each of the mover's roles and pairs: its own view, and then its opponent's."""
        table = self.table()
        return torch.cat([table, table[OPPONENT_ROLE].transpose(1, 2)], -1).flatten(0, 2)


class Tables(NamedTuple):
    features: list[Tensor]
    send: Tensor
    receive: Tensor


class Losses(NamedTuple):
    """For each position: the value's Kullback-Leibler divergence in nats, and the policy's cross-entropy in bits."""

    value: Tensor
    policy: Tensor


class Model(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.features = nn.ModuleList(Embedding(0.15) for _ in range(CELL_BLOCKS))
        self.send = Embedding(0.15, mean=0.3)
        self.receive = nn.ModuleList(Embedding(0.05) for _ in range(2))
        self.line_threshold = nn.Parameter(torch.full([HALF], 0.5))
        self.hidden = nn.Linear((CELL_BLOCKS + 1) * LANES + CONTEXT, HIDDEN, bias=False)
        self.hidden_bias = nn.Parameter(torch.zeros(ROLES, HIDDEN))
        self.value_hidden = nn.Linear(HIDDEN, LANES)
        self.value = nn.Linear(LANES, 1, bias=False)
        self.query = nn.Linear(HIDDEN, (CELL_BLOCKS + 1) * LANES)
        self.offset_bias = nn.Parameter(torch.zeros(2, OFFSETS))
        # Most patterns are dead or nearly so, and the features start silent on those.
        for embedding in self.features:
            embedding.shared.data[:, :, :FIRST_LIVE_CODE] = -0.01
        self.query.bias.data[-LANES:] = 1.0

    def embeddings(self) -> list[Embedding]:
        return [module for module in self.modules() if isinstance(module, Embedding)]

    def layers(self) -> list[Tensor]:
        """The weights that follow the embeddings and the threshold in the file."""
        return [
            *(self.hidden.weight, self.hidden_bias),
            *(self.value_hidden.weight, self.value_hidden.bias, self.value.weight),
            *(self.query.weight, self.query.bias, self.offset_bias),
        ]

    def fields(self) -> list[Tensor]:
        """In the order of `Weights` in weights.rs."""
        embedded = [field for embedding in self.embeddings() for field in embedding.fields()]
        return [*embedded, self.line_threshold.abs(), *self.layers()]

    def file(self) -> bytes:
        """The contents of `weights.bin`."""
        weights = rounded(torch.cat([field.flatten() for field in self.fields()]))
        return HEADER + bytes((weights * WEIGHT_UNIT + ZERO_BYTE).round().byte().tolist())

    def load(self, file: bytes) -> None:
        """Takes on the weights of a `weights.bin`."""
        fields = self.fields()
        sizes = [field.numel() for field in fields]
        if not file.startswith(HEADER) or len(file) != len(HEADER) + sum(sizes):
            raise ValueError("The weights do not have this model's layout. Train with --from-scratch.")
        weights = (torch.tensor(list(file[len(HEADER) :])) - ZERO_BYTE) / WEIGHT_UNIT
        parts = (part.view_as(field) for part, field in zip(weights.split(sizes), fields, strict=True))
        for embedding in self.embeddings():
            embedding.set_fields(next(parts), next(parts), next(parts))
        for layer, part in zip([self.line_threshold, *self.layers()], parts, strict=True):
            layer.data = part.clone()

    def tables(self) -> Tables:
        receive = torch.cat([embedding.table() for embedding in self.receive], -1).flatten(0, 2)
        return Tables(
            [embedding.both_views() for embedding in self.features],
            self.send.both_views().clamp(-MAX_WEIGHT, MAX_WEIGHT),
            receive.clamp(-MAX_RECEIVE, MAX_RECEIVE),
        )

    def forward(self, tables: Tables, batch: Batch) -> Losses:
        count, owners = len(batch.role), batch.position_of_cell
        directions = list(zip(batch.pairs, batch.lines, strict=True))

        cells = [self.embed(table, batch) for table in tables.features]
        lines = cells[0].new_zeros(batch.position_of_line.shape[0], LANES)
        for pairs, line in directions:
            lines = lines.index_add(0, line, cells[0] * tables.send[pairs])
        lines = lines.clamp(-MAX_FEATURE, MAX_FEATURE)
        above_threshold = (lines - rounded(self.line_threshold.abs()).repeat(2)).relu()

        sums = [add_up(block, owners, count) for block in cells]
        sums.append(add_up(above_threshold, batch.position_of_line, count))
        inputs = torch.cat([*(block * SUM_SCALE for block in sums), batch.context], 1)
        hidden = (dense(self.hidden, inputs) + rounded(self.hidden_bias)[batch.role]).relu()
        value = dense(self.value, dense(self.value_hidden, hidden).relu())[:, 0]

        received = sum(
            (lines[line] * tables.receive[pairs] for pairs, line in directions),
            cells[0],
        ).relu()
        queries = (dense(self.query, hidden) * QUERY_SCALE).split(LANES, 1)
        products = [query[owners] * block for query, block in zip(queries, [*cells, received], strict=True)]
        biases = [row[offsets] for row, offsets in zip(rounded(self.offset_bias), batch.offsets, strict=True)]
        logits = sum(biases, sum(products[1:], products[0]).sum(1))
        return Losses(value_loss(value, batch.expected), policy_loss(logits, batch))

    @staticmethod
    def embed(table: Tensor, batch: Batch) -> Tensor:
        first, *others = (table[pairs] for pairs in batch.pairs)
        return sum(others, first).clamp(0, MAX_FEATURE)


def dense(layer: nn.Linear, inputs: Tensor) -> Tensor:
    return functional.linear(
        inputs,
        rounded(layer.weight),
        None if layer.bias is None else rounded(layer.bias),
    )


def value_loss(log_odds: Tensor, expected: Tensor) -> Tensor:
    entropy = -torch.xlogy(expected, expected) - torch.xlogy(1 - expected, 1 - expected)
    return functional.binary_cross_entropy_with_logits(log_odds, expected, reduction="none") - entropy


def policy_loss(logits: Tensor, batch: Batch) -> Tensor:
    """It means nothing for a position with no best move, whose policy has no weight."""
    # The bound keeps the powers within the range of a float.
    logits, count, owners = (
        logits.clamp(-60, 60),
        len(batch.role),
        batch.position_of_cell,
    )
    total = add_up(logits.exp2() * batch.is_candidate, owners, count)
    return (total + 1e-30).log2() - add_up(logits * batch.is_best, owners, count)
