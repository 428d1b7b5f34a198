"""Rules: rows of data that match the slots of a clause.

    name   verbs        conditions                            => actions
    moved  move,go_off  past|perfect to|into:place !for:time  => set(subject, home, to); end(subject, commute)

A verb may have its particle, and "*" is any verb. A condition is a mark of the clause, a slot that must be filled,
`slot:class` or `slot=word` for its head, or `word=...` for any of its words or the next. "|" gives alternatives, "!"
denies, and slots that are alternatives go by the name of the first. A clause that is denied or has a mood matches
only a rule that names that mark or says "any". The reader says what is in a class, and carries out the actions.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Callable, Iterator, NamedTuple

from qontext.data.notation import ascii_pattern, table_rows, word_set
from qontext.data.words import PREPOSITIONS
from qontext.language.analysis import Analysis
from qontext.language.clauses import MOODS, TENSES, Clause, Phrase
from qontext.language.morphology import lemma_of

_MARKS = MOODS | TENSES | word_set("not passive perfect ongoing shared relative dependent")
_GUARDED = MOODS | word_set("not")
_SLOTS = PREPOSITIONS | word_set("subject object complement time word")
_RULE = ascii_pattern(r"([a-z-]+) +([a-z_,*]+) +(.*?) *=> *(.+)$")
_CONDITION = ascii_pattern(r"(!?)([a-z|]+)(?:([:=])([^ ]+))?$")
_ACTION = ascii_pattern(r"([a-z_]+)\(([^()]*)\)")


class _Condition(NamedTuple):
    denied: bool
    names: list[str]  # marks or slots
    test: str  # ":" for classes, "=" for words, or nothing
    wanted: list[str]


class Rule(NamedTuple):
    name: str
    conditions: list[_Condition]
    allowed: frozenset[str]  # the guarded marks that a clause may have
    actions: list[tuple[str, list[str]]]


class Grammar(NamedTuple):
    """A table of rules, with the classes and the actions that its reader knows."""

    table: str
    classes: frozenset[str]
    actions: frozenset[str]


def _parse_rule(row: str) -> tuple[list[str], Rule]:
    """A row's verbs and its rule. A row that could never match is refused."""
    match = _RULE.match(row)
    if not match:
        raise ValueError(f"a rule reads 'name verbs conditions => actions', unlike {row!r}")
    conditions: list[_Condition] = []
    allowed: set[str] = set()
    for text in match[3].split():
        parts = _CONDITION.match(text)
        names = parts[2].split("|") if parts else []
        if not parts or not (text == "any" or _SLOTS.issuperset(names) or _MARKS.issuperset(names)):
            raise ValueError(f"the rule {match[1]} has a condition on no known slot or mark: {text}")
        allowed.update(_GUARDED if text == "any" else () if parts[1] else names)
        wanted = parts[4].split("|") if parts[4] else []
        if text != "any":
            conditions.append(_Condition(bool(parts[1]), names, parts[3] or "", wanted))
    actions = [
        (name, [part.strip(" ") for part in parts.split(",") if part]) for name, parts in _ACTION.findall(match[4])
    ]
    verbs = [verb.partition("_") for verb in match[2].split(",")]
    triggers = [lemma_of(verb) + bar + particle for verb, bar, particle in verbs]
    return triggers, Rule(match[1], conditions, frozenset(allowed), actions)


def _check_names(rule: Rule, grammar: Grammar) -> None:
    classes = [name for condition in rule.conditions if condition.test == ":" for name in condition.wanted]
    actions = [name for name, _ in rule.actions]
    if not actions:
        raise ValueError(f"the rule {rule.name} has no action, such as state()")
    for what, names, known in (("class", classes, grammar.classes), ("action", actions, grammar.actions)):
        for name in names:
            if name not in known:
                raise ValueError(f"the rule {rule.name} has the unknown {what} {name}: use {', '.join(sorted(known))}")


@lru_cache(maxsize=None)
def rules_by_verb(grammar: Grammar) -> dict[str, list[Rule]]:
    """A grammar's rules, checked, by the verb that triggers them."""
    rules: dict[str, list[Rule]] = {}
    for triggers, rule in map(_parse_rule, table_rows(grammar.table.replace(",\n    ", ","))):
        _check_names(rule, grammar)
        for trigger in dict.fromkeys(triggers):
            rules.setdefault(trigger, []).append(rule)
    return rules


def matching_rules(
    grammar: Grammar, words: Analysis, clause: Clause, is_a: Callable[[Analysis, Phrase, str], bool]
) -> Iterator[tuple[Rule, dict[str, list[Phrase]]]]:
    """The rules that a clause meets, those for its verb with its particle first, each with the slots as it binds them.

    >>> words = analyse("Ana gave me the key")
    >>> grammar = Grammar("hand-over give,lend object to => set(to, has, object)", word_set(""), word_set("set"))
    >>> [rule.actions for rule, _ in matching_rules(grammar, words, words.clauses[0], lambda *_: True)]
    [[('set', ['to', 'has', 'object'])]]
    """
    rules, guarded = rules_by_verb(grammar), clause.marks & _GUARDED
    for trigger in (f"{clause.lemma}_{clause.particle}", clause.lemma, "*"):
        for rule in rules.get(trigger, ()):
            if not guarded <= rule.allowed:
                continue
            bound = {}
            for denied, names, test, wanted in rule.conditions:
                if names[0] in _MARKS:
                    met = not clause.marks.isdisjoint(names)
                elif names[0] == "word":
                    met = any(word in wanted for word in words.low[clause.start : clause.end + 1])
                else:
                    found = [phrase for name in names for phrase in clause.slots.get(name, ())]
                    if test == "=":
                        found = [phrase for phrase in found if words.low[phrase.head] in wanted]
                    elif test:
                        found = [phrase for phrase in found if any(is_a(words, phrase, kind) for kind in wanted)]
                    met = bool(found)
                    if met:
                        bound[names[0]] = found
                if met == denied:
                    break
            else:
                yield rule, {**clause.slots, **bound}
