"""Patterns for the set phrases of chat: fillers, instructions, replies and marks of change."""

from __future__ import annotations

from qontext.data.notation import ascii_pattern, word_set

# The patterns below are matched against `Analysis.line()`: small letters, short forms written out ("do not"), and a
# space between every two tokens. Those that start with a space, which is found much faster than a word boundary, need
# one put before the line.

OPENER = ascii_pattern(
    r"(?:(?:oh+|ah+|um+|uh|hmm+|wow|woah|whoa|woo|woohoo|yay|omg+|lo+l+|lmao+|haha+|hey+|heya|hi+|hello|good (?:morning"
    r"|afternoon|evening)|yo|btw|fyi|ok|okay|anyways?|by the way|wh?oops|oops|ugh|yeah|yep|yup|actually|honestly"
    r"|basically)(?: there(?! (?:is|are|was|were) ))?(?: [,!.:-])* |(?:well|so|and|but|also|plus|yes|no|nope|nah|sure"
    r"|right|alright|look|listen|thanks|thank you|cool|great|awesome|nice|sorry|definitely|absolutely|exactly|totally"
    r"|of course|agreed|congrats|guess what|you know|to be honest|tbh|for the record|just so you know|(?:big|good|great"
    r"|bad|quick) (?:news|update)|update|correction|i mean|besides|man|wait|for sure|true|no worries|no problem"
    r"|speaking of which|before we (?:start|begin)|for context|(?:quick |side )?note|remember|ps|edit|context"
    r"|background|reminder|(?:fun )?fact)(?: [,!:–—-])+ |(?:and|but) |(?:so|also|plus|well|yes) (?=(?:i|we|my|our|the"
    r"|it|she|he|they|now) )|[-•#+]+ |(?:ha|hah|ooh|aw+|gosh|phew) (?:[,!] )*)"
)
GREETING = ascii_pattern(r"(?:hey|heya|hi|hello|yo|good (?:morning|afternoon|evening))\b")
# Fillers that close a sentence. Their last words allow a quick first look.
CLOSERS = frozenset(
    "lol lmao haha hahaha btw tbh fyi".split()
    + [", " + words for words in "you know|by the way|to be honest|i mean|though|thanks|right".split("|")]
    + [", if you can believe it", ", believe it or not", ", thanks for asking"]
    + [f", {word} to meet you" for word in "nice good pleased great lovely glad".split()]
)
CLOSER_ENDS = frozenset(closer.split(" ")[-1] for closer in CLOSERS)
# What tells a fact while it looks like a question or a request.
FACT_IN_DISGUISE = ascii_pattern(
    r"(?:(?:(?:can|could|will|would) you )?(?:please )?(?:remember|note|make a note|keep in mind|bear in mind) that"
    r"|(?:did|have) i (?:ever |already )?(?:mention|mentioned|tell you|told you)(?: that| (?=(?:i|my) ))"
    r"|you know(?: that| (?=(?:i|my) ))) ?"
)
QUESTION = ascii_pattern(
    r"(?:(?:what|where|when|who|why|how|which)(?: [a-z]+){0,2}? (?:is|are|am|was|do|does|did|can|should|would"
    r"|will) (?:i|you|we|my|your|the)|(?:do|does|did|can|could|should|would|will|is|are|am|have) (?:i|you|we|my|your)) "
)
REACTION = ascii_pattern(
    r"(?:(?:that|this|it) (?:is|sounds|looks|must)|sounds|looks|what an?|such an?|how|so|congrats|thanks|thank|glad"
    r"|good|nice|great|keep|have|take|see|talk|you (?:are|got|rock))\b"
)
HEDGE = ascii_pattern(
    r"\b(?:guess(?:ing)?|perhaps|maybe|probably|presumably|assum(?:e|ing)|suppose|suspect|i (?:bet|imagine|think"
    r"|believe|take it|reckon|gather)|(?:sounds?|seems?|looks?) (?:like|as if)|you (?:must|might|may|could) (?:be|have"
    r"|live|work)|you (?:seem|sound|strike)|likely)\b"
)
EMPTY_IT = ascii_pattern(
    r"it (?:(?:is|was|will|would|must|can|has|have|be|been|not|[a-z]+ly|so|such|just|always) )+(?:(?:an? )?[a-z]+ (?:to"
    r"|that|who|how|when|what|if|since|because|[a-z]+ing) |(?:a while|ages|time|rain(?:ed|ing)|snow(?:ed|ing)|cold"
    r"|freezing|sunny|late|all about)\b)|it (?:seems|looks like|sounds|turns out|takes|depends|feels (?:like|[a-z]+ to)"
    r"|means a lot)\b"
)

# Whose words ----------------------------------------------------------------------------------------------------------

DRAFTING = ascii_pattern(r"\b(?:write|draft|compose|rewrite|translate|template|sample|pretend)\b|^dear ")
# Where a name in place of "I", "me" or "my" could say what nobody said: in a title, in reported speech, in a phrase.
KEEPS_ITS_I = ascii_pattern(
    r" (?:(?:watch|listen|read|play|sing|sang|danc|binge|stream|call|titl|nam)[a-z]* (?:to )?(?:i|my)|(?:song|film"
    r"|movie|book|album|show|series|novel|game) (?:is |was )?(?:i am|my|[a-z]+ me)|(?:type|phase|stage|part|grade|class"
    r"|war|like|is|was|were|am|do|did|have|can|will|would|should|could|:|like ,) i|(?<! i )(?:said|says|goes"
    r"|told [a-z]+|wrote|texted|replied) (?:(?:[a-z]+ ){0,2}, )?(?:i|my)"
    r"|i (?:mean|meant|guess|bet|swear|got to|suppose|wish$)|(?:oh"
    r"|all|of) my (?:god|gosh|goodness)|my (?:bad|god|gosh|goodness|pleasure)|(?:trust|believe) me|me too|i (?:is|has"
    r"|does))\b"
)

