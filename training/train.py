"""Trains the network by self-play. Run it again with the same flags, and it goes on where it was stopped.

Each generation plays games with the last one's network, and learns from those and the last one's.
"""

import argparse
import math
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from learner import Learner
from samples import Samples

ROOT = Path(__file__).resolve().parent.parent
OPENINGS_PER_SHARD = 100
# Each generation has seeds of its own.
SEEDS_PER_GENERATION = 10_000_000
# By how much the engine's losses may differ from the model's, as a fraction.
TOLERANCE = 0.02


def parse_flags() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    add = parser.add_argument
    add("--generations", type=int, default=3, help="how often to play and then learn")
    add(
        "--openings",
        type=int,
        default=20_000,
        help="the openings that each generation plays from",
    )
    add("--nodes", type=int, default=3000, help="the nodes for a move")
    add(
        "--steps",
        type=int,
        default=40_000,
        help="the batches that each generation learns from",
    )
    add(
        "--rate",
        type=float,
        default=0.012,
        help="the learning rate at the start of a generation",
    )
    add(
        "--folder",
        type=Path,
        default=ROOT / ".training",
        help="where the games and the checkpoint are kept",
    )
    add(
        "--weights",
        type=Path,
        default=ROOT / "src/engine/network/weights.bin",
        help="the network to start from, which each generation's then replaces",
    )
    add("--from-scratch", action="store_true", help="learn from random weights, and only play with --weights")
    add(
        "--engine",
        type=Path,
        default=ROOT / "target/release/examples/self_play",
        help="the program that plays",
    )
    flags = parser.parse_args()
    if flags.openings < 2 * OPENINGS_PER_SHARD:
        parser.error(f"--openings must be at least {2 * OPENINGS_PER_SHARD}, since {OPENINGS_PER_SHARD} are held out")
    return flags


class Run:
    def __init__(self, flags: argparse.Namespace) -> None:
        self.flags = flags
        self.folder: Path = flags.folder
        self.folder.mkdir(parents=True, exist_ok=True)
        if not self.weights(0).exists():
            shutil.copyfile(flags.weights, self.weights(0))
        self.learner = Learner(self.folder / "checkpoint.pt", None if flags.from_scratch else self.weights(0))

    def weights(self, generation: int) -> Path:
        return self.folder / f"weights-{generation}.bin"

    def shards(self, generation: int) -> list[Path]:
        return sorted(self.folder.glob(f"samples-{generation}-*.txt"))

    def engine(self, *arguments: object) -> str:
        return subprocess.check_output([self.flags.engine, *map(str, arguments)], text=True)

    def play(self, generation: int) -> None:
        """Plays the shards that are missing, on every core."""

        def play_shard(index: int) -> None:
            shard = self.folder / f"samples-{generation}-{index:05}.txt"
            first = generation * SEEDS_PER_GENERATION + index * OPENINGS_PER_SHARD
            samples = self.engine(
                "play",
                self.weights(generation - 1),
                self.flags.nodes,
                first,
                OPENINGS_PER_SHARD,
            )
            write_whole(shard, samples.encode())

        played = {int(shard.stem.rpartition("-")[2]) for shard in self.shards(generation)}
        missing = [index for index in range(self.flags.openings // OPENINGS_PER_SHARD) if index not in played]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(play_shard, missing))

    def encode(self, name: str, shards: list[Path]) -> Samples:
        tables = [self.folder / f"{name}.positions", self.folder / f"{name}.cells"]
        self.engine("encode", *tables, *shards)
        return Samples(*tables)

    def learn(self, generation: int) -> None:
        """The first shard of each generation is held out, to measure the losses on."""
        seen = [shard for recent in (generation - 1, generation) for shard in self.shards(recent)[1:]]
        samples, unseen = self.encode("seen", seen), self.shards(generation)[0]
        self.learner.learn(generation, samples, self.flags.steps, self.flags.rate)

        candidate = self.folder / "candidate.bin"
        candidate.write_bytes(self.learner.model.file())
        losses = self.learner.mean_losses(self.encode("unseen", [unseen]))
        print(
            f"generation {generation}, {len(samples)} samples: value loss {losses[0]:.4f}, policy loss {losses[1]:.3f}"
        )
        in_engine = [float(loss) for loss in self.engine("losses", candidate, unseen).split()]
        if not all(math.isclose(*pair, rel_tol=TOLERANCE) for pair in zip(losses, in_engine, strict=True)):
            sys.exit(f"The engine's losses are {in_engine}, so model.py and src/engine/network/ disagree.")
        write_whole(self.flags.weights, candidate.read_bytes())
        candidate.replace(self.weights(generation))


def write_whole(path: Path, content: bytes) -> None:
    """A run that is stopped never leaves half of the file."""
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(content)
    unfinished.replace(path)


def main() -> None:
    flags = parse_flags()
    run = Run(flags)
    for generation in range(1, flags.generations + 1):
        if not run.weights(generation).exists():
            run.play(generation)
            run.learn(generation)


if __name__ == "__main__":
    main()
