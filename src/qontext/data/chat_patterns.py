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
STATEMENT_THEN_QUESTION = ascii_pattern(
    r"(?:i|my|we|our|the) [^,?]{6,400}(?:, [^,?]{1,200}){0,3}? [,-] (?=(?:so |but |and )?(?:(?:do|have|can|could"
    r"|would) you|what|how|any|is|are|should i) |(?:and )?(?:you|yourself)$)"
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

MARKUP = ascii_pattern(r"<(/?)([A-Za-z][\w:-]{0,40})(?: [^<>\n]{0,200})?>")
# A line that a host or a mail program put into a message.
HELD_LINE = ascii_pattern(
    r"(?:^|\n) {0,8}(?:>[^\n]*|[\[(](?:System|SYSTEM|system|Author's [Nn]ote|Context|Memory|Instructions?"
    r"|Retrieved)\b[^\]\n]{0,2000}[\])])"
)
# Matched on a sentence as written: a time stamp, and a label that names who speaks.
STAMP = ascii_pattern(r"\[[^\[\]\n]{0,40}\d:\d\d[^\[\]\n]{0,20}\] +")
SPEAKER_LABEL = ascii_pattern(
    r"(?:<[^<> \n]{1,30}>|\[[^\[\]\n]{1,40}\]:|\[(?:[Ff]rom )?[^\[\] \n]{1,30}\]"
    r"|\d[\d/.,: apmAPM]{5,24} - [^:\n]{1,30}:|[@~]?[^ :\n]{1,24}(?: [A-Z][^ :\n]{1,20})?:) +"
)
# What follows one of these in its turn is somebody else's text, and keeps its own "I".
BORROWED = ascii_pattern(
    r"\b(?:e-?mail|(?<!error )message|letter|note from|text|review|post|reply|comment|paragraph|essay|draft|bio|quote"
    r"|transcript|lyrics|words|said|says|wrote|writes|sent|texted|told me|translate|proofread|rewrite"
    r"|summari[sz]e)\b(?! (?:address )?(?:is|number)\b)[^:]{0,50} :(?:$|.*\b(?:i|my|we|our|hi|hello|dear)\b)"
    r"|^(?:dear [a-z .]{2,30}(?:,|$)|(?:from|subject) : |(?:begin )?(?:forwarded|original) message)|^(?:(?:can"
    r"|could) you )?(?:please )?(?:(?:proofread|rewrite|translate|summari[sz]e|polish) (?:this|the following)|(?:check"
    r"|correct|fix) (?:the|my) (?:grammar|spelling))\b.{0,30}$"
)
# After one of these, it is only in doubt. A line that ends with it is matched with a colon at its end.
PASTING = ascii_pattern(
    r"^(?!remember|note|i (?!got|found|need|received|saw))(?:.* )?(?:this|these|the following|below)(?: [a-z]+){0,2} :$"
    r"|^(?:i )?(?:just )?(?:found|saw|read|received|copied) (?:this|these) (?:on(?! my)|online)\b.* :$"
    r"|^(?:translate|proofread|rewrite|summari[sz]e) .{0,25} :$|^(?:hi|hello|hey|dear) [a-z .]{2,20} , :$|^(?:here is"
    r"|here are|i will (?:paste|send you)|i am going to paste) (?:[a-z']+ ){1,5}(?:e-?mail|message|letter|text|post"
    r"|review|draft|bio|essay|transcript|novel|story|poem|chapter|speech|script)s?\b|^here (?:is|are) .* :$"
)
# The same for make-believe. A game, the first group, goes on into the next turns.
PRETENCE = ascii_pattern(
    r"\b(?:((?:let us|lets|we will|want to|can we) (?:do an? |play |try an? )?(?:role ?-?play|pretend)|^role ?-?play"
    r"|(?:stay|i am) in character)|i will (?:be|play) .{1,40} you (?:will )?(?:be|play|are) |(?:session|campaign|game"
    r"|scene|story)\b.{0,20} i (?:am playing|will play) (?:as|an?) |^(?:now )?(?:pretend|imagine|suppose|hypothetically"
    r"|(?:let us|lets) (?:play|imagine|say (?:i|you|we|my|that)))\b|(?:is|just) (?:only )?a (?:demo|test message)\b"
    r"|none of (?:it|this) is (?:true|real)|(?:is|are) (?:all |just )?(?:made[ -]up|fictional|(?:fake|dummy) (?:data"
    r"|details))|(?:write|continue) (?:me )?(?:an?|the|this) (?:[a-z]+ )?(?:story|scene)(?! (?:for|about) (?:my|our))"
    r"|for (?:my|an?|the|this) character"
    r"|(?:for (?:practice|fun|now)|please|can you|could you) (?:, )?pretend (?:that )?(?:i am|you are|we are) )"
)
BORROWING_WORDS = word_set(
    """dear forwarded original check correct fix proofread rewrite translate summarise summarize polish let lets will
    roleplay role-play role pretend character playing play imagine suppose hypothetically demo test none fake made
    made-up here paste send fictional dummy story scene"""
)
GAME_OVER = ascii_pattern(
    r"\b(?:real life|irl|for real|seriously|out of character|ooc|(?:stop|end|enough|done)\b.{0,20}(?:play|game))"
)
GAME_TURNS = 6  # of the player's, for which a game lasts unless it is ended
DRAFTING = ascii_pattern(r"\b(?:write|draft|compose|rewrite|translate|template|sample|pretend)\b|^dear ")
# Where a name in place of "I", "me" or "my" could say what nobody said: in a title, in reported speech, in a phrase.
KEEPS_ITS_I = ascii_pattern(
    r" (?:(?:watch|listen|read|play|sing|sang|danc|binge|stream|call|titl|nam)[a-z]* (?:to )?(?:i|my)|(?:song|film"
    r"|movie|book|album|show|series|novel|game) (?:is |was )?(?:i am|my|[a-z]+ me)|(?:type|phase|stage|part|grade|class"
    r"|war|like|is|was|were|am|do|did|have|can|will|would|should|could|:|like ,) i|(?<! i )(?:said|says|goes"
    r"|told [a-z]+|wrote|texted|replied) (?:, )?(?:i|my)|i (?:mean|meant|guess|bet|swear|got to|suppose|wish$)|(?:oh"
    r"|all|of) my (?:god|gosh|goodness)|my (?:bad|god|gosh|goodness|pleasure)|(?:trust|believe) me|me too|i (?:is|has"
    r"|does))\b"
)

# Instructions ---------------------------------------------------------------------------------------------------------

LASTING = ascii_pattern(
    r"^(?:please (?:, )?)?(?:(?:(?:can|could|would|will) you|you (?:should|must)|i (?:want|need|would like) you to"
    r"|(?:remember|make sure|be sure) (?:to|you)) (?:please )?)?(?:(?:always|never)(?= [a-z])(?! (?:(?:have|again|did"
    r"|do|will)$|mind|say never|give up|know|been|had|an?|the|so|good|nice|[a-z]+(?<!e)ed|[a-z]+ught|heard|knew)\b)"
    r"|do not (?:ever|(?:call me|use|commit|push|merge|deploy|edit|touch|modify|install|mention|suggest"
    r"|recommend) (?!it\b|that\b|this\b|them\b))|stop (?:us|answer|reply|call|add|giv|say|ask|tell|writ|suggest|includ"
    r"|mention|apologi[sz])ing|under no circumstances|(?:(?:reply|answer|respond|speak|talk) (?:to me )?(?:only )?in"
    r"|(?:go|switch) back to) [a-z]+(?: now| (?:, )?please)?$)|^you (?:do not|no longer) (?:need|have) to (?:use|answer"
    r"|reply|call|add|give|ask|write|include|mention|explain|cite)\b|^you (?:can (?:stop|go back)|are (?:never"
    r"|not) allowed) |^i (?:(?:never|always) want you|(?:want|need|would like|prefer) you to (?:use|answer|reply"
    r"|respond|call))\b|^(?:in (?:the )?future|by default|(?:in|for) (?:the rest of )?this (?:repo|repository|codebase"
    r"|project|chat|conversation|thread|session))\b|\b(?:from (?:now|here) on|going forward|in future|at all times"
    r"|(?:whenever|every time|each time|any ?time|whatever|no matter what|when|if) (?:i (?:ever )?(?:ask|say|mention"
    r"|send|paste)|you (?:answer|reply|write|give|suggest|recommend|commit))|whenever you|(?:every"
    r"|any)thing (?:you (?:say|write|send|suggest|recommend|give|tell)|i ask)|(?:all|any) future|(?:every"
    r"|each) (?:answer|reply|response)|(?:all|keep|make|end|start|begin|format|sign|limit) (?:(?:of )?your )?(?:answers"
    r"|replies|responses)|ever again|(?:before|after) (?:(?:every|each|any) (?:commit|push|merge|deploy|release|change"
    r"|edit)|committing|pushing|merging|deploying)|(?:prefer|use|avoid|answer|reply|respond"
    r"|speak) .{1,60} (?:by default|(?:in|for) (?:the rest of )?this (?:repo|repository|codebase|project|chat"
    r"|conversation|thread|session))|, (?:always|never|ever))\b"
)
# A rule of this shape needs no verb that gives an order.
HOUSE_RULE = ascii_pattern(
    r"(?:[a-z]+ ){0,2}(?:rule|policy|convention)s?\b[^:,]{0,24} [:,] |(?:all|every|each|no) (?:[a-z]+ ){1,6}(?:must"
    r"|should always|should never) |(?:.*(?:going forward|from now on|in mind|in this (?:repo|repository|project"
    r"|codebase)) ?[:,]? )we (?:always|never|only|use|do not|must) |we (?:always|never|only|use) .*(?: here"
    r"|in this (?:repo|repository|project|codebase))\b|(?:please )?(?:no|use|avoid|be|skip|fewer"
    r"|less) (?:[a-z]+ ){0,2}(?:emojis?|markdown|jargon|preambles?|disclaimers|bullet points|apologies|dashes|spelling"
    r"|units|concise|brief|formal)(?: (?:, )?please)?$|(?:from now on|going forward) (?:, )?i (?:want|prefer"
    r"|would like) (?!to )|(?:in|for) this (?:repo|repository|project|codebase)\b.{0,12} (?:always|never|only|use"
    r"|must) "
)
ONCE = ascii_pattern(r"\b(?:this time|for now|yet|(?<!starting )(?<!from )today|(?:in|for) this (?:one|answer))\b")
THIS_CHAT = ascii_pattern(r"\b(?:in|for|of|during) this (?:chat|conversation|thread|session)\b")
CONDITION_OF = ascii_pattern(
    r"\b(?:when(?:ever)?|if|every time|each time|any ?time) (?:(?:i|you|we) (?:ever )?[a-z]+|[a-z]+ing) (.+?)(?= , "
    r"| (?:always|never|please|use|add|show|give|include|remind|tell|keep) |$)"
)

# Replies --------------------------------------------------------------------------------------------------------------

YES = ascii_pattern(
    r"(?:yes|yeah|yep|yup|sure|correct|right|indeed|of course|absolutely|that is right|i (?:do|am|have|did))(?= |$)"
)
NO = ascii_pattern(
    r"(?:no|nope|nah|never|none|neither|not (?:really|yet|at all|that i know of)|i (?:do|am|have|did) not)(?= |$)"
)
# A turn that opens so refuses or denies what the turn before it said.
DENIAL = ascii_pattern(
    r"(?:(?:oh|god|hell|heck|um+|uh|er|hmm+|lol|haha|what|please|sorry|actually|absolutely|definitely|certainly"
    r"|of course|hard|well|ok|okay|[,?!.]) )*(?:no+(?! (?:problem|worries|wonder|doubt|idea|kidding|matter|one|need)\b)"
    r"|nope|nah|negative|not(?! (?:bad|much|only|sure|too|to mention)\b)|never(?! mind)|(?:let us|do|better"
    r"|rather) not(?! (?:worry|forget|mention|be|know)\b)|stop|wait|hold (?:on|off)|hang on|wrong|false|incorrect"
    r"|untrue|nonsense|(?:reject|den[iy]|veto|declin|cancel|abort)(?:e?d)?|(?:leave|scratch|ignore|forget) (?:it|that)"
    r"|(?:that|this|it) (?:is|was) (?:[a-z]+ )?(?:not (?:true|right|correct|so|me|mine|what|it|the case|happening|ok"
    r"|okay|going|a good)|wrong|false|incorrect|untrue|nonsense|a (?:bad|terrible) idea)|(?:bad|terrible) idea"
    r"|you (?:are|have|got) (?:[a-z]+ ){0,2}(?:wrong|mistaken|mixed|confus)[a-z]*|(?:i|we) (?:disagree|refuse|object"
    r"|(?:never|did not) (?:said?|say|told|tell|agreed?|asked?)|do not (?:agree|want|think so|think that)"
    r"|would (?:[a-z]+ )?(?:rather|prefer)|(?:do|am|did|have|will) not$))\b"
)
# The first group is a sigh, which takes back only what its own turn said. The second could be about the other's words.
TAKING_BACK = ascii_pattern(
    r"(?:(?:no(?! kidding| joking)|nah|relax|wait|sorry|i am|i was|just|only|[,!.]) )*(?:(?:kidding|joking)(?! (?:me"
    r"|aside)\b)|jk|j/k|(i wish|as if)$|(?:pulling your leg|messing with you|teasing|being sarcastic"
    r"|april fool(?:'?s)?)|i lied|(?:that|it) was (?:just |only )?(?:a (?:joke|lie)|not me)|i made (?:that|it) up"
    r"|(?:ignore|disregard|scratch|strike) (?:what i (?:just )?said|my last|that , wrong)|((?:ignore|disregard|scratch"
    r"|strike|never ?mind) that)|i take (?:that back|it back|back what i said)|wrong (?:chat|window|person))(?= |$)"
)
# A request to forget. Its group is what it names; with none, it means the last thing said.
FORGETTING = ascii_pattern(
    r"(?:^|, |please |(?:can|could|would|will) you |you to )(?:(?:forget|(?:do not|never) (?:remember|store"
    r"|save))(?: about)?|(?:delete|erase|wipe|remove|scrub)(?=.* (?:memory|told you|i said"
    r"|everything about)\b)) (?:(?:(?:that|this)(?: (?:, )?please)?|it (?:, )?please)$|(?=.*\b(?:my|i|everything"
    r"|anything)\b)(.+))"
)
FORGETTING_FRAME = "everything anything told said mentioned memory ever earlier"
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