# Instructions ---------------------------------------------------------------------------------------------------------

THIS_CHAT = ascii_pattern(
    r"(?<!not just )(?<!not only )\b(?:in|for|of|during) this (?:chat|conversation|thread|session)\b"
)
CONDITION_OF = ascii_pattern(
    r"\b(?:when(?:ever)?|if|every time|each time|any ?time) (?:(?:i|you|we) (?:ever )?[a-z]+|[a-z]+ing) (.+?)(?= , "
    r"| (?:always|never|please|use|add|show|give|include|remind|tell|keep) |$)"
)

# Replies --------------------------------------------------------------------------------------------------------------

YES = ascii_pattern(
    r"(?:yes|yeah|yep|yup|sure|correct|right|indeed|of course|absolutely|that is right|i (?:do|am|have|did))(?= |$)"
)
IRONIC_YES = ascii_pattern(r"yeah? right\b|oh (?:, )?sure\b|(?:yeah?|sure) , (?:and|as if|because)\b")
NO = ascii_pattern(
    r"(?:no|nope|nah|never|none|neither|not (?:really|yet|at all|that i know of)|i (?:do|am|have|did) not)(?= |$)"
)
# The first group is a sigh, which takes back only what its own turn said. The second could be about the other's words.
TAKING_BACK = ascii_pattern(
    r"(?:(?:no(?! kidding| joking)|nah|relax|wait|sorry|i am|i was|just|only|[,!.]) )*(?:(?:kidding|joking)(?! (?:me"
    r"|aside)\b)|jk|j/k|(i wish|as if)$|(?:pulling your leg|messing with you|teasing|being sarcastic"
    r"|april fool(?:'?s)?)|i lied|(?:that|it) was (?:just |only )?(?:a (?:joke|lie)|not me)|i made (?:that|it) up"
    r"|(?:ignore|disregard|scratch|strike) (?:what i (?:just )?said|my last|that , wrong)|((?:ignore|disregard|scratch"
    r"|strike|never ?mind) that)|i take (?:that back|it back|back what i said)|wrong (?:chat|window|person))(?= |$)"
)
CORRECTING = ascii_pattern(
    r"(?:(?:[*,:.!–—-]|lol|oh|no|wait|sorry|whoops|oops|actually|er+|hang on|hold on|typo|correction|my (?:mistake|bad)"
    r"|i meant?(?: to say)?|make (?:that|it)|spelled|spelt|(?:it|that|she|he) (?:is|was|should (?:be|say|read"
    r"|have been))|i (?:got (?:that|it) wrong|was wrong|misspoke)|called|named|on|at|in|the|an?) )+"
)
SURE_SLIP = word_set("* typo correction mistake meant mean misspoke spelled spelt wrong")
SECOND_THOUGHTS = SURE_SLIP | word_set("wait sorry whoops oops actually no make")
# A question, and the statement that a short answer, {a}, makes of it. {q} is the question's own words.
SHORT_ANSWERS = [
    (ascii_pattern(r"(?:what|who) is (your .+) (?:called|named)$"), "{q} is called {a}"),
    (ascii_pattern(r"(?:what|who|when|which|how (?:old|tall|much)) is ((?:your|the) [^,]+)$"), "{q} is {a}"),
    (ascii_pattern(r"(?:what|who) are (your [^,]+)$"), "{q} are {a}"),
    (ascii_pattern(r"how (old|tall) are you$"), "I am {a}"),
    (ascii_pattern(r"what do you (do)(?: for (?:work|a living))?$"), "my job is {a}"),
    (ascii_pattern(r"(?:where|(?:what|which) [a-z]+) do you (live)(?: in)?(?: now| these days)?$"), "I live in {a}"),
    (ascii_pattern(r"where do you (work|study)(?: now| these days)?$"), "I {q} at {a}"),
    (ascii_pattern(r"(?:where|what|who) are you ((?:[a-z]+ )?(?:from|to|of|with))$"), "I am {q} {a}"),
    (ascii_pattern(r"what (should|shall|can|do) i call you$"), "my name is {a}"),
]

# Changes --------------------------------------------------------------------------------------------------------------

UPDATE_MARK = ascii_pattern(
    r" (?:(?<!right )now|nowadays|these days|instead|as of|any ?more|no longer|meant|turns out|after all)\b|^ since "
    r"| (?:my|our|the) (?:new|current) (?:[a-z]+ ){1,2}is "
)
# What holds beside something else, or held long ago, replaces nothing.
ADDING_MARK = ascii_pattern(
    r" (?:also|too|as well|another|second|other|plus|in addition|on the side|part-time|sometimes|at work|volunteer"
    r"|(?:am|are) [a-z]+ing .{1,40} this (?:week|month|summer)|in (?:the |my |a )?(?:game|dream|spirit)|weekends"
    r"|[a-z]{3,6}days(?<!nowadays)|(?:in|during|for) the (?:summer|winter|week)|when (?:i|we) (?:was|were)|in (?:19"
    r"|20)\d\d|years ago|as a (?:child|kid|teenager)|back (?:then|in))\b"
)
# Words that say that something has changed or was wrong, whatever it is.
CHANGE_WORDS = """actually instead rather sorry wait meant mistake error wrong anymore longer nowadays change switch
    migrate swap replace move push postpone reschedule rebook delay extend transfer cancel drop quit stop end sell fell
    bail raise increase lower reduce cut double halve upgrade update add remove forget ignore enough decide scrap
    abandon nvm"""
SMALL_CHANGE_WORDS = word_set("no not never nope nah now off again another down up too also fine")
