"""What the tests of this folder share."""

import qontext as qm

SCORED_TURNS = [
    qm.Turn("a", "Ines", "Wow! I adopted a greyhound called Comet last week. It was raining.", 1),
    qm.Turn("b", "Karl", "Lovely. My brother repairs violins in Cremona.", 1),
    qm.Turn("c", "Ines", "The boiler broke again. A plumber comes on Friday.", 2),
    qm.Turn("d", "Karl", "Mine is fine.", 3),
    qm.Turn("e", "Ines", "Good for you.", 3),
]
GREYHOUND = qm.Probe("What is the greyhound called?", ["a"], "Comet", "pets")


class FixedPolicy:
    """Keeps the same turns whatever is asked, and notes its calls."""

    def __init__(self, *kept, name="fixed", query_aware=False):
        self.kept, self.name, self.query_aware, self.questions = kept, name, query_aware, []

    def select(self, turns, question, budget, measure):
        self.questions.append(question)
        return self.kept


def scored(policy, budget=1000, probes=(GREYHOUND,), turns=SCORED_TURNS, **options):
    return qm.evaluate([qm.Case(turns, probes)], [budget], [policy], **options).rows[0]
