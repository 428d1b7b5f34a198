import math
import random
import unittest

from qontext.base.arithmetic import exp
from qontext.learned.scorer import NET_SCALE, NETS
from qontext.recall.network import learned_network
from qontext.recall.scoring import _REASON_SIGNALS


class NetworkTest(unittest.TestCase):
    def test_the_lanes_give_what_plain_sums_give(self):
        rng = random.Random(0)
        for name, (raising, rows) in NETS.items():
            weights = {signal: [int(weight) for weight in row.split()] for signal, row in rows.items()}
            bias, network = weights.pop("bias"), learned_network(name)
            for _ in range(200):
                signals = {signal: rng.randint(-300, 300) for signal in rng.sample(sorted(weights), rng.randrange(40))}
                sums = [
                    max(start + sum(value * weights[signal][unit] for signal, value in signals.items()), 0)
                    for unit, start in enumerate(bias)
                ]
                expected = (sum(sums[:raising]) - sum(sums[raising:])) / NET_SCALE
                self.assertEqual(network.score(network.sums({**signals, "not learned": 7})), expected)

    def test_every_reason_stands_for_signals_that_were_learned(self):
        named = {signal for signals in _REASON_SIGNALS.values() for signal in signals.split()}
        self.assertEqual(named - set(NETS["ranker"][1]), set())

    def test_the_portable_exponential_is_close_to_the_true_one(self):
        for power in (-60, -7.5, -1, 0, 0.3, 12, 60):
            self.assertAlmostEqual(exp(power) / math.exp(power), 1, delta=0.05 if abs(power) > 20 else 1e-4)
