"""Split text as the reader does, and have spaCy label it with the tagger's letters."""

from __future__ import annotations

import importlib
import re
from typing import Any, Iterable, Iterator

from bench.lib.ours import qm

SUBJECTS = "i you we they he she it that there here what who where when how"
CLITICS = {"'m": "am", "'re": "are", "'ve": "have", "'ll": "will", "'d": "would", "'s": "is"}
DENIED = "do does did is are was were have has had could would should must need"
LONG_FORMS = {
    **{word + clitic: f"{word} {verb}" for word in SUBJECTS.split() for clitic, verb in CLITICS.items()},
    **{verb + ending: f"{verb} not" for verb in DENIED.split() for ending in ("n't", "nt")},
    **{word + "s": f"{word} is" for word in ("he", "she", "that", "what", "there")},
    **dict.fromkeys(("can't", "cant", "cannot"), "can not"),
    **dict.fromkeys(("won't", "wont"), "will not"),
    **{"im": "i am", "ive": "i have", "youre": "you are", "ain't": "is not", "let's": "let us", "u": "you"},
    **{"gonna": "going to", "wanna": "want to", "gotta": "got to", "shan't": "shall not"},
}
PERFECT = re.compile(r"(?:(?:not|never|just|already|always) )?(?:been|got|had|gone|done|seen|taken|given|left|lost)\b")
TOKEN = re.compile(r"`[^`]+`|https?://\S+|[$€£#@]?\w+(?:(?:[-'.@/+:&]|(?<=\d),(?=\d))\w+)*%?|\S")
ACTION = re.compile(r"(?!his|this|yes|always|eyes)[a-z]+[^su']s (?!are|were|of)")
PENN = {
    tag: letter
    for letter, tags in {
        **{"N": "NN", "S": "NNS", "M": "NNP NNPS", "V": "VB VBP", "Z": "VBZ", "D": "VBD", "P": "VBN", "G": "VBG"},
        **{"X": "MD", "J": "JJ JJR JJS AFX", "R": "RB RBR RBS", "T": "DT PDT", "O": "PRP$", "Q": "PRP EX", "I": "IN"},
        **{"L": "RP", "F": "TO", "C": "CC", "W": "WDT WP WP$ WRB", "E": "UH", "#": "CD"},
    }.items()
    for tag in tags.split()
}
PRONOUNS = re.compile(r"(?:some|any|no|every)(?:one|body|thing)$|(?:none|mine|yours|hers|ours|theirs)$")
FORMS_OF_BE = set("be am is are was were been being".split())
AUXILIARIES = set("have has had having do does did".split())


def sentences(text: str) -> Iterator[list[str]]:
    for sentence in qm.split_sentences(text.replace("’", "'").replace("‘", "'")):
        tokens = TOKEN.findall(sentence)
        words: list[str] = []
        for i, token in enumerate(tokens):
            long = LONG_FORMS.get(token.lower())
            if long and PERFECT.match(" ".join(tokens[i + 1 : i + 3])):
                long = long.replace(" is", " has").replace(" would", " had")
            words += (long.capitalize() if token[0].isupper() else long).split() if long else [token]
        if 0 < len(words) < 70:
            yield words


def letter(token: Any, clitic: Any = None) -> str:
    """Our tag for a token of spaCy's, which the token `'s` may follow."""
    low, tag = token.lower_, PENN.get(token.tag_, "U")
    if clitic is not None:
        return "O" if clitic.tag_ == "POS" else "K"
    if low in FORMS_OF_BE and tag != "N" or (low in AUXILIARIES and token.dep_ in ("aux", "auxpass")):
        return "X"
    if PRONOUNS.match(low) and (low != "mine" or token.left_edge == token):
        return "Q"
    if tag == "T" and token.dep_ not in ("det", "predet") and low not in ("a", "an", "the", "every", "no"):
        return "C" if token.dep_ == "preconj" else "Q"
    if tag == "I" and token.dep_ == "mark" and low != "for":
        return "B"
    if tag in "PGD" and token.dep_ == "amod" and token.head.i > token.i:
        return "J"
    return tag


def pieces(words: list[str]) -> list[list[str]]:
    """What the teacher reads for each word: no asterisks, `'s` apart, and a subject for an action ("*nods*")."""
    found = [[word[:-2], "'s"] if word.endswith("'s") and len(word) > 2 else [word] for word in words]
    stars = [i for i, word in enumerate(words) if word == "*"]
    for i in stars:
        found[i] = []
    for i in stars[::2]:
        if ACTION.match(" ".join(words[i + 1 : i + 3])):
            found[i] = ["She"]
    return found


def label(nlp: Any, rows: Iterable[list[str]]) -> Iterator[str]:
    """The tags of each sentence."""
    document = importlib.import_module("spacy.tokens").Doc
    documents = ((document(nlp.vocab, words=sum(pieces(words), [])), words) for words in rows)
    for doc, words in nlp.pipe(documents, as_tuples=True, batch_size=128):
        tokens = iter(doc)
        read = [[next(tokens) for _ in piece] for piece in pieces(words)]
        yield "".join("." if word == "*" else letter(*piece) for word, piece in zip(words, read))
