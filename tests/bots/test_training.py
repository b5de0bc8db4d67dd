from importlib.resources import files

import numpy as np

from cassino.bots.judgement import new_mind
from cassino.bots.net import Net, load_net
from cassino.kernel.chance import new_rng
from training.learner import Learner
from training.schedule import ROUNDS_A_STEP, practice, train
from training.selfplay import new_examples, play_rounds


def test_training_lowers_the_error_and_resumes_from_its_checkpoint(tmp_path):
    train("general", ROUNDS_A_STEP, tmp_path)
    train("general", 3 * ROUNDS_A_STEP, tmp_path)
    learner, rng = Learner(tmp_path / "general.checkpoint.npz"), np.random.default_rng(0)
    assert learner.rounds == 3 * ROUNDS_A_STEP
    examples = new_examples(100)
    play_rounds(practice("general")[0][:100], new_mind(load_net("general")), new_rng(0), examples)
    assert learner.learn(examples, 0, rng) < 0.7 * Learner().learn(examples, 0, rng)
    written = Net(**np.load(tmp_path / "general.npz"))
    assert [(a.shape, a.dtype) for a in written] == [(a.shape, a.dtype) for a in load_net("general")]


def test_the_shipped_weights_stay_within_five_megabytes():
    assert sum(len(file.read_bytes()) for file in (files("cassino.bots") / "weights").iterdir()) < 5_000_000
