"""Qontext: a conversation memory for language models. One file, no dependencies, no model calls.

`observe` ties what was said into knots, short facts that name their subject. `pack` returns only the knots that a
question needs, within a budget.

>>> memory = QontextMemory()
>>> [knot.text for knot in memory.observe("user", "People call me Marta and I work as a nurse.")]
['people call the user Marta', 'the user works as a nurse']
>>> _ = memory.observe("user", "The report is due March 3rd, hard deadline.")
>>> memory.pack("when is the report due?", 300)
'the report is due March 3rd'

Each section below has one job and uses only the sections above it. Those from the language tables to the memory have a
JavaScript twin that returns the same bytes, so they keep to what both languages do alike: explicit character classes,
their own case folding and logarithm, a fixed order of addition, and no result that depends on the order of a set.

MIT licence. Copyright (c) 2026 The Qontext authors.
"""

from __future__ import annotations

import contextlib
import json
import os
import re
import threading
import zlib
from bisect import bisect_left
from contextlib import suppress
from datetime import date, datetime, timedelta, timezone
from functools import lru_cache
from operator import mul
from typing import Any, Callable, Container, Iterable, Iterator, NamedTuple, Sequence, SupportsIndex, TypeVar, cast

__version__ = "0.1.0"
__all__ = ["FormatError", "Knot", "QontextMemory", "Weave"]


# ======================================================================================================================
# Language tables: what is known about English, as data
# ======================================================================================================================


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _pairs(table: str) -> dict[str, str]:
    """Read entries like `key=two_words`."""
    return {key: value.replace("_", " ") for key, value in (entry.split("=") for entry in table.split())}


class _LazyPattern:
    """Compiled on first use, because compiling every pattern would take several times as long as the import."""

    def __init__(self, source: str) -> None:
        self.pattern = source

    def __getattr__(self, name: str) -> object:
        value = getattr(re.compile(self.pattern, re.ASCII), name)
        setattr(self, name, value)
        return value


def _pattern(source: str) -> re.Pattern[str]:
    """A pattern with the ASCII meaning of the classes and of the word boundary, which is also JavaScript's."""
    return cast("re.Pattern[str]", _LazyPattern(source))


_DETERMINERS = _set("a an the this that these those my your his her its our their some any another each every no")
_PREPOSITIONS = _set(
    """about above across after against along among around as at before behind below beneath beside between beyond by
    down during for from in inside into like near of off on onto out outside over past since through throughout to
    toward towards under until up upon via with within without"""
)
_SUBORDINATORS = _set(
    """after although as because before cause cos cuz how if once since so than that though till unless until what
    whatever when whenever where wherever whether which while who why"""
)
_COORDINATORS = _set("and but or yet then plus &")
_QUESTION_WORDS = _set("what when where which who whom whose why how")
_MODALS = _set(
    """can cannot can't cant could couldn't couldnt may might must mustn't shall should shouldn't shouldnt will won't
    wont would wouldn't wouldnt did didn't didnt had hadn't ought 'll 'd"""
)
_BE = _set("am is are was were isn't aren't wasn't weren't isnt arent wasnt ain't 's 're")
_AUXILIARIES = _BE | _MODALS | _set("do does don't doesn't dont doesnt have has haven't hasn't havent hasnt 've")
_NEGATIONS = _set("no not never neither nor none nobody nothing cannot cant dont doesnt didnt isnt arent wont havent")
_PRONOUNS = _set(
    """i me mine myself you yours yourself yourselves he him himself she hers herself it itself we us ours ourselves
    they them theirs themselves"""
)
_ADVERBS = _set(
    """again almost already also always even ever first just kinda last later maybe much never not now often once only
    perhaps quite rather seldom so sometimes soon sorta still sure then too very well both all each"""
)
_STOP_WORDS = (
    _DETERMINERS
    | _PREPOSITIONS
    | _SUBORDINATORS
    | _COORDINATORS
    | _QUESTION_WORDS
    | _AUXILIARIES
    | _PRONOUNS
    | _NEGATIONS
    | _set(
        """again all also be been being both doing done even ever gonna gotta having here hey hi im ive just many more
        most much now oh ok okay only other please quite really such there too user assistant very wanna well wow yeah
        yep yes something anything get got gotten getting"""
    )
) - _set("may past")
_PLEASANTRIES = """absolutely agree amazing anytime appreciate awesome bye care catch cheers congrats congratulations
    cool course definitely exactly fantastic fine glad good goodbye gotcha great haha hear hello hmm idea indeed
    interesting know later lol long look lot lovely luck mean mind nice nope noted perfect pleasure point problem right
    see sorry sound soon sure sweet take talk thank thanks thing time totally true understood way welcome whoa woah
    wonderful woohoo worry yay yup"""
# Words that shape a question and say nothing of its topic.
_ASKING_WORDS = """answer chat conversation could describe discuss earlier kind know likely mention previous recall
    remember remind said say sort tell thing think type wonder"""
_EMPHASIS = _set("absolute big definite exactly final firm fixed hard proper real serious sharp strict total true")
_INTENSIFIERS = _set("actually basically honestly literally really")

_SHORT_FORMS = _pairs(
    """i'm=i_am im=i_am i've=i_have ive=i_have i'll=i_will i'd=i_would i'mma=i_will imma=i_will you're=you_are
    youre=you_are you've=you_have you'll=you_will you'd=you_would y'all=you we're=we_are we've=we_have we'll=we_will
    we'd=we_would it's=it_'s she's=she_'s shes=she_'s he's=he_'s hes=he_'s it'll=it_will she'll=she_will he'll=he_will
    they're=they_are they've=they_have they'll=they_will that's=that_'s thats=that_'s what's=what_'s whats=what_'s
    where's=where_'s when's=when_'s who's=who_'s"""
)
_AGREEMENT = _pairs(
    """am=is are=is were=was have=has do=does don't=doesn't dont=doesn't haven't=hasn't havent=hasn't aren't=isn't
    weren't=wasn't ain't=isn't gonna=is_going_to wanna=wants_to gotta=has_to been=has_been dunno=doesn't_know"""
)
# base:past[:participle]
_IRREGULAR_VERBS = [
    entry.split(":")
    for entry in """arise:arose:arisen awake:awoke:awoken beat:beat:beaten become:became begin:began:begun bend:bent
    bet:bet bind:bound bite:bit:bitten bleed:bled blow:blew:blown break:broke:broken breed:bred bring:brought
    build:built burn:burnt burst:burst buy:bought cast:cast catch:caught choose:chose:chosen cling:clung come:came
    cost:cost creep:crept cut:cut deal:dealt dig:dug draw:drew:drawn dream:dreamt drink:drank:drunk drive:drove:driven
    eat:ate:eaten fall:fell:fallen feed:fed feel:felt fight:fought find:found flee:fled fling:flung fly:flew:flown
    forbid:forbade:forbidden forget:forgot:forgotten forgive:forgave:forgiven freeze:froze:frozen get:got:gotten
    give:gave:given go:went:gone grow:grew:grown hang:hung hear:heard hide:hid:hidden hit:hit hold:held hurt:hurt
    keep:kept kneel:knelt know:knew:known lay:laid lead:led leap:leapt learn:learnt leave:left lend:lent let:let
    light:lit lose:lost make:made mean:meant meet:met misread:misread overcome:overcame oversleep:overslept pay:paid
    put:put quit:quit read:read rebuild:rebuilt rewrite:rewrote:rewritten ride:rode:ridden ring:rang:rung
    rise:rose:risen run:ran say:said see:saw:seen seek:sought sell:sold send:sent set:set shake:shook:shaken
    shoot:shot show:showed:shown shut:shut sing:sang:sung sink:sank:sunk sit:sat slay:slew:slain sleep:slept slide:slid
    sneak:snuck speak:spoke:spoken spend:spent spin:spun split:split spread:spread stand:stood steal:stole:stolen
    stick:stuck sting:stung stride:strode strike:struck swear:swore:sworn sweep:swept swim:swam:swum swing:swung
    take:took:taken teach:taught tear:tore:torn tell:told think:thought throw:threw:thrown undergo:underwent:undergone
    understand:understood wake:woke:woken wear:wore:worn weep:wept win:won withdraw:withdrew:withdrawn
    write:wrote:written""".split()
]
_BASE_FORMS = {form: forms[0] for forms in _IRREGULAR_VERBS for form in forms[1:]}
_PARTICIPLES = frozenset(forms[2] for forms in _IRREGULAR_VERBS if len(forms) > 2) | _set("been done had")
_PRESENT_IN_ED = _set("bed bleed breed embed exceed feed heed need proceed red seed shed speed succeed weed")
_VERBS = frozenset(forms[0] for forms in _IRREGULAR_VERBS) | _set(
    """accept add admire admit adopt adore agree aim allow answer apply appreciate arrive ask attend avoid bake believe
    belong book borrow call care carry celebrate change chat check cherish clean climb close coach collect commute
    compete consider continue cook count cover crave create cry cycle dance decide deliver depend design develop die
    discover dislike do donate earn encourage end enjoy expect expire explain explore face finish fix focus follow
    gain guess handle hate have help hike hope host imagine improve include inspire intend invite jog join knit laugh
    launch like listen live look love manage marry meditate miss motivate move need notice offer open order organise
    organize own paint park pass pick plan play practice practise pray prefer prepare promise provide pull push reach
    realise realize receive recommend relax rely remember remind rent repair reside respect rest return save seem serve
    share shop skip smoke sound start stay stop struggle study suffer suggest support suppose surf switch talk tend
    thank train travel treasure treat trust try turn use value visit volunteer wait walk want wash watch weigh wish
    wonder work worry"""
)
# After "and", these are more often nouns, unless an object or a phrase follows them.
_ALSO_NOUNS = _set(
    """answer book break call care change coach cost dance deal design dream drink end face fall focus help hope light
    love order paint park plan play practice rent respect rest set shop show sleep sound support talk train travel treat
    trust value work"""
)
# What follows one of these is a new clause: "I think you are right".
_CLAUSE_TAKERS = _set(
    """assume believe bet feel glad guess happy hear heard hope hoping imagine knew know like looks mean mentioned
    noticed realize realise remember said say see seems sorry sounds suppose sure think thought wish"""
)

_WOMEN = _set(
    """aunt auntie daughter fiancee girl girlfriend gran grandma granddaughter grandmother granny lady mama mom mommy
    mother mother-in-law mum nan niece sis sister sister-in-law stepmother stepdaughter wife woman"""
)
_MEN = _set(
    """boy boyfriend bro brother brother-in-law dad daddy father father-in-law fiance grandad grandfather grandpa
    grandson guy hubby husband man nephew papa son stepfather stepson uncle"""
)
_PEOPLE = (
    _WOMEN
    | _MEN
    | _set(
        """accountant baby boss buddy cat child classmate client coach colleague cousin coworker dentist doctor dog
        flatmate friend horse housemate kid kitten landlady landlord lawyer manager mentor neighbor neighbour parrot
        partner pup puppy rabbit roommate sibling spouse student supervisor teacher teammate therapist toddler trainer
        tutor twin vet"""
    )
)
# One can have several of these, so a second does not outdate the first.
_SEVERAL = _set(
    """aim allergy answer aunt brother cat child client colleague concern cousin coworker daughter dog dream example
    fear friend goal hobby idea interest issue kid neighbor neighbour nephew niece one option part passion pet point
    problem question reason result sister son step student task thing tip uncle way"""
)
_MONTHS = "january february march april may june july august september october november december".split()
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
_MONTH_NUMBERS = {**{name[:n]: i + 1 for i, name in enumerate(_MONTHS) for n in (3, 9)}, "sept": 9}
_WEEKDAY_NUMBERS = {
    **{name: i for i, name in enumerate(_WEEKDAYS)},
    **{"mon": 0, "tue": 1, "tues": 1, "thu": 3, "thur": 3, "thurs": 3, "fri": 4},
}
_NUMBER_WORDS = {
    word: i
    for i, word in enumerate(
        """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
        seventeen eighteen nineteen""".split()
    )
}
_NUMBER_WORDS.update(zip("twenty thirty forty fifty sixty seventy eighty ninety hundred".split(), range(20, 101, 10)))
_RELATIVE_TIMES = _set("ago yesterday today tonight tomorrow last next recently lately")
_TIME_WORDS = (
    _RELATIVE_TIMES
    | frozenset(_WEEKDAY_NUMBERS)
    | frozenset(_MONTHS) - _set("may")
    | _set("week weeks weekend month months year years days summer winter spring autumn morning evening night")
)
_COLOURS = _set("beige black blue brown gold gray green grey navy orange pink purple red silver teal white yellow")
_ABBREVIATIONS = _set(
    "approx apt ave capt cf col dept dr e.g eg fig gen i.e ie jr lt mr mrs ms mt mx prof rev sgt sr st vol vs"
) | frozenset(month for month in _MONTH_NUMBERS if month not in _MONTHS)

# Other spellings and irregular plurals, by the word that they stand for.
_SPELLINGS = _pairs(
    """children=child men=man women=woman feet=foot teeth=tooth mice=mouse wives=wife knives=knife wolves=wolf
    mom=mother mum=mother mommy=mother mama=mother dad=father daddy=father papa=father grandma=grandmother
    granny=grandmother gran=grandmother grandpa=grandfather grandad=grandfather hubby=husband sis=sister bro=brother
    bf=boyfriend gf=girlfriend fam=family bday=birthday favourite=favorite fav=favorite fave=favorite faves=favorite
    colour=color colours=color neighbour=neighbor neighbours=neighbor flavour=flavor theatre=theater centre=center
    programme=program grey=gray pic=photo pics=photo biz=business uni=university appt=appointment vacay=vacation
    tourney=tournament tmrw=tomorrow tmr=tomorrow addy=address pw=password yrs=year yr=year congrats=congratulations
    goes=go going=go died=die dying=die dies=die used=use using=use uses=use movies=movie cookies=cookie
    allergic=allergy marriage=marry choice=choose tues=tuesday thurs=thursday fri=friday jan=january
    feb=february apr=april aug=august sep=september sept=september oct=october nov=november dec=december"""
)
# Endings as (ending, replacement, shortest stem that may remain). One of each row comes off, row by row.
_ENDINGS = [
    [("ies", "y", 2), ("sses", "ss", 1), ("ss", "ss", 0), ("us", "us", 0), ("is", "is", 0), ("s", "", 3)],
    [("ied", "y", 2), ("eed", "eed", 0), ("ed", "", 3), ("ing", "", 3), ("ily", "y", 4), ("ly", "", 5)],
    [("iness", "y", 3), ("ness", "", 4), ("ment", "", 5), ("ful", "", 4), ("ship", "", 6), ("ational", "", 4)]
    + [("ation", "", 5), ("ate", "", 5), ("at", "", 5), ("ion", "", 5), ("ive", "", 5), ("ance", "", 6)]
    + [("ity", "", 5), ("er", "", 5), ("or", "", 6), ("al", "", 6), ("ise", "iz", 4), ("ist", "", 5)],
]

_JOBS = """accountant actor actress administrator analyst architect artist assistant attorney auditor baker banker barber
    barista bartender bookkeeper builder butcher carpenter cashier chef chemist cleaner clerk coach consultant cook
    counselor dentist designer developer director doctor driver economist editor electrician engineer farmer firefighter
    florist freelancer gardener hairdresser illustrator instructor intern janitor journalist judge lawyer lecturer
    librarian lifeguard locksmith manager mechanic midwife musician nanny nurse officer optician painter paralegal
    paramedic pharmacist photographer physician physiotherapist pilot plumber postman professor programmer psychologist
    realtor receptionist recruiter researcher salesman scientist secretary soldier solicitor student surgeon surveyor
    tailor teacher technician therapist translator tutor vet veterinarian waiter waitress welder writer"""
# name: words that ask for the concept | words that only belong to it. The first kind also belong to it.
_CONCEPT_TABLE = f"""
job: job work career occupation profession employ employer employee workplace livelihood | hire boss office salary shift
    promote promotion retire colleague coworker company firm freelance teach internship resign {_JOBS}
home: live home reside residence address based hometown | move relocate apartment flat house neighborhood settle
house: house apartment flat condo | cottage bungalow rent mortgage landlord lease
name: name call nickname surname |
age: age old | born birthday
birthday: birthday born birth |
pet: pet animal | dog puppy pup cat kitten kitty hamster rabbit bunny parrot budgie turtle tortoise snake lizard gecko
    goldfish ferret horse pony guinea retriever labrador terrier poodle beagle spaniel collie tabby canary cockatiel
dog: dog puppy pup doggo breed | retriever labrador terrier poodle beagle spaniel collie husky bulldog dachshund corgi
    greyhound shepherd pug chihuahua whippet mutt
cat: cat kitten kitty | tabby siamese
family: family relative kin | mother father parent sister brother sibling son daughter child kid wife husband aunt uncle
    cousin niece nephew grandmother grandfather twin
child: child kid | son daughter baby toddler twin boy girl youngest eldest
sibling: sibling | sister brother twin
parent: parent | mother father
grandparent: grandparent | grandmother grandfather
partner: spouse partner wife husband marry wedding relationship marital | girlfriend boyfriend fiance fiancee engaged
    divorce single anniversary dating breakup honeymoon widow
friend: friend buddy pal mate |
colleague: colleague coworker teammate |
boss: boss manager supervisor |
diet: diet dietary allergy intolerance restriction | vegan vegetarian pescatarian gluten lactose dairy celiac coeliac
    kosher halal keto intolerant diabetic diabetes shellfish peanut nut teetotal sober
food: food eat meal dish dinner lunch breakfast supper snack cuisine recipe cook restaurant menu hungry takeaway | bake
    pizza pasta sushi curry soup salad sandwich burger steak chicken pork beef lamb fish seafood meat rice noodle taco
    cheese egg bread vegetable fruit mushroom tofu ramen stew roast spicy cilantro coriander onion garlic olive tomato
    barbecue bbq lasagna
dessert: dessert sweet treat bake | cake pie cookie brownie pudding chocolate icecream cream tart muffin cupcake pastry
drink: drink beverage | coffee tea juice soda beer wine whisky cocktail latte espresso cappuccino smoothie alcohol milk
health: health medical ill illness sick condition disease symptom diagnose ailment | asthma diabetes diabetic migraine
    allergy cancer arthritis epilepsy anxiety depression insomnia flu fever infection pain surgery hospital doctor
    therapy pressure cholesterol pregnant eczema injury
medicine: medicine medication drug pill prescription prescribe meds dose painkiller antibiotic | tablet mg insulin
    inhaler ibuprofen aspirin penicillin metformin statin warfarin paracetamol vitamin supplement
injury: injury injure hurt wound accident | sprain fracture twist bruise crash ankle knee wrist pain
doctor: doctor physician gp dr |
sport: sport exercise workout fitness athletic | run jog swim cycle bike hike climb ski surf skate yoga pilates gym
    tennis football soccer basketball baseball volleyball golf rugby cricket hockey badminton boxing kickboxing karate
    judo taekwondo marathon rowing weight squash
hobby: hobby pastime activity interest leisure fun relax unwind | paint draw knit sew crochet pottery garden photography
    read write bake cook dance sing hike camp fish climb swim run yoga chess game collect craft woodworking bike
    volunteer guitar piano travel kayak surf ski museum
outdoors: outdoor outside nature | hike camp trail mountain forest lake beach park kayak fish climb picnic walk
art: art artwork artistic creative | paint draw sketch sculpture pottery ceramic canvas portrait gallery mural watercolor
music: music song band musician singer artist album listen genre | concert jazz rock pop classical rap folk metal
    playlist sing choir tune gig
instrument: instrument | guitar piano violin cello drum flute saxophone trumpet clarinet ukulele bass harp banjo keyboard
book: book novel read author literature | memoir fiction series chapter poem poetry story trilogy
film: movie film cinema watch | trilogy documentary comedy thriller series episode tv
game: game gaming | chess console playstation xbox nintendo rpg puzzle tournament
travel: travel trip vacation holiday journey visit abroad tour getaway destination | flight fly hotel roadtrip cruise
    airport passport
car: car vehicle drive ride | truck van suv sedan hatchback motorbike motorcycle toyota honda ford tesla bmw audi volvo
    volkswagen vw subaru mazda nissan hyundai kia skoda fiat jeep mercedes chevy peugeot renault prius
commute: commute transport | bus train tram subway metro cycle bike drive
money: money cost price pay spend budget afford expense fee financial finance | dollar euro pound buck rent loan debt
    saving salary bill mortgage
income: salary income earn wage paycheck |
buy: buy purchase order acquire | shop
school: school study education degree college university major graduate course class | exam student semester thesis phd
    bachelor diploma lesson campus
language: language speak fluent | english spanish french german italian portuguese dutch russian polish swedish greek
    turkish arabic hebrew hindi urdu chinese mandarin cantonese japanese korean vietnamese thai swahili
units: unit measurement | metric imperial celsius fahrenheit
code: code coding program script software | python javascript typescript java rust golang ruby kotlin swift sql php
editor: editor ide | vim neovim emacs vscode intellij sublime
phone: phone mobile cell smartphone telephone | iphone android pixel samsung galaxy
computer: computer laptop pc os | macbook mac thinkpad linux windows ubuntu macos desktop dell
contact: contact reach email mail | phone
link: link url website site |
due: due deadline |
appointment: appointment meeting booking reservation |
event: event attend participate | party festival concert conference parade workshop fair ceremony competition show
    fundraiser convention wedding meetup exhibition
contest: competition contest tournament championship | match race
prize: prize award trophy medal win achievement accomplishment |
charity: charity volunteer donate donation fundraiser | shelter nonprofit
faith: religion religious faith | church mosque synagogue temple pray christian muslim jewish buddhist hindu atheist
color: color | {" ".join(sorted(_COLOURS))}
clothes: clothes clothing wear outfit | shirt dress jacket coat jeans shoe sneaker boot sweater hoodie hat
plant: plant garden flower | rose tomato herb orchid succulent tulip sunflower tree
liking: favorite love enjoy prefer preference fan fond adore |
dislike: dislike hate detest loathe avoid |
fear: fear afraid scared phobia terrified frighten |
feeling: feel feeling emotion mood | happy sad excited proud nervous anxious stress grateful thankful angry lonely
plan: plan goal intend aim dream ambition | hope
start: start begin launch | open
finish: finish complete |
choose: choose pick select decide decision |
suggest: recommend suggest advice advise tip |
inspire: inspire motivate inspiration |
gift: gift present | give
photo: photo picture image photograph snapshot |
death: die death funeral loss | pass
trouble: problem issue trouble challenge difficulty setback struggle obstacle | tough
childhood: childhood | kid child young
business: business company startup venture store shop |
height: height tall | cm foot
weight: weight weigh heavy | kg kilo pound lbs
sleep: sleep bed bedtime wake | insomnia nap
password: password passcode passphrase pin |
"""
_SYNONYMS = [
    "due deadline cutoff",
    "finished done complete",
    "free gratis",
    "urgent asap",
    "certain sure",
    "required mandatory compulsory",
    "secret confidential",
]
# A message about the first concept should also bring back what is known of the others.
_CALLS_FOR = _pairs("food=diet dessert=diet drink=diet medicine=health sport=injury")
# Phrases of a query that ask for concepts which none of their words names.
_QUERY_IDIOMS = [
    (_pattern(r"\bfor a living\b|\bwhat (?:do|does|did) (?:[a-z']+ ){1,3}do ?(?:\?|$)|\bline of work\b"), "job"),
    (_pattern(r"\bwho (?:am i|i am|is the user)\b|\babout (?:me|myself|the user)\b"), "name job home age"),
    (_pattern(r"\bwhere (?:am i|are we)\b|\b(?:city|town|country) (?:am i|i am)\b|\bnear me\b|\bnearby\b"), "home"),
    (_pattern(r"\b(?:free|spare) time\b"), "hobby"),
    (_pattern(r"\b(?:do|does|did) (?:[a-z']+ ){1,3}like\b"), "liking"),
    (_pattern(r"\b(?:get|go|getting) to (?:work|the office)\b"), "commute"),
]
# The same for what was said.
_FACT_IDIOMS = [
    (_pattern(r"\btied the knot\b|\b(?:other|better) half\b|\bsignificant other\b|\bgoing out with\b"), "partner"),
    (_pattern(r"^as an? |\b(?:by trade|for a living|laid off)\b|\bi (?:run|manage|own) (?:an?|my own) "), "job"),
    (_pattern(r"\b(?:do not|don't|dont|never|can't|cant|cannot) (?:eat|drink|touch)\b"), "diet"),
    (_pattern(r"\b(?:can't|cant|cannot) (?:stand|bear)\b|\bnot a fan\b"), "dislike"),
    (_pattern(r"\b(?:free|spare) time\b|\b(?:took|taken|taking) up\b"), "hobby"),
    (_pattern(r"\bi am from\b|\bgrew up in\b"), "home"),
    (_pattern(r"[a-z0-9]@[a-z0-9]"), "contact"),
    (_pattern(r"https?://|\bwww\."), "link"),
]

# The patterns below are matched against `_Words.line()`: small letters, and a space between every two tokens.

_OPENER = _pattern(
    r"(?:(?:oh+|ah+|um+|uh|hmm+|wow|woah|whoa|woohoo|yay|omg|lol|haha+|hey|heya|hi|hello|yo|btw|fyi|ok|okay|anyways?"
    r"|by the way|oops|ugh|yeah|yep|yup|actually|honestly|basically)(?: there)?(?: [,!.:-])* "
    r"|(?:well|so|and|but|also|plus|yes|no|nope|nah|sure|right|alright|look|listen|thanks|thank you|cool|great|awesome"
    r"|nice|sorry|definitely|absolutely|exactly|totally|of course|agreed|congrats|guess what|you know|to be honest|tbh"
    r"|for the record|just so you know|(?:big|good|great|bad|quick) (?:news|update)|update|i mean|besides|man|wait"
    r"|for sure|true|no worries|no problem|speaking of which)(?: [,!:–—-])+ "
    r"|(?:so|and|but|also|plus|well) (?=(?:i|we|my|our|the|it|she|he|they|now) )|[-•>#+]+ |\d\d? [.)] )"
)
_GREETING = _pattern(r"(?:hey|heya|hi|hello|yo|good (?:morning|afternoon|evening))\b")
_CLOSER = _pattern(
    r" (?:lol|lmao|haha+|btw|tbh|fyi|, (?:you know|by the way|to be honest|i mean|though|thanks|right|haha"
    r"|if you can believe it|believe it or not))$"
)
_HEDGE = _pattern(
    r"\b(?:guess(?:ing)?|perhaps|maybe|probably|presumably|assum(?:e|ing)|suppose|suspect|i (?:bet|imagine|think|believe"
    r"|take it|reckon|gather)|(?:sounds?|seems?|looks?) (?:like|as if)|you (?:must|might|may|could) (?:be|have|live|work)"
    r"|you (?:seem|sound|strike)|likely)\b"
)
_UNREAL_MOOD = _pattern(
    r"\b(?:if|unless|would|wouldn't|could|might|wish|pretend|imagine|suppose|supposing|hypothetically|maybe|perhaps"
    r"|let's say|dreamt|dreamed|hop(?:e|es|ing)|want(?:s|ed)? to|wanna|plan(?:s|ning)? (?:to|on)|should|someday|one day"
    r"|thinking (?:of|about)|considering|almost|nearly)\b"
)
_REPORTED = _pattern(r"\b(?:said|says|told|tells|claims|claimed|thinks|thought|wrote|asked|heard|dreamt|dreamed)\b")
_QUESTION = _pattern(
    r"(?:(?:what|where|when|who|why|how|which)(?: [a-z]+){0,2}? (?:'s|is|are|am|was|do|does|did|can|should|would|will) "
    r"(?:i|you|u|we|my|your|the)|(?:do|does|did|can|could|should|would|will|is|are|am|have) (?:i|you|u|we|my|your)) "
)
_EMPTY_IT = _pattern(
    r"it (?:(?:'s|is|was|will|would|must|can|has|have|be|been|not|[a-z]+ly|so|such|just|always) )+(?:(?:an? )?[a-z]+ "
    r"(?:to|that|how|when|what|if|since|because|[a-z]+ing) |(?:a while|ages|time|raining|snowing|sunny|late|all about)\b)"
    r"|it (?:seems|looks like|sounds|turns out|takes|depends|feels (?:like|[a-z]+ to)|means a lot)\b"
)
_INSTRUCTION = _pattern(
    r"(?:^|, |\b(?:please|always|never|only|ever|just|on|forward|future|default|to|not|don't|dont|stop|you|should|must) )"
    r"(?:answer|reply|respond|us(?:e|ing)|giv(?:e|ing)(?! up)|writ(?:e|ing)|cite|includ(?:e|ing)|call(?:ing)?|address|speak"
    r"|talk|keep|format|show|explain|add(?:ing)?|put|start|begin|end|be|ask|mention|suggest(?:ing)?|recommend|avoid|list"
    r"|provide|tell|sign|translate|convert|round|check|double-check|spell|refer|skip|stick|quote|warn|remind|say|state"
    r"|apologi[sz](?:e|ing)|summari[sz]e|make|send|offer|assume|leave|treat|express|present|finish|bring|swear|link)\b"
)
_LASTING = _pattern(
    r"^(?:please (?:, )?)?(?:(?:(?:can|could|would|will) you|you (?:should|must)|i (?:want|need|would like) you to"
    r"|(?:remember|make sure|be sure) (?:to|you)) (?:please )?)?(?:always|never|(?:do not|don't|dont) ever|stop [a-z]+ing)\b"
    r"|\b(?:from (?:now|here) on|going forward|in (?:the )?future ,|by default|at all times|(?:whenever|every time"
    r"|each time|any ?time) (?:you|i ask)|(?:all|every|each|your) (?:of your |your )?(?:answer|repl(?:y|ie)|response)s?)\b"
    r"|^(?:in (?:the )?future|when you (?:answer|reply|write)) |\b(?:ever again|, always)$"
)
_AS_INSTRUCTION = _pattern(r"(?:[^,]{0,30} )?(?:i|we) (?!(?:want|need|would|ask|prefer)\b)")
_YES = _pattern(
    r"(?:yes|yeah|yep|yup|sure|correct|right|indeed|of course|absolutely|that 's right|i (?:do|am|have|did))"
)
_NO = _pattern(r"(?:no|nope|nah|never|not (?:really|yet|at all)|i (?:don't|dont|do not|am not|haven't|didn't))")
# A question, and the statement that a short answer, {a}, makes of it. $1 and $2 are the question's own words.
_SHORT_ANSWERS = [
    (_pattern(r"(?:what|who) (?:'s|is) (your .+) (?:called|named)$"), "$1 is called {a}"),
    (_pattern(r"(?:what|who|when|which|how (?:old|tall|much)) (?:'s|is) ((?:your|the) [^,]+)$"), "$1 is {a}"),
    (_pattern(r"(?:what|who) are (your [^,]+)$"), "$1 are {a}"),
    (_pattern(r"how (old|tall) are you$"), "I am {a}"),
    (_pattern(r"what do you do(?: for (?:work|a living))?$"), "my job is {a}"),
    (_pattern(r"(?:where|(?:what|which) [a-z]+) do you (live)(?: in)?(?: now| these days)?$"), "I live in {a}"),
    (_pattern(r"where do you (work|study)(?: now| these days)?$"), "I $1 at {a}"),
    (_pattern(r"(?:where|what|who) are you ((?:[a-z]+ )?(?:from|to|of|with))$"), "I am $1 {a}"),
    (_pattern(r"how many ([a-z]+) do you ([a-z]+)$"), "I $2 {a} $1"),
    (_pattern(r"what (?:should|shall|can|do) i call you$"), "my name is {a}"),
]
_CORRECTION = _pattern(
    r"^\*[^*]+$|^[^*]+\*$|\b(?:i meant|i mean|typo|scratch that|make that|correction|my (?:mistake|bad)|misspoke|oops"
    r"|no wait|wait no|i was wrong|that should|got that wrong)\b|^(?:sorry|actually|wait|no|er+|hang on|hold on)\b"
)
_CORRECTION_WORDS = _pattern(
    r"(?:(?:[*,:.!–—-]|no|wait|sorry|oops|actually|er+|hang on|hold on|typo|correction|my (?:mistake|bad)|i meant?(?: to say)?"
    r"|scratch that|make (?:that|it)|(?:it|that) (?:'s|is|was|should (?:be|say|read|have been))|spelled|spelt) )*"
)
_UPDATE_MARK = _pattern(
    r"\b(?:now|nowadays|these days|instead|currently|actually|from now on|as of|any ?more|no longer|new|switched|meant"
    r"|correction|turns out|after all)\b"
)
_ADDING_MARK = _pattern(r"\b(?:also|too|as well|another|second|other|plus|in addition|on the side)\b")
# What a predicate says of an attribute that has one value at a time.
_ATTRIBUTES = [
    (_pattern(r"(?:lives?|living|resides?|based|settled|settling) (?:[a-z]+ )?(?:in|at|on|near)\b"), "#home"),
    (
        _pattern(r"(?:moved|relocated|emigrated) (?:(?:back|over|house|out|up|down|here|from [^,]+?) )?(?:to|into)\b"),
        "#home",
    ),
    (_pattern(r"(?:works?|working|employed|retrained|qualified|started|hired) (?:[^,]+ )?as\b|promoted to\b"), "#job"),
    (_pattern(rf"(?:am|is|'s|became|become) (?:now )?an? (?:[a-z-]+ ){{0,2}}(?:{'|'.join(_JOBS.split())})\b"), "#job"),
    (_pattern(r"(?:works?|working|employed) (?:[a-z]+ )?(?:at|for|by)\b(?! (?:home|night|least|\d))"), "#employer"),
    (
        _pattern(r"(?:got |was )?hired (?:at|by)\b|(?:[a-z]+ ){1,3}(?:job|position|role|working) (?:at|with|for)\b"),
        "#employer",
    ),
    (
        _pattern(
            r"(?:am|is|'s|turned) (?:now )?(?:\d\d?|[a-z]+ty(?:-[a-z]+)?(?= years))(?: years? old\b| now\b| today\b| last\b| ,|$)"
        ),
        "#age",
    ),
    (_pattern(r"(?:call me|go by|goes by|am called|am named)\b"), "#name"),
    (_pattern(r"(?:drives?|driving) (?:an?|the|my)\b"), "#car"),
    (
        _pattern(r"(?:am|is|'s|got) (?:now )?(?:single|married|engaged|divorced|separated|widowed)\b|dating\b"),
        "#partner",
    ),
    (_pattern(r"(?:am|is|'s|went|gone|became|been) (?:now )?(?:an? )?(?:vegan|vegetarian|pescatarian)\b"), "#diet"),
    (_pattern(r"(?:study|studies|studying|enrolled) at\b|transferred to\b"), "#school"),
]
_SUBJECT_ATTRIBUTES = _pairs("name=#name job=#job age=#age employ=#employer car=#car")
_CHANGE_VERBS = """change switch move push postpone reschedule shift delay extend raise increase lower reduce cut drop bump
    upgrade downgrade rename update swap replace go rise fall bring transfer trade double"""
_ENDING_VERBS = _set(
    """quit stopped sold left cancelled canceled dropped ditched lost resigned retired deleted returned divorced rehomed
    died ended expired closed fired finished dumped scrapped totaled"""
)
_ENDING_PHRASE = _pattern(
    r"(?:gave|given) (?:up|away)|(?:broke|broken|split) up|(?:got|gotten) (?:rid|fired|laid off|divorced|over)|laid off"
    r"|passed away|called off|moved out|used to|recovered from|(?:grew|grown) out|outgr[eo]wn?|is (?:over|off)$"
)
_JOB_ENDING = _pattern(
    r"\b(?:resigned|retired|fired|laid off|(?:quit|left|lost) (?:my|the|her|his) job)\b|\bquit(?:$| (?:last|today|yesterday|,))"
)
_FORMER_VALUE = _pattern(
    r"\b(?:instead of|rather than|, not|(?:switched|changed|moved|upgraded|went) from|swapped|replaced|traded) (.+?)(?: (?:to|for|with) |$| ,)"
)


# ======================================================================================================================
# Text: sentences, words and search terms
# ======================================================================================================================

_LONG_SENTENCE = 500  # characters; a longer run without a full stop is cut at a comma or a space
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30fa\u30fc-\u30ff\u3400-\u9fff\uac00-\ud7a3"
_LETTERS = (
    "A-Za-z0-9\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u02af\u0300-\u060b\u0620-\u06d3\u06d5-\u0963\u0966-\u0dff"
    "\u0f00-\u0fff\u10a0-\u177f\u1e00-\u1fff"
)
_LETTER = f"[{_LETTERS}{_UNSPACED}]"
_CODE = r"```[^`]*(?:`{1,2}[^`]+)*```|`[^`\n]{1,200}`"
_TOKEN = _pattern(
    rf"( *)({_CODE}"
    r"""|(?:https?://|www\.)[^ \n]*[^ \n.,;:!?)"'\]]"""
    r"""|[A-Za-z]:\\(?:[^\\\n:]{1,60}\\)*(?:[^ \n]*[^ \n.,;:!?)"])?"""
    rf"|(?:[$€£#@]|[~.]{{0,2}}/)?{_LETTER}+(?:(?:[-'’.@/_+:=\\&]|(?<=\d),(?=\d)){_LETTER}+)*(?:%|\+\+)?"
    r"|[^ ])"
)
_BOUNDARY = _pattern(
    rf"""({_CODE}|"[^"\n]{{1,400}}[^ .!?"\n]"|\[[^\[\]\n]{{1,400}}\]\()"""
    r"""|("[^ "\n][^"\n]{0,400}")( +(?=[A-Z]))?"""
    r"""|(?<![.!?…])([.!?…]+[)'’*_]{0,3})(?: +|(?=\n))|([。！？]+[」』]?|(?<=[^ ]) (?=\[[a-z]+ ))|\n"""
)
_SPACE = _pattern("[\t\x0b\x0c\u00a0\u2000-\u200a\u202f\u3000]")
_LINE_BREAK = _pattern("\r\n?|[\x1c-\x1e\x85\u2028\u2029]")
_WORD = _pattern(f"[{_UNSPACED}]+|[{_LETTERS}]+(?:'[a-z]+)?")
_UNSPACED_RUN = _pattern(f"[{_UNSPACED}]")
_STARTS_WORD = _pattern(f"[$€£#@~./]{{0,3}}{_LETTER}|`.")
_ACCENTS = dict(
    zip(
        "àáâãäåāăąçćčďèéêëēėęěğìíîïīıłñńňòóôõöøōőřśşšţťùúûüūůűýÿźżžё",
        "aaaaaaaaacccdeeeeeeeegiiiiiilnnnoooooooorsssttuuuuuuuyyzzzе",
    )
)
# Only the alphabets whose cases are the same in every Unicode version that Python 3.8 and later know.
_CAPITALS = {
    chr(code): chr(code).lower()[0]
    for start, end in ((0x41, 0x5B), (0xC0, 0x180), (0x386, 0x3AC), (0x400, 0x500), (0x531, 0x557), (0x1E00, 0x1F00))
    for code in range(start, end)
    if chr(code).lower() != chr(code)
}
_LOWER = str.maketrans({**_CAPITALS, "’": "'", "‘": "'", "ς": "σ"})
_PLAIN = str.maketrans({**_ACCENTS, "ß": "ss", **{chr(code): "" for code in range(0x300, 0x370)}})


def _lower(text: str) -> str:
    """Small letters and straight apostrophes, character for character."""
    return text.lower() if text.isascii() else text.translate(_LOWER)


def _is_capital(word: str) -> bool:
    return word[:1] in _CAPITALS


def _is_word(token: str) -> bool:
    return _STARTS_WORD.match(token) is not None


def _digest(text: str) -> str:
    """A checksum that recognises a text seen before without keeping it."""
    data = text.encode("utf-8", "surrogatepass")
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"


def _tidy(text: str) -> str:
    """Plain spaces, line breaks and double quotes, outside code blocks."""
    parts = _LINE_BREAK.sub("\n", text).split("```")
    parts[::2] = [_SPACE.sub(" ", part).replace("“", '"').replace("”", '"') for part in parts[::2]]
    return "```".join(parts)


def _ends_sentence(text: str, stop: int, after: int) -> bool:
    """Whether the full stop at `stop` ends more than an abbreviation, an initial or the number of a list item."""
    head = text[max(0, stop - 12) : stop]
    line = head[head.rfind("\n") + 1 :]
    word, following = line[line.rfind(" ") + 1 :].lstrip("(*"), text[after : after + 1]
    low = _lower(word)
    if following in ("", "\n"):
        return True
    if low in _MONTH_NUMBERS or low == "no":
        return not "0" <= following <= "9"
    if low in ("a.m", "p.m", "etc", "inc", "ltd", "u.s", "u.k", "ph.d"):
        return _is_capital(following)
    initial = _is_capital(word[-1:]) and word != "I" and (word[-2:-1] == "." or len(word) == 1)
    numbered = 0 < len(word) < 3 and line.lstrip(" *#") == word and "0" <= word[0] <= "9"
    return not (low in _ABBREVIATIONS or initial or numbered)


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """Where the sentences of a text start and end. Quotations and code are never split."""
    start = 0
    for match in _BOUNDARY.finditer(text):
        whole, quotation, after_quotation, stop, _ = match.groups()
        if whole or (quotation and not after_quotation):
            continue
        if stop == "." and not _ends_sentence(text, match.start(), match.end()):
            continue
        if stop and stop[-1] in ".…" and len(stop) > 1 and "a" <= text[match.end() : match.end() + 1] <= "z":
            continue
        if not text.startswith("```", match.end()) or text[match.start() - 1 : match.start()] != ":":
            yield start, match.end()
            start = match.end()
    yield start, len(text)


def _sentences(text: str) -> list[str]:
    """
    >>> _sentences('Dr. Oz runs v2.1 now. He said "Stop. Go home" twice!')
    ['Dr. Oz runs v2.1 now.', 'He said "Stop. Go home" twice!']
    """
    text, found = _tidy(text), []
    for start, end in _spans(text):
        if end - start > _LONG_SENTENCE and text.find("```", start, end) < 0:
            while end - start > _LONG_SENTENCE:
                limit = start + _LONG_SENTENCE
                cut = max(text.rfind(mark, start + 100, limit) for mark in (", ", "; ", "，", "、"))
                cut = cut if cut > 0 else text.rfind(" ", start + 100, limit)
                cut = cut if cut > 0 else text.find(" ", limit, end)
                if cut < 0:
                    break
                found.append(text[start : cut + 1])
                start = cut + 1
        found.append(text[start:end])
    return [sentence for sentence in (part.strip(" \n") for part in found) if sentence]


class _Words:
    """The tokens of a sentence as written (`raw`), in small letters (`low`) and with the space before each (`gap`).

    A URL, a path, an amount or a piece of code is one token. "I'm" is two, "I" and "am".
    """

    __slots__ = ("gap", "low", "raw")

    def __init__(self, sentence: str = "") -> None:
        self.raw: list[str] = []
        self.low: list[str] = []
        self.gap: list[str] = []
        for gap, raw in _TOKEN.findall(sentence.strip(" ")):
            low = _lower(raw)
            if low in _SHORT_FORMS and raw != "IM":
                low, _, verb = _SHORT_FORMS[low].partition(" ")
                self.raw.append(raw[: len(low)] if verb else low)
                self.low.append(low)
                self.gap.append(gap and " ")
                if not verb:
                    continue
                raw, low, gap = verb, verb, "" if verb == "'s" else " "
            self.raw.append(raw)
            self.low.append(low.replace(" ", "_") if " " in low else low)
            self.gap.append(gap and " ")

    def cut(self, start: int, end: int) -> _Words:
        part = _Words()
        part.raw, part.low, part.gap = self.raw[start:end], self.low[start:end], self.gap[start:end]
        return part

    def replace(self, start: int, end: int, text: str) -> None:
        new = _Words(text)
        if new.gap:
            new.gap[0] = self.gap[start] if start < end else " "
        self.raw[start:end], self.low[start:end], self.gap[start:end] = new.raw, new.low, new.gap

    def at(self, i: int) -> str:
        """The token at `i` in small letters, or nothing beyond either end."""
        return self.low[i] if 0 <= i < len(self.low) else ""

    def text(self) -> str:
        return "".join([gap + raw for gap, raw in zip(self.gap, self.raw)]).lstrip(" ")

    def line(self) -> str:
        """What patterns are matched against: the tokens in small letters, one space between each two."""
        return " ".join(self.low)


def _is_past(word: str) -> bool:
    return word in _BASE_FORMS or (word.endswith("ed") and word not in _PRESENT_IN_ED)


def _is_adverb(word: str) -> bool:
    return word in _ADVERBS or (word.endswith("ly") and len(word) > 4 and not word.endswith(("pply", "eply", "amily")))


def _is_negation(word: str) -> bool:
    return word in _NEGATIONS or word.endswith("n't")


def _third_person(verb: str) -> str:
    """
    >>> [_third_person(verb) for verb in ("am", "study", "teach", "play", "went", "can")]
    ['is', 'studies', 'teaches', 'plays', 'went', 'can']
    """
    if verb in _AGREEMENT:
        return _AGREEMENT[verb]
    if verb in _AUXILIARIES or _is_past(verb):
        return verb
    if verb.endswith(("s", "sh", "ch", "x", "z", "go", "do")):
        return verb + "es"
    return verb[:-1] + "ies" if verb.endswith("y") and verb[-2:-1] not in "aeiou" else verb + "s"


def _stem(word: str) -> str:
    """What the forms of a word, given in small letters, have in common.

    >>> {_stem(word) for word in ("move", "moves", "moved", "moving")}, _stem("ran") == _stem("running")
    ({'move'}, True)
    """
    word = _SPELLINGS.get(word, word)
    word = _BASE_FORMS.get(word, word)
    if word in _NUMBER_WORDS and word != "one":
        return str(_NUMBER_WORDS[word])
    if "0" <= word[:1] <= "9":
        return word[:-2] if word.endswith(("st", "nd", "rd", "th")) else word
    for row in _ENDINGS:
        for ending, replacement, shortest in row:
            if word.endswith(ending) and len(word) - len(ending) >= shortest:
                stem = word[: -len(ending)] + replacement
                if ending in ("ed", "ing"):
                    if not _HAS_VOWEL.search(stem):
                        break
                    if stem[-1] == stem[-2] and stem[-1] not in "lsfzeo" and len(stem) > 3:
                        stem = stem[:-1]
                    elif _SHORT_STEM.match(stem):
                        stem += "e"
                word = stem
                break
    # A silent e tells "care" from "car" and "plane" from "plan"; elsewhere it only tells forms of one word apart.
    if word.endswith("e") and len(word) > 3 and not _SHORT_STEM.match(word[:-1]):
        return word[:-1]
    return word[:-1] if word.endswith("ll") and len(word) > 5 else word


_HAS_VOWEL = _pattern("[aeiouy]")
_SHORT_STEM = _pattern("[^aeiou]+[aeiou][^aeiouwxy]$")


@lru_cache(maxsize=30_000)
def _word_terms(word: str) -> tuple[str, ...]:
    if not word.isascii():
        if _UNSPACED_RUN.match(word):
            # No spaces show where these words end, so every ideograph and every pair of characters is a term.
            singles = [char for char in word if "\u3400" <= char <= "\u9fff" or len(word) == 1]
            return (*singles, *(word[i : i + 2] for i in range(len(word) - 1)))
        word = word.translate(_PLAIN)
    if word in _STOP_WORDS or word.endswith("n't"):
        return ()
    word = word.partition("'")[0][:40]
    return () if word in _STOP_WORDS or not word else (_stem(word),)


def _terms(text: str) -> list[str]:
    """The stems of a text's content words, in order.

    >>> _terms("My sister's puppies were barking")
    ['sister', 'puppy', 'bark']
    """
    return [term for word in _WORD.findall(_lower(text)) for term in _word_terms(word)]


@lru_cache(maxsize=None)
def _concepts() -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """For each term, the concepts that it asks for and those that it belongs to. A concept is a term with a `#`."""
    asks: dict[str, list[str]] = {}
    belongs: dict[str, list[str]] = {}
    for row in _CONCEPT_TABLE.replace("\n    ", " ").strip().split("\n"):
        name, cues, members = row.replace("|", ":").split(":")
        for table, words in ((asks, cues), (belongs, cues + members)):
            for term in dict.fromkeys(_terms(words)):
                table.setdefault(term, []).append("#" + name)
    return asks, belongs


@lru_cache(maxsize=None)
def _term_set(words: str) -> frozenset[str]:
    """The terms of a word table, worked out on first use to keep the import quick."""
    return frozenset(_terms(words))


@lru_cache(maxsize=8192)
def _log(n: int) -> float:
    """The natural logarithm of a positive integer, by arithmetic that rounds alike in every language."""
    x, halvings = float(n), 0
    while x > 1.5:
        x, halvings = x / 2, halvings + 1
    y = (x - 1) / (x + 1)
    square = y * y
    return halvings * 0.6931471805599453 + 2 * y * (1 + square * (1 / 3 + square * (1 / 5 + square / 7)))


# ======================================================================================================================
# Records: what is stored, and what is derived from it
# ======================================================================================================================


class FormatError(ValueError):
    """A file or a saved memory is damaged, is not ours, or was written by a newer release."""


_LONGEST_MESSAGE = 2_000_000  # characters
_LONGEST_QUERY = 200_000
_LONGEST_LABEL = 1000  # a speaker, an id, a session, a topic or a tag
_SURROGATE_PAIR = _pattern("[\ud800-\udbff][\udc00-\udfff]")


def _check_text(name: str, value: object, longest: int = _LONGEST_MESSAGE) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {type(value).__name__}")
    if len(value) > longest:
        raise ValueError(f"{name} has {len(value):,} characters, and the limit is {longest:,}")
    if not value.isascii() and _SURROGATE_PAIR.search(value):
        # JSON would join the halves of a pair on the way back, and the text would no longer be the same.
        return value.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
    return str.__str__(value)


def _check_label(name: str, value: object) -> str:
    label = _check_text(name, value, _LONGEST_LABEL)
    if not label.strip(" \t\r\n"):
        raise ValueError(f"{name} must not be empty")
    return label


def _check_count(name: str, value: object, least: int) -> int:
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}")
    if value.__index__() < least:
        raise ValueError(f"{name} must be at least {least}, not {value}")
    return value.__index__()


def _check_flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise TypeError(f"{name} must be True or False, not {type(value).__name__}")
    return value


def _check_tags(tags: object) -> tuple[str, ...]:
    if isinstance(tags, (str, bytes, dict)) or not isinstance(tags, Iterable):
        raise TypeError(f"tags must be a list of strings, not {type(tags).__name__}")
    checked = [_check_label("each of tags", tag) for tag in tags]
    return tuple(sorted(checked) if isinstance(tags, (set, frozenset)) else checked)


class _Record(NamedTuple):
    """A turn or an added fact. Everything else is derived from the records, in their order."""

    id: str
    speaker: str  # empty for an added fact
    text: str
    when: str | None = None
    session: str | None = None
    topic: str | None = None
    tags: tuple[str, ...] = ()
    pinned: bool = False
    digest: str | None = None  # of the text as it was before `forget` took something out
    gap: str | None = None  # set if the turn before this one was evicted: the one whom this turn addresses


class _Claim(NamedTuple):
    """What a clause asserts, in the detail needed to tell whether a later clause revises it."""

    key: str  # speaker, subject, and the verb or attribute
    subject: tuple[str, ...]  # terms; none when speakers speak of themselves
    verb: str  # a stem, or a concept for an attribute that has one value at a time
    frame: tuple[str, ...]  # the other terms, less the values
    values: tuple[str, ...]  # the terms of its dates, numbers and names
    kinds: str  # a letter for each kind of value: see _values
    ends: tuple[str, ...]  # the terms of what it says is over
    mode: str  # "state", "update" or "addition" (a state marked as such), "event" or "change" (an event that sets a value)
    negated: bool


# What a knot is like, whatever the query.
_OWN, _ASKS, _ADDRESSES, _TIMED, _NAMES, _COUNTS, _PAST, _UNREAL, _STANDING, _RELATIVE, _WEEKDAY, _LEANS, _REPLIES = (
    1 << bit for bit in range(13)
)


class _Draft(NamedTuple):
    """A knot as extraction leaves it, before the index has compared it with the others."""

    text: str
    subject: str
    terms: tuple[str, ...]  # of its own words, in order; then its concepts
    sentence: str = ""  # what it was drawn from
    flags: int = 0
    claim: _Claim | None = None
    extends: str = ""  # the text of the earlier knot that it carries along, to be understood
    corrects: str = ""  # the text of the earlier knot that it sets right
    days: tuple[int, int] | None = None  # the first and last day that it speaks of, as ordinals


class _Note(NamedTuple):
    """What a turn leaves for the next ones to point back to."""

    speaker: str
    addressee: str = ""
    question: str = ""  # its last question or guess, as said
    sentence: str = ""  # its last statement, as said...
    knot: str = ""  # ...and as a knot
    people: tuple[tuple[str, str], ...] = ()  # as (phrase, "she" or "he" or "")
    thing: str = ""
    place: str = ""


class _Reading(NamedTuple):
    """The result of extraction for one turn, valid for as long as `text` and `context` are the same."""

    text: str
    context: tuple[_Note, ...]
    drafts: tuple[_Draft, ...]
    note: _Note
    reach: int  # how many turns back lies the furthest that it needs to be understood


class _Turn:
    """A retained record and its place in the index."""

    __slots__ = ("day", "knots", "number", "reading", "record", "session", "undo")

    def __init__(self, record: _Record) -> None:
        self.record = record
        self.reading: _Reading | None = None
        self.knots: list[Knot] = []
        self.number = self.session = self.day = self.undo = 0


class Knot:
    """A short fact that names its subject. Knots are derived from turns, and derived again when those change."""

    __slots__ = ("_draft", "_extends", "_newer", "_number", "_prior", "_turn", "text")

    def __init__(self, draft: _Draft, turn: _Turn, number: int) -> None:
        self.text = draft.text
        self._draft, self._turn, self._number = draft, turn, number
        self._newer: Knot | None = None
        self._extends: Knot | None = None
        self._prior = 0.0

    @property
    def subject(self) -> str:
        """Whom or what it is about: a speaker, or a phrase such as "the user's sister"."""
        return self._draft.subject

    @property
    def source(self) -> str:
        """The id of its turn or added fact."""
        return self._turn.record.id

    @property
    def when(self) -> str | None:
        """When it was said, in ISO 8601, if that is known."""
        return self._turn.record.when

    @property
    def outdated(self) -> bool:
        """Whether something said later has revised it."""
        return self._newer is not None

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Knot {self.text!r}{' (outdated)' * self.outdated}>"


class _Journal:
    """Changes to dictionaries, kept so that the latest can be undone."""

    __slots__ = ("entries",)

    def __init__(self) -> None:
        self.entries: list[tuple[dict[Any, Any], Any, Any]] = []

    def put(self, table: dict[Any, Any], key: Any, value: Any) -> None:
        """Set a key, or delete it if the value is None."""
        self.entries.append((table, key, table.get(key)))
        self._set(table, key, value)

    def undo(self, length: int) -> None:
        while len(self.entries) > length:
            self._set(*self.entries.pop())

    @staticmethod
    def _set(table: dict[Any, Any], key: Any, value: Any) -> None:
        if value is None:
            table.pop(key, None)
        else:
            table[key] = value


# ======================================================================================================================
# Time: when a turn was said, and which days a sentence speaks of
# ======================================================================================================================

_ISO_MOMENT = _pattern(
    r"(\d{4})-?(\d\d)-?(\d\d)(?:[Tt ](\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,]\d{1,9})?)?)? ?([Zz]|[-+]\d\d(?::?\d\d)?)?)?$"
)
_MONTH = "|".join(sorted(_MONTH_NUMBERS, reverse=True))
_DAY = r"(\d\d?)(?:st|nd|rd|th)?"
_CALENDAR_DATE = _pattern(
    rf"\b(?:(\d{{4}})-(\d\d)-(\d\d)|(?:{_DAY} (?:of )?)?({_MONTH})\b\.?(?: {_DAY}\b)?(?: ?,? ?(?:of )?(\d{{4}}))?"
    r"|(?:in|during|of) ((?:19|20)\d\d))\b"
)
_RELATIVE_DATE = _pattern(
    rf"\b(?:(yesterday|last night|tomorrow)|(last|past|next) (week|weekend|month|year|{'|'.join(_WEEKDAY_NUMBERS)})"
    r"|([a-z0-9]+) (?:of )?(day|week|month|year)s? ago)\b"
)
_DAYS_IN = {"day": 1, "weekend": 5, "week": 7, "month": 30, "year": 365}


def _moment(when: object) -> str | None:
    """A turn's time in one spelling of ISO 8601, to the second. The date stays the speaker's own, whatever the zone.

    >>> _moment("2025-03-10 09:00Z"), _moment(date(2025, 3, 10))
    ('2025-03-10T09:00:00+00:00', '2025-03-10')
    """
    if when is None:
        return None
    if isinstance(when, date):
        when = when.isoformat()
    if not isinstance(when, str):
        raise TypeError(f"when must be a datetime, a date or an ISO 8601 string, not {type(when).__name__}")
    match = _ISO_MOMENT.match(when.strip(" \r\n"))
    if not match:
        raise ValueError(f"when must be an ISO 8601 date such as 2025-03-10 or 2025-03-10T09:00, not {when[:40]!r}")
    year, month, day, hour, minute, second = (int(part or 0) for part in match.groups()[:6])
    zone = (match[7] or "").replace(":", "").replace("z", "Z").replace("Z", "+00")
    try:
        moment = datetime(year, month, day, hour, minute, second).isoformat()
        datetime(year, month, day, int(zone[1:3] or 0), int(zone[3:] or 0))
    except ValueError:
        raise ValueError(f"when is no real date and time: {when!r}") from None
    return moment + (zone and f"{zone[:3]}:{zone[3:] or '00'}") if match[4] else moment[:10]


def _ordinal(year: int, month: int, day: int) -> int:
    """The number of a day, from 1 for 1 January of the year 1. A day or month past its end runs into the next."""
    year, month = year + (month + 9) // 12 - 1, (month + 9) % 12
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day - 306


def _day_of(when: str | None) -> int:
    return _ordinal(int(when[:4]), int(when[5:7]), int(when[8:10])) if when else 0


def _minute_of(when: str) -> int:
    return 1440 * _day_of(when) + 60 * int(when[11:13] or 0) + int(when[14:16] or 0)


def _calendar_date(low: str) -> tuple[int, int, int] | None:
    """The first date that a text names, as (year, month, day), with 0 for what it leaves open."""
    for match in _CALENDAR_DATE.finditer(low):
        iso_year, iso_month, iso_day, day_before, month, day_after, year, year_alone = match.groups()
        if not month:
            return int(iso_year or year_alone), int(iso_month or 0), int(iso_day or 0)
        day = day_before or day_after
        if day or year or (month in _MONTHS and month != "may") or low.endswith("in ", 0, match.start()):
            return int(year or 0), _MONTH_NUMBERS[month], int(day or 0)
    return None


def _period(year: int, month: int, day: int) -> tuple[int, int]:
    if day:
        return _ordinal(year, month, day), _ordinal(year, month, day)
    return _ordinal(year, month or 1, 1), _ordinal(year, (month or 12) + 1, 0)


def _days_meant(low: str, when: str) -> tuple[int, int] | None:
    """The first and last day that a text said at `when` can mean. It guides ranking only, so it may be generous."""
    today, named = _day_of(when), _calendar_date(low)
    if named:
        return _period(named[0] or int(when[:4]), named[1], named[2])
    match = _RELATIVE_DATE.search(low)
    if not match:
        return None
    near, direction, unit, count, counted_unit = match.groups()
    if near:
        day = today + (1 if near == "tomorrow" else -1)
        return day, day
    if direction:
        sign = 1 if direction == "next" else -1
        if unit in _WEEKDAY_NUMBERS:
            day = today + sign * ((sign * (_WEEKDAY_NUMBERS[unit] - (today - 1)) + 6) % 7 + 1)
            return day, day
        if unit in ("month", "year"):
            year, month = int(when[:4]), int(when[5:7])
            return (
                _period(year + sign, 0, 0)
                if unit == "year"
                else _period(year + (month + sign - 1) // 12, (month + sign + 11) % 12 + 1, 0)
            )
        day, slack = today + sign * _DAYS_IN[unit], 4
    else:
        number = int(count) if _DIGITS.match(count) else _NUMBER_WORDS.get(count, 1 if count == "a" else 3)
        day, slack = today - number * _DAYS_IN[counted_unit], _DAYS_IN[counted_unit] // 2 + 1
    return day - slack, day + slack


_DIGITS = _pattern(r"\d{1,4}$")


# ======================================================================================================================
# Extraction: a turn becomes clauses, and each clause a knot that names its subject
# ======================================================================================================================

_CONTEXT_TURNS = 3  # how far back a pronoun, an answer or a correction can point
_ROLES = ("user", "assistant", "system", "tool")
_FIRST_PERSON = _set("i me my mine myself we us our ours ourselves")
_SECOND_PERSON = _set("you your yours yourself")
_POINTERS = _set("it they she he")
_BREAKS = _set(", ; : - – — ( . ! …")


def _display_name(speaker: str) -> str:
    return "the " + speaker if speaker in _ROLES else speaker


def _index_at(line: str, offset: int) -> int:
    """The number of the token that starts at an offset of `_Words.line()`."""
    return line.count(" ", 0, offset)


def _skip_adverbs(words: _Words, i: int) -> int:
    while _is_adverb(words.at(i)):
        i += 1
    return i


def _is_finite(word: str) -> bool:
    """Whether a word can be the verb of a third-person subject."""
    if word in _AUXILIARIES or _is_past(word):
        return True
    return word.endswith("s") and (word[:-1] in _VERBS or word[:-2] in _VERBS or word[:-3] + "y" in _VERBS)


def _verb_index(words: _Words, start: int = 0) -> int:
    """Where the verb of the clause that starts at `start` is, or -1 if it does not open with a subject and a verb."""
    first = words.at(start)
    if first in ("i", "we", "you", "they") and words.at(start + 1) != "and":
        i = _skip_adverbs(words, start + 1)
        return i if i < len(words.low) else -1
    if first in _PREPOSITIONS or first in _SUBORDINATORS and first != "that":
        return -1
    for i in range(start + 1, min(start + 9, len(words.low))):
        word, before = words.low[i], words.low[i - 1]
        if word in _BREAKS or word in _SUBORDINATORS or (word in ("i", "we") and before != "and"):
            break
        if word in _AUXILIARIES or (before in ("i", "people") and not _is_adverb(word)):
            return i
        if _is_finite(word) and before not in _DETERMINERS and not before.endswith("'s") and words.at(i + 1) not in _BE:
            return i
    return -1


def _name_end(words: _Words, i: int) -> int:
    """The end of the run of capitalised words at `i`."""
    while i < len(words.raw) and _is_capital(words.raw[i]) and words.low[i] not in _STOP_WORDS:
        i += 1
    return i


def _values(words: _Words) -> list[tuple[int, int, str]]:
    """A clause's values as (start, end, kind): a Date, Weekday, Time, number (#), Code, colour (Hue) or Name."""
    found: list[tuple[int, int, str]] = []
    for i, word in enumerate(words.low):
        kind = ""
        if word in _STOP_WORDS or not _is_word(word):
            continue
        if _HAS_DIGIT.search(word):
            before, after = words.at(i - 1), words.at(i + 1)
            if (
                _CLOCK.match(word)
                or after in ("am", "pm", "a.m", "p.m", "o'clock")
                or (before == "at" and len(word) < 3)
            ):
                kind = "T"
            elif before in _MONTH_NUMBERS or after in _MONTH_NUMBERS or _DATE_TOKEN.match(word):
                kind = "D"
            else:
                kind = "#" if _AMOUNT.match(word) else "C"
        elif word in _MONTH_NUMBERS and (word in _TIME_WORDS or _HAS_DIGIT.search(words.at(i - 1) + words.at(i + 1))):
            kind = "D"
        elif word in _WEEKDAY_NUMBERS or word[:-1] in _WEEKDAYS or word in ("today", "tomorrow", "tonight"):
            kind = "W"
        elif word in ("noon", "midnight", "pm"):
            kind = "T"
        elif word in _NUMBER_WORDS or word in _COLOURS:
            kind = "H" if word in _COLOURS else "#"
        elif "@" in word or "/" in word or "\\" in word:
            kind = "C"
        elif i and _is_capital(words.raw[i]):
            kind = "N"
        if kind and found and found[-1][1:] == (i, kind):
            found[-1] = (found[-1][0], i + 1, kind)
        elif kind:
            found.append((i, i + 1, kind))
    return found


_HAS_DIGIT = _pattern(r"\d")
_CLOCK = _pattern(r"\d\d?(?::\d\d(?:[ap]m)?|(?:\.\d\d)?[ap]m)$")
_DATE_TOKEN = _pattern(r"\d\d?(?:st|nd|rd|th)$|\d{4}-\d\d-\d\d$|\d\d?/\d\d?(?:/\d+)?$")
_AMOUNT = _pattern(r"[$€£]?\d[\d,.]*[a-z%]{0,4}$")


def _span_terms(words: _Words, start: int, end: int) -> list[str]:
    return _terms(" ".join(words.low[start:end]))


def _claim(words: _Words, speaker: str, marked: bool) -> _Claim | None:
    """What a clause asserts, if it has the plain shape of subject, verb and the rest."""
    start = 0
    for i in range(1, min(6, len(words.low))):  # "these days I ...", "last week we ..."
        if words.low[i] in ("i", "we", "my", "our", "the") and (
            words.low[i - 1] in _TIME_WORDS or words.low[i - 1] in (",", "now", "nowadays", "currently")
        ):
            start = i
            break
    verb = start if words.at(start) == "call" else _verb_index(words, start)
    if verb < 0:
        return None
    line, end = words.line(), len(words.low)
    subject = [term for term in _span_terms(words, start, verb) if term not in _term_set(_NO_SUBJECT)]
    personal = words.at(start) in ("i", "we", "call") or words.at(verb - 1) == "i"
    head = verb
    while words.at(head) in _AUXILIARIES or words.at(head) in ("been", "no", "longer") or _is_adverb(words.at(head)):
        head += 1
    word = words.at(head)
    negated = any(_is_negation(token) for token in words.low[verb : head + 1])
    linked = words.low[verb] in _BE or words.at(head - 1) == "been"
    if head > verb and not (word.endswith("ing") or _is_past(word) or (word in _VERBS and not linked)):
        head = verb  # "is", "has" or "does" is itself the verb
    word = words.at(head)
    name = "be" if word in _BE or (linked and head == verb) else "have" if word in _AUXILIARIES else _stem(word)
    name = "have" if word == "got" and head > verb else name
    predicate = " ".join(words.low[head:])
    past = (
        _is_past(word) and not (linked or name == "have") or words.low[verb] in ("was", "were", "had", "did", "didn't")
    )
    changes = name in _term_set(_CHANGE_VERBS) or name == "go"
    changes = changes and _is_past(word) and (" to " in predicate or " for " in predicate or " with " in predicate)
    attribute = next((concept for pattern, concept in _ATTRIBUTES if pattern.match(predicate)), "")
    if name == "be" and len(subject) == 1 and subject[0] in _SUBJECT_ATTRIBUTES and words.at(start) == "my":
        if not (subject[0] == "car" or subject[0] == "job") or words.at(head + 1) in ("a", "an"):
            attribute, subject = _SUBJECT_ATTRIBUTES[subject[0]], []
    elif name == "be" and personal and end > head + 1 and _name_end(words, head + 1) == end:
        attribute = attribute or ("#name" if not _concepts()[1].get(_stem(words.low[-1])) else "")
    if attribute == "#home" and changes and not personal and any(kind != "N" for _, _, kind in _values(words)):
        attribute = ""  # a meeting that moved to Friday has no home
    if attribute and (words.low[verb] in ("was", "were", "had", "will") or word in ("lived", "worked")):
        attribute = attribute if word in ("hired", "promoted") else ""

    spans = [span for span in _values(words) if span[0] > head]
    values = [term for first, last, _ in spans for term in _span_terms(words, first, last)]
    idle = _term_set(_NO_SUBJECT)
    frame = [term for term in _span_terms(words, head + 1, end) if term not in values and term not in idle]
    ends: list[str] = []
    former = _FORMER_VALUE.search(line)
    if former:
        ends = _terms(former[1])
    elif word in _ENDING_VERBS or _ENDING_PHRASE.match(predicate) or _ENDING_PHRASE.match(" ".join(words.low[verb:])):
        stop = next((i for i in range(head + 2, end) if words.low[i] in _AFTER_OBJECT), end)
        ends = _span_terms(words, head + 1, stop) if personal else []
        ends = [term for term in ends if term not in idle and term not in _term_set(_ENDING_WORDS)] or subject
        ends = [] if negated else ["#job"] if _JOB_ENDING.search(line) else ends
    marked = (marked or _UPDATE_MARK.search(line) is not None) and not _ADDING_MARK.search(line)
    mode = "change" if changes else "event" if past and not attribute else "update" if marked or past else "state"
    if _ADDING_MARK.search(line) or words.low[verb] == "will" and not marked:
        mode = "addition"
    if not (personal or subject or changes):
        return None
    kinds = "".join(sorted({kind for _, _, kind in spans}))
    key = f"={speaker}|{' '.join(subject)}|{attribute or name}"
    return _Claim(
        key, tuple(subject), attribute or name, tuple(frame), tuple(values), kinds, tuple(ends), mode, negated
    )


_NO_SUBJECT = """now new current currently nowadays actually finally recently still anymore longer instead days back
    last week month year yesterday ago lately officially"""
_ENDING_WORDS = "rid fired laid off away broke split gave given up old completely good"
_AFTER_OBJECT = _set("and but because so last in on after since for to , - when this")


def _shares_concept(these: tuple[str, ...], those: tuple[str, ...]) -> bool:
    belongs = _concepts()[1]
    return any(concept in those for term in these for concept in belongs.get(term, ()))


def _is_among(these: tuple[str, ...], those: tuple[str, ...]) -> bool:
    """Whether each of these terms is one of those, or names a concept that is."""
    asks = _concepts()[0]
    return all(term in those or any(concept in those for concept in asks.get(term, ())) for term in these)


def _revises(new: _Draft, old: _Draft) -> bool:
    """Whether one statement makes an earlier one by the same speaker out of date. When unsure, it does not."""
    now, then = new.claim, old.claim
    if now is None or then is None or then.mode == "event" and not (now.ends and then.verb in ("buy", "adopt", "get")):
        return False
    same_subject = now.subject == then.subject
    if "!" in (now.verb, then.verb):
        # Instructions conflict if one forbids the other, or if they differ in one word of the same kind.
        new_words = tuple(term for term in now.frame if term not in then.frame)
        if now.negated != then.negated:
            return same_subject and len(new_words) < 2 <= len(now.frame) - len(new_words) + (not new_words)
        rivals = [concept for concept in ("#language", "#units") if concept in new.terms and concept in old.terms]
        return same_subject and not now.negated and bool(rivals and new_words)
    related = (
        same_subject
        or bool(now.subject and then.subject)
        and (_is_among(now.subject, then.subject) or _is_among(then.subject, now.subject))
    )
    if now.ends and not then.negated and not (then.ends and then.mode == "event"):
        if now.ends == ("#job",):
            return related and then.verb in ("#job", "#employer")
        if now.ends == now.subject:
            return related or _is_among(now.ends, old.terms) and then.verb not in ("love", "miss")
        if (related or _is_among(now.ends, then.subject)) and _is_among(now.ends, old.terms):
            return True
    said, had = now.frame + now.values, then.frame + then.values
    if related and now.verb == then.verb:
        if now.negated != then.negated:
            return same_subject and (_is_among(said, had) if now.negated else _is_among(had, said))
        if now.negated or now.mode in ("addition", "event") or _is_among(said, had):
            return False
        if now.verb[0] == "#":
            # "I live in a flat" does not contradict "I live in Oslo".
            return now.mode != "state" or now.verb != "#home" or ("N" in now.kinds) == ("N" in then.kinds)
    if now.mode == "change" and now.verb[0] != "#":
        topic = tuple(term for term in now.subject + now.frame if term not in _term_set(_CHANGE_VERBS))
        alike = any(kind in then.kinds.replace("W", "D") for kind in now.kinds.replace("W", "D"))
        if topic and then.subject and (alike or then.verb == "be" and not then.kinds):
            return _is_among(then.subject, new.terms) or _is_among(topic, old.terms)
        if alike and topic and _is_among(topic, old.terms):
            return True
        return same_subject and now.verb in ("switch", "upgrad", "chang", "swap") and _shares_concept(said, old.terms)
    if now.verb != then.verb or not (same_subject or related and now.mode == "update") or now.mode == "addition":
        return False
    if now.subject and now.subject[-1] in _term_set(" ".join(sorted(_SEVERAL))) and now.mode == "state":
        return False
    if now.kinds and now.kinds.replace("W", "D") == then.kinds.replace("W", "D") and now.frame == then.frame:
        # Speakers can like many places and be busy on many days, but a thing has one name and one date.
        return (
            now.mode == "update"
            or now.kinds in ("#", "T")
            or bool(now.subject and (now.verb == "be" or now.kinds != "N"))
        )
    if now.verb == "be" and now.subject:
        return (
            "favorit" in now.subject
            or bool(now.kinds and then.kinds)
            and "C" in now.kinds + then.kinds
            or (now.mode == "update" and now.kinds == then.kinds and len(said) <= len(had) + 1 <= 4)
        )
    if now.mode != "update":
        return False
    return (
        _shares_concept(said, old.terms) if now.verb in _term_set(_LIGHT_VERBS) or now.verb in ("be", "have") else True
    )


_LIGHT_VERBS = "do get go make take feel think know see love like enjoy want need try look work keep hope"


def _clean(sentence: str, addressee: str) -> _Words:
    """A sentence without greetings, fillers, the name of the one addressed, and its last punctuation."""
    words = _Words(sentence.replace("**", "") if "`" not in sentence else sentence)
    if words.at(0) + words.at(len(words.low) - 1) in ("[]", "()") and words.low.count(words.low[0]) == 1:
        words = words.cut(1, -1)
    line, start, end, called = words.line() + " ", 0, len(words.low), _lower(addressee)

    def is_name(i: int) -> bool:
        return i < end and len(words.low[i]) > 1 and _is_capital(words.raw[i]) and called.startswith(words.low[i])

    offset = 0
    while start < end:
        match = _OPENER.match(line, offset)
        if match:
            count = match[0].count(" ")
        elif (
            is_name(start)
            and words.at(start + 1) in (",", "!", "-")
            or not (_is_word(words.low[start]) or words.low[start] in "\"*('[¿¡<{")
        ):
            count = 1
        elif words.low[start] in _term_set(_PLEASANTRIES) | {"thanks"} and is_name(start + 1):
            count = 2
        elif start and _GREETING.match(line) and _is_capital(words.raw[start]) and words.at(start + 1) in (",", "!"):
            count = 2
        else:
            break
        for word in words.low[start : start + count]:
            offset += len(word) + 1
        start += count
    while end > start:
        last = words.low[end - 1]
        closer = _CLOSER.search(" " + " ".join(words.low[max(start, end - 7) : end]))
        if closer:
            end -= closer[0].count(" ")
        elif last in _BREAKS or last in "?。！？" or not (last.isascii() or _is_word(last) or last in "」』）€£°"):
            end -= 1
        elif is_name(end - 1) and words.at(end - 2) == ",":
            end -= 2
        else:
            break
    words = words.cut(start, max(start, end))
    if '"' not in words.low:
        for i in range(len(words.low) - 2, 0, -1):
            if words.low[i] in _INTENSIFIERS and not (
                _is_negation(words.low[i - 1]) or words.low[i - 1] in ("a", "an", ",") or words.low[i + 1] in _BREAKS
            ):
                words.replace(i, i + 1, "")
    return _drop_restatement(words)


def _are_synonyms(this: str, that: str) -> bool:
    return any(this in _term_set(row) and that in _term_set(row) for row in _SYNONYMS)


def _drop_restatement(words: _Words) -> _Words:
    """Drop a closing aside that only says again, in a synonym or with emphasis, what its clause has said."""
    comma = next((i for i in range(len(words.low) - 2, max(len(words.low) - 5, 2), -1) if words.low[i] == ","), 0)
    if comma and "," not in words.low[:comma]:
        said = _span_terms(words, 0, comma)
        aside = [word for word in words.low[comma + 1 :] if word not in _EMPHASIS and word not in ("a", "an", "the")]
        if all(_stem(word) in said or any(_are_synonyms(_stem(word), term) for term in said) for word in aside):
            return words.cut(0, comma)
    return words


def _clauses(words: _Words) -> list[_Words]:
    """Split where two plain statements are joined. What is supposed, reported or quoted stays together."""
    low, parts, start = words.low, [], 0
    for i in range(2, len(low) - 2):
        word, before = low[i], low[i - 1]
        if word not in ("i", "my"):
            continue
        joined = before in ("and", "but", ";", ",")
        run_on = (
            word == "i"
            and words.raw[i] == "i"
            and not (
                before in _STOP_WORDS
                or before in _CLAUSE_TAKERS
                or before in _BREAKS
                or low[i - 2] in ("the", "this", "that", "every")
                or before.endswith("thing")
            )
        )
        end = i if run_on else i - 2 if low[i - 2] == "," else i - 1
        verb, next_verb = _verb_index(words, start), _verb_index(words, i)
        if not (joined or run_on) or not 0 <= verb < end - 1 or next_verb < 0 or end - start > 10:
            continue
        left = words.cut(start, end)
        if (
            '"' in left.low
            or "(" in left.low
            or any(
                token in _SUBORDINATORS and token != "as" or token in _CLAUSE_TAKERS and token != "like"
                for token in left.low
            )
        ):
            break
        if _UNREAL_MOOD.search(left.line()) or _REPORTED.search(left.line()):
            break
        if (
            word == "i"
            and before == "and"
            and (low[i - 3] == "my" or _is_capital(words.raw[i - 2]) and low[i - 3] in _BREAKS)
        ):
            if low[i - 2] in _PEOPLE and (low[i - 4] in _BREAKS or i - 4 != verb and low[i - 4] not in _PREPOSITIONS):
                continue  # "... my wife and I"
        if len(low) - i > 12 and not run_on or any(token in ("it", "them", "that", "there") for token in low[i:]):
            continue
        parts.append(left)
        start = i
    return [*parts, words.cut(start, len(low))] if parts else [words]


def _restore_subject(words: _Words) -> None:
    """Put back the "I" that chat leaves out: "Just turned 47", "Been busy", "Can't wait"."""
    i = _skip_adverbs(words, 0)
    word, after = words.at(i), words.at(i + 1)
    if (
        word in ("been", "gonna", "gotta", "wanna")
        or word in ("can't", "cant", "don't", "didn't", "haven't")
        and after in ("wait", "believe", "know", "think", "seen", "been", "stand")
    ):
        missing = True
    elif _is_past(word) and word not in _VERBS and word not in _PARTICIPLES or word == "had":
        objects = (
            after in _DETERMINERS or after in ("to", "back", "up", "out", "into") or _HAS_DIGIT.match(after) is not None
        )
        missing = (
            i > 0 and words.low[i - 1] != "well" or objects or word in _BASE_FORMS or after.endswith("ing")
        ) and bool(after)
        missing = (
            missing
            and word not in _ADJECTIVES_IN_ED
            and after not in ("by", "of", "me", "you", "it")
            and after not in _AUXILIARIES
        )
    else:
        missing = False
    if missing:
        words.raw[0] = words.low[0]
        words.gap[0] = " "
        words.replace(0, 0, "I")


_ADJECTIVES_IN_ED = _set(
    "excited pleased tired thrilled stoked blessed compared based supposed interested related amazed"
)


def _is_subject_you(words: _Words, i: int) -> bool:
    before, after = words.at(i - 1), words.at(_skip_adverbs(words, i + 1))
    if before in _AUXILIARIES or before == "thank":
        return False
    if after in _AUXILIARIES and not (
        after in ("do", "have", "is", "was", "has")
        and before not in _SUBORDINATORS
        and _stem(before) in ("help", "let", "make", "see", "for", "to", "with")
    ):
        return True
    opens = (
        i == 0 or before in _BREAKS or before in _SUBORDINATORS or before in _COORDINATORS or before in _CLAUSE_TAKERS
    )
    return (
        opens
        or before not in _PREPOSITIONS
        and before not in _VERBS
        and not _is_finite(before)
        and not before.endswith("ing")
    ) and (after in _VERBS or after in _AGREEMENT)


def _agree(words: _Words, out: list[str], subject: int) -> None:
    """Give the verb after a singular pronoun, and those joined to it, their third-person form."""
    verb = _skip_adverbs(words, subject + 1)
    if words.at(verb) == "," and "," in words.low[verb + 1 : verb + 6]:  # "I, for one, like it"
        verb = _skip_adverbs(words, words.low.index(",", verb + 1) + 1)
    elif words.at(verb) in ("kind", "sort", "no", "at") and words.at(verb + 1) in ("of", "longer", "least"):
        verb += 2
    word = words.at(verb)
    if (
        not "a" <= word[:1] <= "z"
        or word in _COORDINATORS
        or word in _DETERMINERS
        or word in _PRONOUNS
        or word in _PREPOSITIONS
        and word != "like"
    ):
        return
    habit = (
        words.at(verb - 1) in ("always", "usually", "often", "sometimes", "never", "still", "mostly", "rarely")
        or "every" in words.low
    )
    if (
        _BASE_FORMS.get(word) == word
        and not habit
        and (
            word != "read"
            or words.at(verb + 1) in _DETERMINERS
            or words.at(verb + 1) == '"'
            or words.at(verb - 1) in ("just", "recently")
            or "last" in words.low
        )
    ):
        return  # "quit" and "put" are more often past than present
    if word == "would" and (
        words.at(verb + 1) in _PARTICIPLES
        or words.at(verb + 1) == "better"
        or words.at(_skip_adverbs(words, verb + 1)) in _PARTICIPLES
    ):
        out[verb] = "had"
    elif word.endswith("ing") and word not in _VERBS or word == "got" and words.at(verb + 1) == "this":
        return
    elif words.at(verb + 1) == "gonna" or word in ("gonna", "been") and words.at(verb - 1) in _AUXILIARIES:
        out[verb], out[verb + 1] = _third_person(word), "going to"
    elif _BASE_FORMS.get(word) == word:
        out[verb] = word + "s"
    elif _third_person(word) != word:
        out[verb] = _third_person(word)
    # Only a plain present can be followed by another; after "to" or an auxiliary, a joined verb stays as it is.
    plain = (
        word not in _AUXILIARIES
        and word not in _AGREEMENT
        and not _is_past(word)
        or word in ("am", "have")
        and not words.at(verb + 1) == "gonna"
    )
    for i in range(verb + 1, len(words.low) - 1):
        token = words.low[i]
        if (
            token in ("i", "you", "we", "they", "he", "she", '"', "who", "which", "that")
            or token in _BE
            and i > verb + 1
        ):
            break
        if (
            token in _MODALS
            or token in ("to", "me", "them", "people")
            and words.at(_skip_adverbs(words, i + 1)) in _VERBS | {"be"}
        ):
            plain = False
        if token in ("and", "but", "or", ","):
            joined = _skip_adverbs(words, i + 1)
            other, after = words.at(joined), words.at(joined + 1)
            takes_object = (
                after in _DETERMINERS
                or after in _PRONOUNS
                or after in ("to", "in", "at", "as", "from")
                or joined > i + 1
                or i == verb + 1
            )
            if other in ("am", "don't", "dont", "haven't") or other == "have" and (plain or _is_past(after)):
                out[joined] = _AGREEMENT[other]
            elif (
                plain
                and other in _VERBS
                and other not in _BASE_FORMS
                and (other not in _ALSO_NOUNS or takes_object)
                and not _is_capital(words.raw[joined])
            ):
                out[joined] = _third_person(other)


def _quoted(words: _Words) -> list[bool]:
    """Which tokens lie within quotation marks, or are the capitalised words of a title such as "Call Me Maybe"."""
    inside, closer = [], ""
    for i, word in enumerate(words.low):
        if closer:
            closer = "" if word == closer and (closer == '"' or not words.gap[i]) else closer
        elif word in ('"', "'") and (i == 0 or words.gap[i]) and word in words.low[i + 1 :]:
            closer = word
        titled = i > 0 and word != "i" and _is_capital(words.raw[i]) and words.low[i - 1] not in _BREAKS
        inside.append(bool(closer) or titled)
    return inside


def _third_personal(words: _Words, speaker: str, addressee: str) -> str | None:
    """A clause with names for "I" and "you", or None if it is not clear whom "you" means."""
    out, low, quoted = list(words.raw), words.low, _quoted(words)
    me, you, topic = _display_name(speaker), _display_name(addressee), ""
    crowded = any(word in ("they", "them", "their") for word in low)
    for i, word in enumerate(low):
        if quoted[i]:
            continue
        if word not in _FIRST_PERSON and word not in _SECOND_PERSON:
            if word in _PEOPLE or word[:-1] in _PEOPLE or word in ("people", "others", "children", "everyone"):
                topic = "" if words.at(i + 1) not in ("and", ",") else topic  # "their" could now mean these
            continue
        name, before = me if word in _FIRST_PERSON else you, words.at(i - 1)
        known = topic == name and not crowded
        if name == you and (not addressee or word == "you" and before in _GENERIC_BEFORE and speaker != "assistant"):
            return None
        if (
            word == "i"
            and i
            and _is_capital(words.raw[i - 1])
            and words.at(i + 1) in ("", ",", ".")
            and before not in _STOP_WORDS
        ):
            continue  # Elizabeth I
        if word in ("i", "you"):
            out[i] = name
            paired = (
                before == "and"
                and (words.at(i - 3) in ("my", "our") or i > 1 and _is_capital(words.raw[i - 2]))
                and (
                    i < 4
                    or words.at(i - 4) in _BREAKS
                    or words.at(i - 4) in _SUBORDINATORS
                    or words.at(i - 4) in _TIME_WORDS
                    or words.at(i - 3) in _BREAKS
                    or words.at(i - 3) in _TIME_WORDS
                )
                or before == "and"
                and _verb_index(words) > i
            )
            if before in _AGREEMENT and before in _AUXILIARIES and words.at(i - 2) in ("so", "nor", "neither"):
                out[i - 1] = _AGREEMENT[before]
            elif not paired and (
                word == "i" and before not in ("can", "do", "should", "did") or _is_subject_you(words, i)
            ):
                _agree(words, out, i)
                if (
                    known
                    and before in ("and", "but")
                    and low[0] == word == "i"
                    and not any(token in _POINTERS or token in _SUBORDINATORS for token in low[:i])
                ):
                    out[i] = ""
            topic = name
        elif word in ("my", "your", "our"):
            out[i] = "their" if known else name + "'s"
            topic = topic or name
        elif word in ("we", "us"):
            if (
                words.at(i + 1) == "all"
                or "let's" in low
                or word == "us"
                and "we" not in low[:i]
                and _GENERIC_US.match(before)
            ):
                return None
            out[i] = ("they" if word == "we" else "them") if "we" in low[:i] and not crowded else name + " and others"
            topic = name
        elif word == "mine" and (before in _DETERMINERS or before in ("gold", "coal", "salt", "silver", "old")):
            continue
        elif word.endswith(("self", "selves")):
            out[i] = name if topic != name else "themself" if word.endswith("f") else "themselves"
        else:
            out[i] = name if word == "me" else name + "'s"
    return "".join([gap + word for gap, word in zip(words.gap, out) if word]).lstrip(" ")


_GENERIC_BEFORE = _set("makes lets gives helps keeps reminds teaches when once whenever")
_GENERIC_US = _pattern(r"(?:remind|make|help|give|bring|teach|let|connect|show|keep|around|inspire|push|shape)e?s?$")


def _mentions(words: _Words, speaker: str, addressee: str) -> tuple[list[tuple[str, str]], list[str], list[str]]:
    """The people, things and places that a clause brings up, each as a phrase that can stand in for a pronoun."""
    people: list[tuple[str, str]] = []
    things: list[str] = []
    places: list[str] = []
    low, i, owner = words.low, 0, _display_name(speaker) + "'s"
    while i < len(low):
        word, end = low[i], i + 1
        if word in ("my", "our", "a", "an", "the"):
            while (
                end < len(low)
                and end < i + 4
                and _is_word(low[end])
                and low[end] not in _STOP_WORDS
                and low[end] not in _TIME_WORDS
                and not _is_adverb(low[end])
            ):
                if end > i + 1 and (
                    _is_finite(low[end])
                    or low[end - 1] in _PEOPLE
                    and low[end] not in _PEOPLE
                    or low[end].endswith("ing")
                ):
                    break
                end += 1
            head, phrase = low[end - 1], " ".join([owner if word in ("my", "our") else "the", *words.raw[i + 1 : end]])
            named = end + (words.at(end) in (",", "called", "named") or words.at(end) == "is" and head in _PEOPLE)
            named += words.at(named) in ("called", "named")
            name = " ".join(words.raw[named : _name_end(words, named)])
            if head in _PEOPLE:
                people.append(
                    (f"{phrase} {name}" if name else phrase, "she" if head in _WOMEN else "he" if head in _MEN else "")
                )
            elif (
                end > i + 1
                and words.at(i - 1) not in _PREPOSITIONS
                and head not in ("lot", "bit", "few", "while")
                and not head.endswith("s")
            ):
                things.append(name if name and words.at(named - 1) in ("called", "named") else phrase)
            end = _name_end(words, named) if name else end
        elif _name_end(words, i) > i and word not in _TIME_WORDS:
            end = _name_end(words, i)
            name, before = " ".join(words.raw[i:end]), words.at(i - 1)
            if (
                before in ("in", "to", "at", "from", "visited", "visiting", "near")
                or before == "with"
                and words.at(i - 2) == "love"
            ):
                places.append(name)
            elif (
                name not in (speaker, addressee)
                and not name.endswith("'s")
                and (
                    before in ("with", "met", "called", "named")
                    or i == 0
                    and _verb_index(words) == end
                    and not word.endswith(("ing", "s"))
                )
            ):
                people.append((name, ""))
            elif i:
                things.append("")  # a title or a brand: "it" may mean this as well
        i = end
    return people, things, places


def _without_capital(words: _Words) -> None:
    """Knots start in small letters, unless with a name."""
    first, second = words.at(0), words.raw[1] if len(words.raw) > 1 else ""
    common = (
        first in _STOP_WORDS or first in _VERBS or first in _ADVERBS or first in _RELATIVE_TIMES or first == "people"
    )
    if (
        common
        and first not in ("will", "may")
        and words.raw[0][1:] == first[1:]
        and (not _is_capital(second) or first in _STOP_WORDS)
    ):
        words.raw[0] = first


class _Extractor:
    """Reads one turn, in the light of the notes that the turns before it left."""

    def __init__(self, record: _Record, text: str, context: tuple[_Note, ...]) -> None:
        self.record, self.text, self.context, self.speaker = record, text, context, record.speaker
        self.addressee = self._addressee()
        self.drafts: list[_Draft] = []
        self.note = _Note(self.speaker, self.addressee)
        self.reach = 0
        self.sentence = ""
        self.correcting = False

    def _addressee(self) -> str:
        if self.record.gap is not None:
            return self.record.gap
        others = list(
            dict.fromkeys(
                note.speaker for note in self.context if note.speaker not in (self.speaker, "", "system", "tool")
            )
        )
        if self.speaker == "assistant" and len(others) != 1:
            return "user"
        if len(others) > 1:
            called = [name for name in others if name + "," in self.text or ", " + name in self.text]
            return called[0] if len(called) == 1 else ""
        last = next((note.addressee for note in self.context if note.speaker == self.speaker), "")
        return others[0] if others else last or ("assistant" if self.speaker == "user" else "")

    def read(self) -> _Reading:
        for number, sentence in enumerate(_sentences(self.text)):
            self.sentence = sentence
            if self.speaker in ("", "system", "tool"):
                self._verbatim(sentence)
            else:
                self._sentence(sentence, number)
        return _Reading(self.text, self.context, tuple(self.drafts), self.note, self.reach)

    def _notes(self) -> list[tuple[int, _Note]]:
        """What can be pointed back to, nearest first, with its distance in turns."""
        return [(0, self.note), *((i + 1, note) for i, note in enumerate(self.context))]

    def _keep(
        self,
        text: str,
        subject: str,
        words: _Words,
        flags: int,
        claim: _Claim | None = None,
        extends: str = "",
        corrects: str = "",
    ) -> None:
        line, low = words.line(), words.low
        terms = _terms(line)
        belongs = _concepts()[1]
        concepts = [concept for term in terms if term in belongs for concept in belongs[term]]
        if flags & _OWN:
            concepts += ["#" + concept for pattern, concept in _FACT_IDIOMS[:-2] if pattern.search(line)]
        if "@" in line or "http" in line or "www." in line:
            concepts += ["#" + concept for pattern, concept in _FACT_IDIOMS[-2:] if pattern.search(line)]
        if claim and claim.verb[0] == "#":
            concepts.append("#job" if claim.verb == "#employer" else claim.verb)
        days = None
        if not _TIME_WORDS.isdisjoint(low) or "may" in low[1:] and "May" in words.raw:
            flags |= _TIMED | _RELATIVE * (not _RELATIVE_TIMES.isdisjoint(low))
            flags |= _WEEKDAY * any(word in _WEEKDAY_NUMBERS or word == "weekend" for word in low)
        if _HAS_DIGIT.search(line) or any(word in _NUMBER_WORDS and word != "one" for word in low):
            flags |= _COUNTS
        if self.record.when and flags & (_TIMED | _COUNTS):
            days = _days_meant(line, self.record.when)
        for i in range(1, len(low)):
            if (
                words.raw[i] != low[i]
                and _is_capital(words.raw[i])
                and low[i] not in _STOP_WORDS
                and low[i] not in _TIME_WORDS
                and low[i - 1] not in _BREAKS
            ):
                flags |= _NAMES
                break
        flags |= _PAST * any(_is_past(word) for word in low)
        self.drafts.append(
            _Draft(
                text, subject, (*terms, *dict.fromkeys(concepts)), self.sentence, flags, claim, extends, corrects, days
            )
        )

    def _verbatim(self, sentence: str) -> None:
        """System and tool text speaks for nobody, and an added fact is as the program wrote it."""
        words = _Words(sentence)
        if _terms(sentence):
            text = f'{self.speaker}: "{sentence}"' if self.speaker else sentence
            self._keep(text, self.speaker or self.record.topic or "", words, 0)

    def _sentence(self, sentence: str, number: int) -> None:
        words = _clean(sentence, self.addressee)
        line = words.line()
        asks = (
            sentence.rstrip(" !\"')*")[-1:] in ("?", "？")
            and not sentence.endswith('"')
            or sentence[-1] not in ".!"
            and _QUESTION.match(line) is not None
        )
        if not asks and len(sentence) < 200:
            if number < 3 and self._correct(sentence):
                return
            if number == 0 and self._answer(sentence, words):
                return
        if not words.low:
            return
        name = _display_name(self.speaker)
        if (
            self.speaker == "assistant"
            and not asks
            and not _SECOND_PERSON.isdisjoint(words.low)
            and _HEDGE.search(line)
        ):
            self.note = self.note._replace(question=words.text())
            if len(words.low) < 16:
                return  # a guess about the user is no fact until the user confirms it
            self._keep(f'{name} supposed "{words.text()}"', name, words, _UNREAL | _ADDRESSES)
        elif (
            self.addressee == "assistant"
            and _LASTING.search(line)
            and _INSTRUCTION.search(line)
            and not _AS_INSTRUCTION.match(line)
        ):
            said = tuple(term for term in _terms(line) if term not in _term_set("always never please forward future"))
            negated = any(_is_negation(word) or word == "stop" for word in words.low)
            claim = _Claim(f"={self.speaker}|!", ("!",), "!", said, (), "", (), "state", negated)
            self._keep(f'{name} said "{words.text()}"', name, words, _STANDING | _OWN, claim)
        elif asks:
            self.note = self.note._replace(question=words.text())
            if not _term_set(_PLEASANTRIES).issuperset(_terms(line)):
                self._keep(
                    f'{name} asked "{words.text()}?"',
                    name,
                    words,
                    _ASKS | _OWN * ("my" in words.low or "i" in words.low),
                )
        else:
            _restore_subject(words)
            marked = self.correcting or _lower(sentence[:20]).startswith(("actually", "update"))
            for clause in _clauses(words):
                self._statement(clause, marked)

    def _statement(self, words: _Words, marked: bool = False, corrects: str = "", flags: int = 0) -> None:
        low = words.low
        terms = _terms(words.line())
        own = not _FIRST_PERSON.isdisjoint(low)
        if _term_set(_PLEASANTRIES).issuperset(terms) and not (
            terms and low[0] in ("i", "my") and len(low) > 4 and "you" not in low
        ):
            return
        _without_capital(words)
        said = words.text()
        flags |= _OWN * own | _ADDRESSES * (not _SECOND_PERSON.isdisjoint(low))
        extends = self._resolve(words, len(terms))
        name, line = _display_name(self.speaker), words.line()
        text = _third_personal(words, self.speaker, self.addressee) if flags & (_OWN | _ADDRESSES) else words.text()
        if text is None:
            text = f'{name} said "{words.text()}"'
        elif self.speaker == "assistant" and words.low[0] not in ("i", "my"):
            text = f"{name} said {text}" if flags & _ADDRESSES else f"{self.speaker}: {text}"
        elif name not in text and not extends.startswith(name) and (self.speaker != "user" or not _is_english(words)):
            text = f"{self.speaker}: {text}"
        unreal = _UNREAL_MOOD.search(line) is not None
        verb = _verb_index(words)
        claim = None
        if (
            not unreal
            and '"' not in line[:1]
            and not (self.speaker == "assistant" and words.low[0] != "i")
            and not flags & _ADDRESSES
        ):
            claim = _claim(words, self.speaker, marked)
        subject = name
        if (
            verb > 0
            and words.low[0] not in ("i", "we")
            and "me" not in words.low[verb:]
            and words.low[0] not in _POINTERS
            and self.speaker != "assistant"
            and (words.low[0] in ("my", "our", "your", "you") or self.speaker == "user")
        ):
            phrase = words.cut(0, verb)
            while len(phrase.low) > 1 and _is_adverb(phrase.low[-1]):
                phrase = phrase.cut(0, -1)
            subject = _third_personal(phrase, self.speaker, self.addressee) or name
        if extends:
            text, flags = f"{extends}; {text}", flags | _LEANS
        self._keep(text, subject, words, flags | _UNREAL * unreal, claim, extends, corrects)
        people, things, places = (
            _mentions(words, self.speaker, self.addressee)
            if self.speaker != "assistant" or len(self.text) < 400
            else ([], [], [])
        )
        thing = things[0] if len(things) == 1 and not people and not places else ""
        self.note = _Note(
            self.speaker,
            self.addressee,
            self.note.question,
            said,
            text,
            tuple(people[:3]),
            thing,
            places[0] if len(places) == 1 else "",
        )

    def _resolve(self, words: _Words, weight: int) -> str:
        """Name what "she", "it" or "there" means where only one thing fits. Else give the knot that it points to."""
        low = words.low
        first = next((i for i, word in enumerate(low) if word in _POINTING_WORDS), -1)
        fragment = (
            self.speaker == "user"
            and len(low) < 7
            and _ADDING_MARK.search(words.line()) is not None
            and _verb_index(words) < 0
        )
        if first < 0 and not fragment:
            return ""
        # Within reach are the speaker's own last statement, and the other's if the speaker has made none since.
        notes = [(far, note) for far, note in self._notes() if note.knot]
        far, note = next(
            (pair for pair in notes if pair[1].speaker == self.speaker), notes[0] if notes else (0, self.note)
        )
        if not note.knot:
            return ""
        word = words.at(first)
        if word in ("she", "he", "her", "him", "his"):
            if _mentions(words.cut(0, first), self.speaker, self.addressee)[0] or first > 0 and _name_end(words, 0) > 0:
                return ""
            gender = "she" if word in ("she", "her") else "he"
            fitting = [phrase for phrase, kind in note.people if kind in (gender, "")]
            if len(fitting) == 1 and (far < 2 or not any(other.people for _, other in notes[:1] if other is not note)):
                after = words.at(first + 1)
                owns = (
                    word == "his"
                    or word == "her"
                    and _is_word(after)
                    and after not in _STOP_WORDS
                    and after not in _TIME_WORDS
                    and not _is_adverb(after)
                )
                words.replace(first, first + 1, fitting[0] + "'s" * owns)
                self.reach = max(self.reach, far)
                return ""
        elif word == "there":
            if (
                words.at(first + 1) in _AUXILIARIES
                or words.at(first - 1) in ("out", "in", "over", "up")
                or words.at(first + 1) == "for"
                or not note.place
                or _values(words.cut(0, first))
            ):
                return ""
            before = _stem(words.at(first - 1))
            words.replace(
                first,
                first + 1,
                ("to " if before in ("go", "move", "fly", "drive", "travel", "get", "back") else "in ") + note.place,
            )
            self.reach = max(self.reach, far)
            return ""
        elif not fragment:
            if (
                first > 0
                and (weight > 2 or any(token in ("the", "a", "an", "my", "this") for token in low[:first]))
                or _EMPTY_IT.match(words.line() + " ")
            ):
                return ""
            if word == "they" and _is_past(words.at(first + 1)) and weight > 3:
                return ""
            if word == "it" and first == 0 and note.thing and note.speaker == self.speaker:
                words.replace(0, 1, note.thing)
                self.reach = max(self.reach, far)
                return ""
        if (
            len(note.knot) > _LONGEST_CARRIED
            or note.speaker != self.speaker
            and far > 1
            or self.speaker == "assistant"
            and far
        ):
            return ""
        self.reach = max(self.reach, far)
        return note.knot

    def _answer(self, sentence: str, words: _Words) -> bool:
        """Join a short answer to the question before it. Say whether that used the sentence up."""
        if (
            not self.context
            or not self.context[0].question
            or self.context[0].speaker == self.speaker
            or self.speaker == "assistant"
        ):
            return False
        asked, whole = _Words(self.context[0].question), _Words(sentence.rstrip(".!"))
        line = whole.line()
        yes, no = _YES.match(line), _NO.match(line)
        verdict = no or yes
        if verdict and whole.at(verdict[0].count(" ") + 1) not in ("", ",", "-", "i"):
            verdict = None
        bare = verdict is not None and not _terms(line[verdict.end() :])
        if not bare and (
            not words.low
            or len(words.low) > 8
            or _term_set(_PLEASANTRIES).issuperset(_terms(words.line()))
            and words.low[-1] not in ("one", "first", "both")
        ):
            return False
        if (
            not bare
            and words.at(0) in ("it", "she", "he", "they")
            and words.at(1) in _BE
            and asked.at(0) in _QUESTION_WORDS
            and len(words.low) > 2
        ):
            words = words.cut(2 + (words.at(2) in ("called", "named")), len(words.low))
        elif not bare and (
            _verb_index(words) >= 0
            or not _FIRST_PERSON.isdisjoint(words.low[:1])
            and words.low[0] != "my"
            or _is_past(words.at(_skip_adverbs(words, 0)))
            or not _SECOND_PERSON.isdisjoint(words.low)
        ):
            return False
        self.reach = max(self.reach, 1)
        if words.low:
            _without_capital(words)
        statement = _yes_or_no(asked, no is None) if bare else _filled_in(asked, words)
        count = len(self.drafts)
        if statement:
            self._statement(_Words(statement), flags=_REPLIES)
        if len(self.drafts) == count and (_terms(asked.line()) or not bare):
            name, reply = _display_name(self.speaker), whole.text() if verdict else words.text()
            self._keep(
                f'asked "{asked.text()}?", {name} answered "{reply}"',
                name,
                _Words(f"{asked.text()} {reply}"),
                _OWN | _REPLIES,
            )
        return True

    def _correct(self, sentence: str) -> bool:
        """Say the speaker's last statement again with the value that this sentence corrects, if it does."""
        self.correcting = self.correcting or _CORRECTION.search(_lower(sentence)) is not None
        if not self.correcting:
            return False
        far, note = next(
            ((far, note) for far, note in self._notes()[1:] if note.speaker == self.speaker and note.sentence),
            (0, self.note),
        )
        words = _Words(sentence.rstrip(".!* "))
        opening = _CORRECTION_WORDS.match(words.line() + " ")
        start = opening[0].count(" ") if opening else 0
        if not far or start >= len(words.low):
            return start >= len(words.low)
        end = next(
            (
                i
                for i in range(start + 1, len(words.low))
                if words.low[i] in (",", "not", "-", "(", "*", "sorry", "actually", "typo")
            ),
            len(words.low),
        )
        wrong = _span_terms(words, words.low.index("not", end) + 1, len(words.low)) if "not" in words.low[end:] else []
        while start < end - 1 and words.low[start] in ("on", "at", "in", "the", "a", "an"):
            start += 1
        value, old = words.cut(start, end), _Words(note.sentence)
        if (
            len(value.low) > 4
            or _verb_index(value) >= 0
            or not _FIRST_PERSON.isdisjoint(value.low)
            or _term_set(_PLEASANTRIES).issuperset(_terms(value.line()))
        ):
            return False
        kinds = [kind for _, _, kind in _values(_Words("to " + value.text()))]
        spans = [(i, i + 1) for i, word in enumerate(old.low) if wrong and _stem(word) in wrong]
        spans = [(spans[0][0], spans[-1][1])] if spans else []
        spans = spans or [
            (i, i + 1)
            for i, word in enumerate(old.low)
            if len(word) > 3 and word[:3] == value.low[0][:3] and len(value.low) == 1 and not _HAS_DIGIT.match(word)
        ]
        for alike in ("", "#TDC", "DW"):
            spans = spans or [
                (first, last)
                for first, last, kind in _values(old)
                if kinds and (kind == kinds[0] or kind in alike and kinds[0] in alike)
            ]
        if not spans and ("meant" in words.low or sentence[0] == "*") and not kinds:
            spans = [(len(old.low) - 1, len(old.low))]
        if not spans:
            return False
        first, last = spans[-1]
        if (
            old.at(first) in _MONTH_NUMBERS
            and last - first == 2
            and len(value.low) == 1
            and _HAS_DIGIT.match(value.low[0])
        ):
            first += 1  # "the 5th" keeps its month
        old.replace(first, last + (len(value.low) > 1 and old.at(last) == value.low[-1]), value.text())
        self.reach = max(self.reach, far)
        self._statement(old, True, note.knot)
        return True


_POINTING_WORDS = _set("she he her him his it they them there")
_LONGEST_CARRIED = 160  # characters; a longer chain of sentences would crowd other knots out of a pack


def _is_english(words: _Words) -> bool:
    return (
        len(words.low) < 3
        and words.line().isascii()
        or any(
            word in _STOP_WORDS and len(word) > 2 or word in ("is", "of", "to", "on", "at", "my") or _is_finite(word)
            for word in words.low
        )
    )


def _swap_persons(words: _Words) -> str:
    """A question's words as its answerer would say them."""
    swapped = words.cut(0, len(words.low))
    swapped.raw = [_SWAPS.get(low, raw) for low, raw in zip(words.low, words.raw)]
    return swapped.text()


_SWAPS = _pairs("your=my yours=mine yourself=myself you=me my=your me=you i=you")


def _yes_or_no(asked: _Words, yes: bool) -> str:
    """The statement that "yes" or "no" makes of a question about the one who answers, if it has a plain shape."""
    verb, rest = asked.at(0), asked.cut(2, len(asked.low))
    if (
        asked.at(1) != "you"
        or verb not in ("do", "did", "are", "were", "have", "can")
        or "or" in rest.low
        or "," in rest.low
        or "you" in rest.low
    ):
        return ""
    verb = {"are": "am", "were": "was"}.get(verb, verb)
    if rest.at(0) in ("ever", "still"):
        rest = rest.cut(1, len(rest.low))
    if yes and "any" in rest.low:
        rest.replace(rest.low.index("any"), rest.low.index("any") + 1, "" if rest.low[-1].endswith("s") else "some")
    return f"I {'' if yes and verb == 'do' else verb + ' '}{'' if yes else 'not '}{_swap_persons(rest)}"


def _filled_in(asked: _Words, answer: _Words) -> str:
    """The statement that a short answer makes of a question with a plain shape."""
    line = asked.line()
    for pattern, template in _SHORT_ANSWERS:
        match = pattern.match(line)
        if match:
            for group in range(1, len(match.groups()) + 1):
                start = _index_at(line, line.index(match[group]))
                template = template.replace(
                    f"${group}", _swap_persons(asked.cut(start, start + match[group].count(" ") + 1))
                )
            before, _, after = template.partition("{a}")
            if answer.at(0) in _PREPOSITIONS and before.split(" ")[-2] in _PREPOSITIONS:
                before = before[: before.rindex(" ", 0, -1) + 1]
            return before + answer.text() + (after if len(answer.low) == 1 else "")
    return ""


# ======================================================================================================================
# Index: knots by term, with repeats collapsed and revisions marked
# ======================================================================================================================

_SESSION_PAUSE = 120  # minutes
_SESSION_TURNS = 30  # where nothing else shows that a session has ended
_REVISABLE = 32  # how many earlier knots with the same term a new statement is compared with
_PACK_MARKS = _pattern(r"(?:\[(?:[A-Z][a-z]{2} )?\d{4}-\d\d-\d\d\] )?(?:\([a-z]+\) )?")
_LINES = _pattern(r"(?:```[^`]*(?:`{1,2}[^`]+)*```|[^\n])+")

# How fact-like a knot is, whatever the query. Fitted by bench/fit.py, like _WEIGHTS.
_TRAIT_WEIGHTS = {
    "own": 0.5,
    "asks": -0.3,
    "addresses": -0.3,
    "timed": 0.5,
    "relative": 0.3,
    "names": 0.5,
    "counts": 0.3,
    "past": 0.3,
    "unreal": 0.0,
    "leans": 0.0,
    "replies": 0.0,
    "claims": 0.0,
    "concepts": 0.0,
    "new_words": 0.5,
    "words": 0.5,
    "opens_session": 0.0,
    "after_question": 0.0,
    "long_turn": 0.0,
    "assistant": 0.0,
}
_TRAIT_FLAGS = [
    ("own", _OWN),
    ("asks", _ASKS),
    ("addresses", _ADDRESSES),
    ("timed", _TIMED),
    ("relative", _RELATIVE),
    ("names", _NAMES),
    ("counts", _COUNTS),
    ("past", _PAST),
    ("unreal", _UNREAL),
    ("leans", _LEANS),
    ("replies", _REPLIES),
]


class _Index:
    """Everything derived from a run of turns. Turns are added at the end and taken off the end, exactly."""

    def __init__(self) -> None:
        self.journal = _Journal()
        self.turns: list[_Turn] = []
        self.knots: list[Knot] = []
        self.turn_of: list[int] = []  # by knot number
        self.postings: dict[str, list[int]] = {}  # term -> knot numbers, rising
        self.texts: dict[str, Knot] = {}  # the latest knot with each text
        self.speakers: dict[str, str] = {}  # a word of a name -> the speaker
        self.session_starts: list[int] = []  # turn numbers
        self.days: dict[int, tuple[int, int]] = {}  # day -> its first and last turn number
        self.pinned: dict[int, Knot] = {}  # like `standing`, a list that the journal can undo
        self.standing: dict[int, Knot] = {}
        self._revised: list[Knot] = []  # in the order in which they became outdated

    def open_turn(self, turn: _Turn) -> None:
        record, number = turn.record, len(self.turns)
        turn.number, turn.day, turn.undo, turn.knots = number, _day_of(record.when), len(self.journal.entries), []
        if not self.turns or self._opens_session(record):
            self.session_starts.append(number)
        turn.session = len(self.session_starts) - 1
        self.turns.append(turn)
        if turn.day:
            self.journal.put(self.days, turn.day, (self.days.get(turn.day, (number,))[0], number))
        if record.speaker not in _ROLES:
            for term in _terms(record.speaker):
                if term not in self.speakers:
                    self.journal.put(self.speakers, term, record.speaker)

    def _opens_session(self, record: _Record) -> bool:
        last, length = self.turns[-1].record, len(self.turns) - self.session_starts[-1]
        if record.session is not None and last.session is not None:
            return record.session != last.session
        if record.when and last.when:
            return abs(_minute_of(record.when) - _minute_of(last.when)) > _SESSION_PAUSE or length >= 2 * _SESSION_TURNS
        return length >= _SESSION_TURNS or (length > 5 and _GREETING.match(_lower(record.text[:20])) is not None)

    def context(self, turn: _Turn) -> tuple[_Note, ...]:
        """The notes that a turn can point back to, nearest first. Only who spoke carries over a pause."""
        notes: list[_Note] = []
        later = turn
        while len(notes) < _CONTEXT_TURNS and later.number and later.record.gap is None:
            later = self.turns[later.number - 1]
            note = later.reading.note if later.reading else _Note(later.record.speaker)
            paused = later.session != turn.session and (turn.record.when or turn.record.session)
            notes.append(_Note(note.speaker, note.addressee) if paused else note)
        return tuple(notes)

    def without_echoes(self, text: str) -> str:
        """A text less the lines of our own packs, so that feeding one back in adds nothing."""
        lines = _LINES.findall(text) if "\n" in text else [text]
        kept = []
        for line in lines:
            marks = _PACK_MARKS.match(line)
            knot = self.texts.get(line[marks.end() if marks else 0 :].rstrip(" \r"))
            # What is said in the very words of an outdated knot is said anew.
            if knot is None or (knot.outdated and len(lines) == 1 and knot.text == line):
                kept.append(line)
        return text if len(kept) == len(lines) else "\n".join(kept)

    def add(self, draft: _Draft, turn: _Turn) -> Knot | None:
        """Index a draft as a knot of the last turn, unless it repeats one that still holds."""
        twin = self.texts.get(draft.text)
        if twin and not twin.outdated and not (draft.flags & _RELATIVE and twin._turn.day != turn.day):
            if turn.record.pinned:
                self.journal.put(self.pinned, len(self.pinned), twin)
            return None
        knot = Knot(draft, turn, len(self.knots))
        knot._extends = self.texts.get(draft.extends)
        knot._prior = self.prior(knot, _TRAIT_WEIGHTS)
        if draft.corrects in self.texts:
            self.outdate(self.texts[draft.corrects], knot)
        if draft.claim:
            self._revise(knot, draft.claim)
        for term in self._keys(knot):
            self.postings.setdefault(term, []).append(knot._number)
        self.journal.put(self.texts, draft.text, knot)
        self.knots.append(knot)
        self.turn_of.append(turn.number)
        turn.knots.append(knot)
        if turn.record.pinned:
            self.journal.put(self.pinned, len(self.pinned), knot)
        if draft.flags & _STANDING:
            self.journal.put(self.standing, len(self.standing), knot)
        return knot

    @staticmethod
    def _keys(knot: Knot) -> Iterable[str]:
        draft, record = knot._draft, knot._turn.record
        keys = dict.fromkeys(draft.terms)
        if draft.claim:
            keys[draft.claim.key] = None
        if record.topic or record.tags:
            keys.update(dict.fromkeys(_terms(" ".join([record.topic or "", *record.tags]))))
        return keys

    def prior(self, knot: Knot, weights: dict[str, float]) -> float:
        """How fact-like a knot is, judged against the knots before it."""
        draft, turn, words, new, concepts = knot._draft, knot._turn, 0, 0, 0
        for term in draft.terms:
            if term[0] == "#":
                concepts += 1
            else:
                postings = self.postings.get(term)
                words, new = words + 1, new + (not postings or len(postings) < 2 or postings[1] >= knot._number)
        score = weights["words"] * _log(1 + words) + weights["new_words"] * _log(1 + new)
        score = (
            score
            + weights["concepts"] * _log(1 + concepts)
            + weights["long_turn"] * _log(1 + len(turn.record.text) // 400)
        )
        for name, flag in _TRAIT_FLAGS:
            if draft.flags & flag:
                score = score + weights[name]
        if draft.claim:
            score = score + weights["claims"]
        if turn.number - self.session_starts[turn.session] < 3:
            score = score + weights["opens_session"]
        if (
            turn.reading
            and turn.reading.context
            and turn.reading.context[0].question
            and turn.knots[:1] in ([], [knot])
        ):
            score = score + weights["after_question"]
        return score + weights["assistant"] if turn.record.speaker in ("assistant", "system", "tool") else score

    def _revise(self, knot: Knot, claim: _Claim) -> None:
        keys = [claim.key]
        if claim.ends or claim.mode in ("change", "update"):
            keys += (claim.ends + claim.subject + (claim.frame + knot._draft.terms[-2:]) * (claim.mode == "change"))[:8]
        elif claim.verb[0] == "#":
            keys += claim.subject[:4]
        speaker = knot._turn.record.speaker
        for key in keys:
            for number in self.postings.get(key, [])[-_REVISABLE:]:
                old = self.knots[number]
                if not old._newer and old._turn.record.speaker == speaker and _revises(knot._draft, old._draft):
                    self.outdate(old, knot)

    def outdate(self, old: Knot, newer: Knot) -> None:
        """Mark a knot as revised by one of the last turn."""
        if old._newer is None and old is not newer:
            old._newer = newer
            self._revised.append(old)

    def rewind(self, count: int) -> None:
        """Take off every turn but the first `count`."""
        if count >= len(self.turns):
            return
        self.journal.undo(self.turns[count].undo)
        while self._revised and self._revised[-1]._newer and self._revised[-1]._newer._turn.number >= count:
            self._revised.pop()._newer = None
        while self.turn_of and self.turn_of[-1] >= count:
            self.turn_of.pop()
            for term in self._keys(self.knots.pop()):
                self.postings[term].pop()
                if not self.postings[term]:
                    del self.postings[term]
        while self.session_starts and self.session_starts[-1] >= count:
            self.session_starts.pop()
        del self.turns[count:]


class Weave:
    """Learns which words go together, so that a query can reach a knot that shares no word with it.

    It draws on the turns of the memory that it is given to, and on the last `max_sentences` sentences that it was taught.

    >>> weave = Weave()
    >>> weave.learn("Sourdough needs a starter. Feed the starter, then bake the sourdough.")
    >>> weave.related("sourdough")[0]
    'starter'
    """

    def __init__(self, max_sentences: int = 20_000) -> None:
        self._limit = _check_count("max_sentences", max_sentences, 1)
        self._sentences: list[str] = []
        self._postings: dict[str, list[tuple[str, tuple[str, ...]]]] = {}
        self._index = _Index()
        self._on_learn: Callable[[Weave, list[str]], None] = Weave._extend

    def learn(self, text: str) -> None:
        """Learn from any text. Past `max_sentences`, the oldest tenth is let go."""
        self._on_learn(self, _sentences(_check_text("text", text)))

    def related(self, word: str, count: int = 10) -> list[str]:
        """The words that go with this one, strongest first."""
        terms = _terms(_check_text("word", word))
        found = self._related(terms[0], self._index, _check_count("count", count, 0)) if terms else []
        return [
            next((word for word in _WORD.findall(_lower(sentence)) if term in _word_terms(word)), term)
            for term, _, sentence in found
        ]

    def _extend(self, sentences: list[str]) -> None:
        sentences = [sentence for sentence in sentences if len(sentence) <= _LONG_SENTENCE]
        if len(self._sentences) + len(sentences) > self._limit:
            self._reset((self._sentences + sentences)[self._limit // 10 - self._limit :])
            return
        self._sentences += sentences
        for sentence in sentences:
            terms = tuple(dict.fromkeys(_terms(sentence)))
            for term in terms:
                self._postings.setdefault(term, []).append((sentence, terms))

    def _reset(self, sentences: list[str]) -> None:
        self._sentences, self._postings = [], {}
        self._extend(sentences)

    def _related(self, term: str, index: _Index, count: int) -> list[tuple[str, float, str]]:
        """Related terms as (term, strength within 0 and 1, a sentence that has it), by their Dice coefficient."""
        passages = self._postings.get(term, [])[-_WEAVE_SAMPLE:]
        for number in index.postings.get(term, [])[-_WEAVE_SAMPLE:]:
            draft = index.knots[number]._draft
            passages.append((draft.sentence, tuple(dict.fromkeys(draft.terms))))
        together: dict[str, tuple[int, str]] = {}
        for sentence, terms in passages:
            for other in terms:
                if other != term and other[0] != "#":
                    together[other] = (together.get(other, (0,))[0] + 1, sentence)
        found = []
        for other, (times, sentence) in together.items():
            alone = len(self._postings.get(other, ())) + len(index.postings.get(other, ()))
            found.append((other, 2 * times / (len(passages) + alone + 2), sentence))
        return sorted(found, key=lambda entry: -entry[1])[:count]


_WEAVE_SAMPLE = 200  # the latest sentences with a word that are looked at


def _embed(embedder: Any, texts: list[str]) -> list[Sequence[float]]:
    """Unit vectors for texts, from a callable or an object with `.encode`."""
    from array import array

    encode = getattr(embedder, "encode", embedder)
    vectors = [array("f", vector) for i in range(0, len(texts), 64) for vector in encode(texts[i : i + 64])]
    if len(vectors) != len(texts) or len({len(vector) for vector in vectors}) > 1:
        raise ValueError(f"the embedder must return one vector for each of {len(texts)} texts, all of one length")
    norms = [_dot(vector, vector) ** 0.5 or 1.0 for vector in vectors]
    if not all(norm < float("inf") for norm in norms):
        raise ValueError("the embedder returned a vector that is not finite")
    return [array("f", [x / norm for x in vector]) for vector, norm in zip(vectors, norms)]


def _dot(these: Sequence[float], those: Sequence[float]) -> float:
    return float(sum(map(mul, these, those)))


# ======================================================================================================================
# Ranking: which knots a query needs
# ======================================================================================================================

# A knot's score is its prior plus these weights times the signals in _Search.score. Fitted by bench/fit.py.
_WEIGHTS = {
    "words": 2.3,
    "all_words": 0.0,
    "beside": 0.0,
    "turn": 0.0,
    "question": 1.0,
    "turn_before": 0.0,
    "window": 3.7,
    "wide_window": 0.0,
    "session": 1.7,
    "session_heat": 0.0,
    "phrase": 0.6,
    "concept": 0.5,
    "attribute": 2.0,
    "speaker": 2.2,
    "said_then": 1.5,
    "about_then": 1.0,
    "gives_time": 1.0,
    "gives_name": 1.9,
    "gives_number": 1.0,
    "second_hop": 0.6,
    "meaning": 1.0,
}
_CONCEPT_SHARE = 0.5  # what a concept counts for, beside the word itself
_MOST_TERMS = 24  # of a long query, the rarest
_ANSWER_KINDS = [
    (_pattern(r"\b(?:when|how long|(?:what|which) (?:day|date|time|month|year))\b"), _TIMED),
    (_pattern(r"\b(?:how (?:many|much|old|long|often|far|tall)|number|price|cost)\b"), _COUNTS),
    (
        _pattern(
            r"\b(?:where|which|who|whom|whose|name[ds]?|called|title|what (?:[a-z]+s|books?|city|country|movie|game|brand))\b"
        ),
        _NAMES,
    ),
]
_ASKS_ASSISTANT = _pattern(
    r"\b(?:did you|you (?:[a-z]+ly )?(?:[a-z]+ed|said|told|gave|wrote|made|sent)|your (?:[a-z]+ )?(?:advice|suggestion"
    r"|recommendation|answer)|(?:previous|earlier|last) (?:chat|conversation)|assistant)"
)
_ASKS_OWN = _pattern(r"\b(?:i|me|my|we|our|user)\b")
_ASKS_ONE_THING = _pattern(r"(?:when|where|who|what|how [a-z]+)(?: [a-z]*[^s ])?(?:'s| is| am| do| does) ")


class _Values(dict):  # type: ignore[type-arg]
    """For a set of query terms, given as bits, the share of the query that they cover."""

    def __init__(self, weights: list[float]) -> None:
        self[0] = 0.0
        self.weights = weights

    def __missing__(self, mask: int) -> float:
        top = mask.bit_length() - 1
        value: float = self[mask ^ (1 << top)] + self.weights[top]
        self[mask] = value
        return value


def _near_words(word: str) -> Iterable[str]:
    """The words that are one typing slip away: two letters swapped, one too many, one missing or one wrong."""
    cuts = [(word[:i], word[i:]) for i in range(1, len(word))]
    yield from (head + tail[1] + tail[0] + tail[2:] for head, tail in cuts[:-1])
    yield from (head + tail[1:] for head, tail in cuts)
    yield from (head + letter + tail for head, tail in cuts for letter in "aeiou" + head[-1] + "chnrst")
    yield from (head + letter + tail[1:] for head, tail in cuts if tail[0] in "aeiouy" for letter in "aeiouy")


class _Search:
    """One query against one index.

    Every term of the query is a bit. A knot, a turn, a window of turns or a session is the union of the bits that it
    holds, so that a word said twice nearby counts once, and each distinct union is valued only once.
    """

    def __init__(
        self, index: _Index, query: str, effort: int, weave: Weave | None = None, meanings: list[float] | None = None
    ) -> None:
        self.index, self.effort, self.meanings = index, effort, meanings
        self.low = low = _lower(query)
        self.speakers: list[str] = []
        self.periods: list[tuple[int, int]] = []
        self.wants = 0
        for pattern, flag in _ANSWER_KINDS:
            if pattern.search(low):
                self.wants |= flag
        if not self.speakers and _ASKS_ASSISTANT.search(low):
            self.speakers.append("assistant")
        self._read_dates()
        self._read_terms(weave)
        if not self.speakers and _ASKS_OWN.search(low):
            self.speakers.append("user")
        self.knot_bits: dict[int, int] = {}
        self.turn_bits: dict[int, int] = {}
        self.session_bits: dict[int, int] = {}
        self.heat: dict[int, float] = {}
        self.hops: dict[int, float] = {}
        self.candidates = self._gather()

    def _read_dates(self) -> None:
        days = self.index.days
        if not days:
            return
        named = _calendar_date(self.low)
        latest = self.index.turns[-1].record.when
        if named and named[0]:
            self.periods.append(_period(*named))
        elif latest and named:
            self.periods += [_period(int(latest[:4]) - back, named[1], named[2]) for back in (0, 1)]
        elif latest:
            self.periods += filter(None, [_days_meant(self.low, latest)])

    def _read_terms(self, weave: Weave | None) -> None:
        """Choose the terms and concepts to look for, and weigh each by its rarity."""
        index, postings, asks = self.index, self.index.postings, _concepts()[0]
        shares: dict[str, float] = {}
        self.needs: list[list[str]] = []  # for each word of the query, the terms that would cover it
        self.phrases: dict[str, str] = {}
        previous, mended, idle = "", 0, _term_set(_ASKING_WORDS)
        for word in _WORD.findall(self.low):
            for term in _word_terms(word):
                if term in index.speakers:
                    if not self.speakers or self.speakers == ["assistant"] or previous == "and":
                        self.speakers.append(index.speakers[term])
                    previous = "and" if previous == "" else ""
                    shares.setdefault(term, 0.2)
                    continue
                if term not in postings and term not in asks and 5 < len(word) < 20 and mended < 2 and word.isascii():
                    mended += 1
                    term = self._mend(word, term)
                concepts = asks.get(term, [])
                shares[term] = 0.3 if term in idle or (self.periods and term in _MONTH_NUMBERS) else 1.0
                for concept in concepts:
                    shares.setdefault(concept, _CONCEPT_SHARE)
                    if concept[1:] in _CALLS_FOR:
                        shares["#" + _CALLS_FOR[concept[1:]]] = 2 * _CONCEPT_SHARE
                if term not in idle:
                    self.needs.append([term, *concepts])
                self.phrases[previous], previous = term, term
        for pattern, names in _QUERY_IDIOMS:
            if pattern.search(self.low):
                shares.update(("#" + name, 1.0) for name in names.split())
        if weave:
            for need in self.needs[:_MOST_TERMS]:
                for term, strength, _ in weave._related(need[0], index, 3):
                    shares.setdefault(term, strength * _CONCEPT_SHARE)
        known = [term for term in shares if term in postings]
        if all(_stem(term) in idle for term in known) and self.needs:
            known = []
        self.terms = sorted(known, key=lambda term: len(postings[term]))[:_MOST_TERMS]
        scale = _log(2 * len(index.knots) + 8)
        self.weights = [shares[term] * (scale - _log(2 * len(postings[term]) + 1)) for term in self.terms]
        self.concept_bits = sum(1 << i for i, term in enumerate(self.terms) if term[0] == "#")

    def _mend(self, word: str, term: str) -> str:
        postings = self.index.postings
        for near in _near_words(term):
            if near in postings and len(near) > 4:
                return near
        return term

    def _gather(self) -> list[int]:
        """Find the turns worth scoring: those around the best hits, and those of the days asked about."""
        index, knot_bits, turn_bits = self.index, self.knot_bits, self.turn_bits
        turns, turn_of, effort = index.turns, index.turn_of, self.effort
        # Rare terms are followed everywhere. Those too common for that are looked up only around the hits.
        allowance, deferred = 250 + 30 * effort + len(index.knots) // 50, []
        for i, term in enumerate(self.terms):
            bit, postings = 1 << i, index.postings[term]
            if len(postings) > allowance:
                deferred.append((bit, postings))
                postings = postings[-allowance:] if i == 0 else []
            allowance -= len(postings)
            for number in postings:
                knot_bits[number] = knot_bits.get(number, 0) | bit
        for number, bits in knot_bits.items():
            turn = turn_of[number]
            turn_bits[turn] = turn_bits.get(turn, 0) | bits
        values = _Values(self.weights)
        best = max([values[bits] for bits in turn_bits.values()], default=1.0)
        self.values = values = _Values([weight / best for weight in self.weights])
        promise: dict[int, float] = {}
        session_bits, heat, speakers = self.session_bits, self.heat, self.speakers
        for number, bits in turn_bits.items():
            turn, value = turns[number], values[bits]
            session_bits[turn.session] = session_bits.get(turn.session, 0) | bits
            heat[turn.session] = heat.get(turn.session, 0.0) + value * value
            promise[number] = (
                value + values[bits | turn_bits.get(number - 1, 0)] + 0.3 * (turn.record.speaker in speakers)
            )
        self.dated = self._dated_turns()
        for number in self.dated:
            promise[number] = promise.get(number, 0.0) + 0.6
        if self.meanings:
            for number in sorted(range(len(self.meanings)), key=self.meanings.__getitem__, reverse=True)[: 4 * effort]:
                if self.meanings[number] > (0 if self.terms else 0.4):
                    promise[turn_of[number]] = promise.get(turn_of[number], 0.0) + 2 * self.meanings[number]
        if not promise and speakers and speakers[0] not in _ROLES:
            promise = {turn.number: 0.0 for turn in turns[-20 * effort :] if turn.record.speaker in speakers}
        seeds = sorted(promise, key=promise.__getitem__, reverse=True)[:effort]
        reach = 1 if effort < 12 else 2 if effort < 60 else 4
        chosen = {
            near: None for seed in seeds for near in range(max(seed - reach, 0), min(seed + reach + 2, len(turns)))
        }
        for bit, postings in deferred:
            for seed in seeds:
                start = bisect_left(turn_of, seed - reach - 1)
                for number in postings[
                    bisect_left(postings, start) : bisect_left(postings, bisect_left(turn_of, seed + reach + 2, start))
                ]:
                    knot_bits[number] = knot_bits.get(number, 0) | bit
                    turn_bits[turn_of[number]] = turn_bits.get(turn_of[number], 0) | bit
        return list(chosen)

    def _dated_turns(self) -> dict[int, None]:
        """The turns of the days asked about and of the few days after, when such things are told."""
        found: dict[int, None] = {}
        for first, last in self.periods:
            if last - first < 40:
                for day in range(first, last + 4):
                    start, end = self.index.days.get(day, (0, -1))
                    found.update(
                        (turn.number, None)
                        for turn in self.index.turns[start : min(end + 1, start + 200)]
                        if turn.day == day
                    )
        return found

    def hop(self, best: list[Knot]) -> None:
        """Follow the rare words and the names of the best hits to the other knots that have them."""
        index, chosen = self.index, dict.fromkeys(self.candidates)
        scale = _log(2 * len(index.knots) + 8)
        for term in dict.fromkeys(term for knot in best for term in knot._draft.terms):
            postings = index.postings.get(term, [])
            if 1 < len(postings) <= 20 and term not in self.terms:
                weight = 1 - _log(2 * len(postings) + 1) / scale
                for number in postings:
                    if index.knots[number] not in best:
                        self.hops[number] = self.hops.get(number, 0.0) + weight
                        chosen[index.turn_of[number]] = None
        self.candidates = list(chosen)

    def score(self, numbers: Iterable[int], weights: dict[str, float]) -> list[tuple[float, Knot]]:
        """Score every knot of these turns. The score is linear in the weights, which `explain` and the fit rely on."""
        w, turns, values, scored = weights, self.index.turns, self.values, []
        knot_bits, turn_bits, wants, hops = self.knot_bits.get, self.turn_bits.get, self.wants, self.hops
        hottest = max(self.heat.values(), default=1.0)
        for number in numbers:
            turn = turns[number]
            if not turn.knots:
                continue
            own, before = turn_bits(number, 0), turn_bits(number - 1, 0)
            window = own | before | turn_bits(number - 2, 0) | turn_bits(number + 1, 0)
            base = w["turn"] * values[own] + w["window"] * values[window] + w["turn_before"] * values[own | before]
            base = (
                base
                + w["wide_window"]
                * values[window | turn_bits(number - 3, 0) | turn_bits(number - 4, 0) | turn_bits(number + 2, 0)]
            )
            base = base + w["session"] * values[self.session_bits.get(turn.session, 0)]
            base = base + w["session_heat"] * (self.heat.get(turn.session, 0.0) / hottest)
            if before:
                last = turns[number - 1].knots[-1]
                if last._draft.flags & _ASKS:
                    base = base + w["question"] * values[knot_bits(last._number, 0)]
            if turn.record.speaker in self.speakers:
                base = base + w["speaker"]
            for first, last_day in self.periods:
                if first <= turn.day <= last_day + 3:
                    base = base + w["said_then"]
            previous = 0
            for knot in turn.knots:
                draft, bits, score = knot._draft, knot_bits(knot._number, 0), base + knot._prior
                if previous:
                    score = score + w["beside"] * values[previous & ~bits]
                if bits:
                    value = values[bits]
                    score = score + w["words"] * value + w["all_words"] * (value * value)
                    if bits & self.concept_bits:
                        score = score + w["concept"] * values[bits & self.concept_bits]
                        if draft.claim and draft.claim.verb[0] == "#" and self._asks_for(draft.claim):
                            score = score + w["attribute"]
                    if bits & (bits - 1) and any(
                        self.phrases.get(a) == b for a, b in zip(draft.terms, draft.terms[1:])
                    ):
                        score = score + w["phrase"]
                given = draft.flags & wants
                if given:
                    score = score + w["gives_time"] * (given & _TIMED > 0) + w["gives_name"] * (given & _NAMES > 0)
                    score = score + w["gives_number"] * (given & _COUNTS > 0)
                if draft.days:
                    for first, last_day in self.periods:
                        if draft.days[0] <= last_day and first <= draft.days[1]:
                            score = score + w["about_then"]
                if knot._number in hops:
                    score = score + w["second_hop"] * min(hops[knot._number], 1.5)
                if self.meanings:
                    score = score + w["meaning"] * self.meanings[knot._number]
                scored.append((score, knot))
                previous = bits
        return scored

    def _asks_for(self, claim: _Claim) -> bool:
        concept = "#job" if claim.verb == "#employer" else claim.verb
        return concept in self.terms and (not claim.subject or any(term in self.terms for term in claim.subject))

    def ranked(self) -> list[tuple[float, Knot]]:
        scored = self.score(self.candidates, _WEIGHTS)
        if self.effort >= 12 and scored:
            self.hop([knot for _, knot in sorted(scored, key=lambda pair: -pair[0])[:5]])
            scored = self.score(self.candidates, _WEIGHTS)
        return scored

    def covers(self, knot: Knot) -> bool:
        """Whether a knot, with the one that it carries along, has every word of the query or its concept."""
        terms = knot._draft.terms + (knot._extends._draft.terms if knot._extends else ())
        return all(any(term in terms for term in need) for need in self.needs)

    def settles(self, knot: Knot) -> bool:
        """Whether the query asks for one present fact, and this knot states it."""
        claim = knot._draft.claim
        if claim is None or claim.mode == "event" or not self.needs or not _ASKS_ONE_THING.match(self.low):
            return False
        asked = [term for need in self.needs for term in need]
        answers = (
            claim.kinds
            if self.wants & (_TIMED | _COUNTS)
            else any(term not in asked for term in claim.frame + claim.values)
        )
        return bool(answers) and (claim.verb[0] == "#" or bool(claim.subject)) and self.covers(knot)


# ======================================================================================================================
# Packing: the best knots that fit, one to a line
# ======================================================================================================================

_EARLIER = "(earlier) "
_LENGTH_COST = 0.6  # taken off a score for each unit of the logarithm of a knot's length
_HOPELESS = 11.0  # a knot this far below the best would only be padding


class _Line(NamedTuple):
    """A line of a pack, as `explain` gives it."""

    text: str
    knot: Knot
    score: float
    reasons: dict[str, float]
    source: str


def _date_label(knot: Knot, weekday: bool) -> str:
    name = _WEEKDAYS[(knot._turn.day - 1) % 7][:3].title() + " " if weekday else ""
    return f"[{name}{(knot._turn.record.when or '')[:10]}] "


class _Pack:
    """Knots chosen within a budget. Those said on one day stand together, and the first of them shows the date."""

    def __init__(self, budget: int, measure: Callable[[str], int], shown: Container[str], dated: bool) -> None:
        self.budget, self.measure, self.shown, self.dated = budget, measure, shown, dated
        self.overhead = 0 if measure is len else measure("")
        self.room = budget - self.overhead + self._size("\n")
        self.chosen: dict[Knot, tuple[float, str]] = {}  # -> (score, why it is there if not for its score)
        self._carried: set[Knot] = set()
        self._labels: dict[tuple[bool, int], int] = {}  # (outdated, day) -> the characters of its label

    def _size(self, text: str) -> int:
        return len(text) if self.measure is len else self.measure(text) - self.overhead

    def offer(self, knot: Knot, score: float = 0.0, why: str = "") -> bool:
        """Take a knot if it fits, and say whether the pack now holds it. An outdated one needs its successor."""
        if knot in self.chosen or knot in self._carried:
            return True
        if knot._newer:
            current = knot._newer
            while current._newer:
                current = current._newer
            if not self.offer(current, score, "revises a match") and current.source not in self.shown:
                return False
        if self.shown and knot.source in self.shown:
            return False
        group, label = (knot._newer is not None, knot._turn.day), 0
        if self.dated and knot._turn.day and why != "present state":
            label = max((17 if knot._draft.flags & _WEEKDAY else 13) - self._labels.get(group, 0), 0)
        cost = self._size(_date_label(knot, True)[-label:] * (label > 0) + _EARLIER * group[0] + knot.text + "\n")
        # A knot that carries an earlier one along takes its place.
        inner = knot._extends
        while inner and inner not in self.chosen:
            inner = inner._extends
        if inner and (inner.outdated != knot.outdated or inner._turn.day != knot._turn.day):
            inner = None
        cost -= self._size(inner.text + "\n") if inner else 0
        if cost > self.room:
            return False
        self.room -= cost
        self._labels[group] = self._labels.get(group, 0) + label
        self.chosen[knot] = self.chosen.pop(inner) if inner else (score, why)
        inner = knot._extends
        while inner:
            self._carried.add(inner)
            inner = inner._extends
        return True

    def lines(self) -> list[tuple[str, Knot]]:
        """The present state first, then what holds in the order said, then what is outdated."""
        while True:
            leading = [knot for knot, (_, why) in self.chosen.items() if why == "present state"]
            lines, last = [(knot.text, knot) for knot in leading], (False, 0)
            rest = [knot for knot, (_, why) in self.chosen.items() if why != "present state"]
            for knot in sorted(
                rest, key=lambda knot: (knot._newer is not None, knot._turn.day * self.dated, knot._number)
            ):
                group = (knot._newer is not None, knot._turn.day)
                label = _date_label(knot, self._labels[group] > 13) if group != last and self._labels[group] else ""
                lines.append((label + _EARLIER * group[0] + knot.text, knot))
                last = group
            # A tokenizer's count of the whole can exceed the sum of its counts of the lines.
            if not lines or self.measure is len or self.measure("\n".join(text for text, _ in lines)) <= self.budget:
                return lines
            self.chosen.popitem()


def _fill(pack: _Pack, search: _Search) -> None:
    """Offer a pack the pinned knots, the best hit, the standing instructions and the other hits, in that order."""
    index, ranked = search.index, search.ranked()
    ranked.sort(key=lambda pair: _LENGTH_COST * _log(len(pair[1].text)) - pair[0])
    for i in range(len(index.pinned)):
        pack.offer(index.pinned[i], why="pinned")
    if ranked and search.settles(ranked[0][1]):
        ranked = [pair for pair in ranked if search.covers(pair[1])]
    if ranked:
        pack.offer(ranked[0][1], ranked[0][0])
    for i in range(len(index.standing) - 1, max(len(index.standing) - 200, 0) - 1, -1):
        if not index.standing[i].outdated:
            pack.offer(index.standing[i], why="standing instruction")
    floor = ranked[0][0] - _HOPELESS if ranked else 0
    for score, knot in ranked:
        if score > floor and (len(knot.text) < pack.room or knot._extends or pack.measure is not len):
            pack.offer(knot, score)


# ======================================================================================================================
# Storage: the same records as a JSON document or in SQLite
# ======================================================================================================================

_FORMAT_VERSION = 1
_APPLICATION_ID = 0x514F4E54  # "QONT", in the header of our SQLite files
_BUSY_SECONDS = 120
_SCHEMA = [
    """CREATE TABLE memories (
        namespace TEXT PRIMARY KEY, revision INTEGER NOT NULL, removed INTEGER NOT NULL, next_id INTEGER NOT NULL)""",
    "CREATE TABLE headers (namespace TEXT PRIMARY KEY, header TEXT NOT NULL)",
    """CREATE TABLE records (
        position INTEGER PRIMARY KEY AUTOINCREMENT, namespace TEXT NOT NULL, id TEXT NOT NULL,
        revision INTEGER NOT NULL, record TEXT NOT NULL, UNIQUE (namespace, id))""",
    "CREATE INDEX records_by_revision ON records (namespace, revision)",
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {_FORMAT_VERSION}",
]


def _to_json(value: object) -> str:
    """Compact JSON in ASCII, which holds NUL and lone surrogates in any file or database."""
    import json

    return json.dumps(value, separators=(",", ":"))


def _from_json(data: str | bytes) -> Any:
    import json

    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise FormatError(f"not a saved memory, or a damaged one: invalid JSON: {error}") from None


def _record_to_dict(record: _Record) -> dict[str, Any]:
    defaults = _Record._field_defaults
    return {
        name: value for name, value in zip(record._fields, record) if name not in defaults or value != defaults[name]
    }


def _record_from_dict(data: Any) -> _Record:
    """Raises TypeError or ValueError, for the caller to place."""
    if not isinstance(data, dict):
        raise TypeError(f"a record must be an object, not {type(data).__name__}")
    for name in data:
        if name not in _Record._fields:
            raise ValueError(f"a record has the unknown field {name[:40]!r}")
    session, topic, digest, gap = (
        None if data.get(name) is None else _check_text(name, data[name], _LONGEST_LABEL)
        for name in ("session", "topic", "digest", "gap")
    )
    return _Record(
        _check_label("id", data.get("id")),
        _check_text("speaker", data.get("speaker"), _LONGEST_LABEL),
        _check_text("text", data.get("text")),
        _moment(data.get("when")),
        session,
        topic,
        _check_tags(data.get("tags", ())),
        _check_flag("pinned", data.get("pinned", False)),
        digest,
        gap,
    )


def _check_version(version: object) -> None:
    if isinstance(version, bool) or not isinstance(version, int) or version < 1:
        raise FormatError("damaged memory: it has no valid format version")
    if version > _FORMAT_VERSION:
        raise FormatError(
            f"saved by a newer release: format version {version}, and this release reads up to {_FORMAT_VERSION}"
        )


def _check_path(path: object) -> str:
    if not isinstance(path, (str, os.PathLike)):
        raise TypeError(f"path must be a string or a path, not {type(path).__name__}")
    return _check_text("path", os.fsdecode(path))


def _write_atomically(path: str, text: str) -> None:
    """Replace a file so that a crash at any moment leaves the old text or the new."""
    import tempfile

    path = os.path.realpath(path)
    handle, temporary = tempfile.mkstemp(
        dir=os.path.dirname(path), prefix=os.path.basename(path)[:100] + ".", suffix=".tmp"
    )
    try:
        with open(handle, "w", encoding="ascii") as file:
            file.write(text)
            file.flush()
            os.fsync(handle)
        if os.path.exists(path):
            os.chmod(temporary, os.stat(path).st_mode)
        os.replace(temporary, path)
    except BaseException:
        os.unlink(temporary)
        raise
    if os.name == "posix":
        folder = os.open(os.path.dirname(path), os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


class _Database:
    """One namespace of a SQLite file.

    Every write raises the namespace's revision and stamps its records with it, so that other processes fetch only what
    is new. Removing records or changing the header leaves no stamp: it sets `removed`, and the others read everything.
    """

    def __init__(self, path: str, namespace: str) -> None:
        import sqlite3

        self.path, self.namespace, self.revision = path, _to_json(namespace)[1:-1], -1
        self._removed = 0
        self._changed = False
        try:
            self._connection = sqlite3.connect(path, _BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        except sqlite3.Error as error:
            raise OSError(f"{path}: {error}") from None
        try:
            # A rollback journal is deleted at each commit, so unlike a write-ahead log it keeps no forgotten text.
            self._run("PRAGMA secure_delete = ON")
            self._run("PRAGMA synchronous = EXTRA")
            if not self._run("SELECT 1 FROM sqlite_master LIMIT 1"):
                self._run("BEGIN IMMEDIATE")
                for statement in _SCHEMA * (not self._run("SELECT 1 FROM sqlite_master LIMIT 1")):
                    self._run(statement)
                self._run("COMMIT")
            if self._run("PRAGMA application_id")[0][0] != _APPLICATION_ID:
                raise FormatError(f"{path}: a SQLite database, but not a Qontext memory")
            _check_version(self._run("PRAGMA user_version")[0][0])
        except BaseException:
            self.close()
            raise

    def _run(self, statement: str, *arguments: object) -> list[Any]:
        import sqlite3

        try:
            return self._connection.execute(statement, arguments).fetchall()
        except sqlite3.ProgrammingError:
            raise ValueError(f"{self.path}: the memory is closed") from None
        except (sqlite3.Error, UnicodeError) as error:
            if isinstance(error, sqlite3.OperationalError) and not str(error).startswith(
                ("no such", "Could not decode")
            ):
                raise OSError(f"{self.path}: {error}") from None
            raise FormatError(f"{self.path}: not a memory database, or a damaged one: {error}") from None

    def begin(self, writing: bool) -> tuple[int, str | None, list[str]] | None:
        """Start a transaction. If others have written: the next id, the header (only if all was read) and records."""
        self._run("BEGIN IMMEDIATE" if writing else "BEGIN")
        self._changed = False
        rows = self._run("SELECT revision, removed, next_id FROM memories WHERE namespace = ?", self.namespace)
        revision, self._removed, next_id = rows[0] if rows else (0, 0, 1)
        if not all(isinstance(number, int) for number in (revision, self._removed, next_id)):
            raise FormatError(f"{self.path}: damaged memory: its counters are not numbers")
        if revision == self.revision:
            return None
        since, header = self.revision, None
        if self._removed > since or revision < since:
            headers = self._run("SELECT header FROM headers WHERE namespace = ?", self.namespace)
            since, header = -1, headers[0][0] if headers else ""
        query = "SELECT position, record FROM records WHERE namespace = ? AND revision > ?"
        rows, self.revision = self._run(query, self.namespace, since), revision
        return next_id, header, [record for _, record in sorted(rows)]

    def put(self, record: _Record) -> None:
        self._changed = True
        values = (self.revision + 1, _to_json(_record_to_dict(record)), self.namespace, _to_json(record.id))
        self._run("UPDATE records SET revision = ?, record = ? WHERE namespace = ? AND id = ?", *values)
        self._run("INSERT OR IGNORE INTO records (revision, record, namespace, id) VALUES (?, ?, ?, ?)", *values)

    def remove(self, ids: Iterable[str]) -> None:
        self._changed, self._removed = True, self.revision + 1
        for id in ids:
            self._run("DELETE FROM records WHERE namespace = ? AND id = ?", self.namespace, _to_json(id))

    def put_header(self, header: str) -> None:
        self.remove(())
        self._run("INSERT OR REPLACE INTO headers VALUES (?, ?)", self.namespace, header)

    def commit(self, next_id: int) -> None:
        if self._changed:
            self.revision += 1
            self._run(
                "INSERT OR REPLACE INTO memories VALUES (?, ?, ?, ?)",
                self.namespace,
                self.revision,
                self._removed,
                next_id,
            )
        self._run("COMMIT")

    def rollback(self, everything: bool) -> None:
        """End a failed transaction. With `everything`, the next one reads all again, as the memory may be ahead."""
        import sqlite3

        if everything:
            self.revision = -1
        with suppress(sqlite3.Error):
            self._connection.rollback()

    def close(self) -> None:
        self._connection.close()


# ======================================================================================================================
# Files: JSON as people save it, for chats and cases
# ======================================================================================================================
# Every helper takes a `place`, such as "chat.jsonl: line 3", and opens its FormatError with it.

_JSON_START = re.compile(r"[^ \t\n]")
_UNIX_TIME = re.compile(r"[0-9]{9,13}(?:\.[0-9]+)?")  # fewer digits are more likely a year or a count than 1970
_TAVERN_TIME = re.compile(r"(\d{4})-(\d\d?)-(\d\d?) ?@(\d\d?)h ?(\d\d?)m ?(\d\d?)s(?: ?\d{1,3}ms)?")
_WORDED_TIMES = ("%B %d, %Y %I:%M%p", "%B %d, %Y %I:%M %p", "%B %d, %Y")


def _read_text(path: str | os.PathLike[str]) -> str:
    """The text of a UTF-8 file, unpacked if its name ends in .gz, with every line ending as a line feed."""
    import gzip
    import zlib

    name = os.fspath(path)
    opener: Any = gzip.open if name.lower().endswith(".gz") else open
    try:
        with opener(name, "rt", encoding="utf-8-sig") as file:
            return str(file.read())
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FormatError(f"{name}: line {line}: not UTF-8 text; save the file as UTF-8") from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise FormatError(f"{name}: damaged gzip data: {error}") from None


def _json_values(text: str, name: str) -> list[tuple[str, Any]]:
    """Each top-level value with its place: one for a JSON document, many for JSON Lines, none for a blank file.

    >>> _json_values('{"a": 1}\\n\\n[2]', "chat.jsonl")
    [('chat.jsonl: line 1', {'a': 1}), ('chat.jsonl: line 3', [2])]
    """
    decoder, values = json.JSONDecoder(), []
    line, counted, end = 1, 0, 0
    while found := _JSON_START.search(text, end):
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        try:
            value, end = decoder.raw_decode(text, counted)
        except json.JSONDecodeError as error:
            cause = re.sub(r"(?: starting)? at$", "", error.msg)
            raise FormatError(f"{name}: line {error.lineno}, column {error.colno}: not valid JSON: {cause}") from None
        except (RecursionError, ValueError):
            raise FormatError(f"{name}: line {line}: JSON nested too deeply, or with too long a number") from None
        values.append((f"{name}: line {line}", value))
    return values


def _json_excerpt(value: object) -> str:
    """A value as an error message shows it: short, and on one line."""
    if isinstance(value, (dict, list)):
        return "an object" if isinstance(value, dict) else "a list"
    shown = json.dumps(value, ensure_ascii=False, default=repr)
    return shown if len(shown) <= 60 else shown[:57] + "..."


def _json_fields(value: object, place: str) -> dict[str, Any]:
    """An object's fields under lower-case keys. A null field counts as present."""
    if not isinstance(value, dict):
        raise FormatError(f"{place}: expected an object, not {_json_excerpt(value)}")
    fields: dict[str, Any] = {}
    for key, item in value.items():
        if fields.setdefault(str(key).strip().lower(), item) is not item:
            raise FormatError(f"{place}: the key {_json_excerpt(key)} is there twice, in different spellings")
    return fields


def _first_field(fields: dict[str, Any], *keys: str) -> Any:
    """The value of the first of `keys` that is neither missing, null nor "", or else None."""
    return next((fields[key] for key in keys if fields.get(key) not in (None, "")), None)


def _file_label(value: object, place: str, what: str) -> str | None:
    """A name, id or session given as a string or a whole number; None if null or blank."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if value is not None and (isinstance(value, bool) or not isinstance(value, (str, int))):
        raise FormatError(f"{place}: {what} must be a string or a whole number, not {_json_excerpt(value)}")
    return None if value is None else str(value).strip() or None


def _file_text(content: object, place: str) -> str:
    """The words of a message whose content is a string, null or a list of parts. Images and tool parts have none.

    >>> _file_text([{"type": "text", "text": "Look."}, {"type": "image"}, "My cat."], "chat.json")
    'Look.\\nMy cat.'
    """
    if content is None or isinstance(content, str):
        return content or ""
    if not isinstance(content, list):
        raise FormatError(f"{place}: the text must be a string, a list of parts or null, not {_json_excerpt(content)}")
    texts = []
    for number, part in enumerate(content, 1):
        text = _json_fields(part, f"{place}, part {number}").get("text") if isinstance(part, dict) else part
        if text is not None and not isinstance(text, str):
            raise FormatError(f"{place}, part {number}: the text must be a string, not {_json_excerpt(text)}")
        texts.append(text)
    return "\n".join(filter(None, texts))


def _file_time(value: object, place: str) -> str | None:
    """A time as ISO 8601, given that way, in Unix seconds or milliseconds, or as SillyTavern writes it.

    >>> [_file_time(time, "chat.jsonl")[:16] for time in (1687184400, "June 19, 2023 2:20pm", "2023-6-19@14h20m00s")]
    ['2023-06-19T14:20', '2023-06-19T14:20', '2023-06-19T14:20']
    """
    text = "" if isinstance(value, (dict, list)) else " ".join(str(value).split())
    if value is None or text == "0" or (isinstance(value, str) and not text):
        return None
    try:
        if _UNIX_TIME.fullmatch(text):
            seconds = float(text) / (1000 if float(text) >= 1e11 else 1)
            return _moment(datetime(1970, 1, 1, tzinfo=timezone.utc) + timedelta(seconds=int(seconds)))
        if found := _TAVERN_TIME.fullmatch(text):
            return _moment("{}-{:0>2}-{:0>2}T{:0>2}:{:0>2}:{:0>2}".format(*found.groups()))
        for form in _WORDED_TIMES if text[:1].isalpha() else ():
            with contextlib.suppress(ValueError):
                return _moment(datetime.strptime(text, form))
        return _moment(text)
    except ValueError:
        raise FormatError(
            f"{place}: cannot read the time {_json_excerpt(value)}; use ISO 8601 (2024-03-01T09:30) or Unix time"
        ) from None


# ======================================================================================================================
# Memory: the public face of all the above
# ======================================================================================================================

_Memory = TypeVar("_Memory", bound="QontextMemory")
_LASTING_CONCEPTS = _set("#diet #medicine #birthday #contact #password")
_FORGET_WORD = _pattern(f"[{_UNSPACED}]|[{_LETTERS}]+")
_PROSE = "the user went to the market with a friend last week and bought some apples for a pie\n"


def _forget_key(text: str) -> str:
    """A text's words between spaces, so that a match of two keys is a match of whole words in any letter case."""
    return "".join(word + " " for word in _FORGET_WORD.findall(_lower(text)))


def _unmentioning(sentences: list[str], key: str) -> list[str]:
    """The sentences that hold no part of a phrase, even if it runs across several of them."""
    keys = [_forget_key(sentence) for sentence in sentences]
    whole, kept, start = " " + "".join(keys), [], 0
    found = whole.find(" " + key)
    for sentence, own in zip(sentences, keys):
        while 0 <= found <= start - len(key):
            found = whole.find(" " + key, found + 1)
        if not 0 <= found < start + len(own):
            kept.append(sentence)
        start += len(own)
    return kept


class _Access:
    """Holds a memory's lock and, if it has a database, a transaction. It can be entered again from within."""

    __slots__ = ("memory", "writing")

    def __init__(self, memory: QontextMemory, writing: bool) -> None:
        self.memory, self.writing = memory, writing

    def __enter__(self) -> None:
        memory = self.memory
        memory._lock.acquire()
        memory._depth += 1
        try:
            if memory._database and memory._depth == 1:
                memory._catch_up(memory._database, self.writing)
            if not self.writing:
                memory._derive()
        except BaseException:
            self._leave(True, True)
            raise

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        memory, failed = self.memory, True
        try:
            if kind is None and memory._database and memory._depth == 1:
                memory._database.commit(memory._next_id)
            failed = kind is not None
        finally:
            self._leave(failed, self.writing)

    def _leave(self, failed: bool, suspect: bool) -> None:
        memory = self.memory
        try:
            if failed and memory._database and memory._depth == 1:
                memory._database.rollback(suspect)
        finally:
            memory._depth -= 1
            memory._lock.release()


class QontextMemory:
    """Ties a conversation into knots, and packs those that a query needs. One memory can be shared between threads.

    `max_entries` bounds the number of knots (None for no bound). `speakers="user"` makes knots of the user's turns
    alone. `weave` is a `Weave`. `embedder` turns a list of strings into vectors, by a call or by `.encode`.
    """

    _KIND = "chat"
    _DATED = True  # whether packs show dates

    def __init__(
        self, max_entries: int | None = 50_000, speakers: str = "all", weave: Weave | None = None, embedder: Any = None
    ) -> None:
        if weave is not None and not isinstance(weave, Weave):
            raise TypeError(f"weave must be a Weave or None, not {type(weave).__name__}")
        if embedder is not None and (isinstance(embedder, str) or not callable(getattr(embedder, "encode", embedder))):
            raise TypeError(f"embedder must be callable or have an encode method, not be {type(embedder).__name__}")
        self._configure(max_entries, speakers)
        self._embedder = embedder
        self._vectors: dict[str, Sequence[float]] = {}
        self._embedder_failures = 0
        self._fetches: dict[str, Any] = {}
        self._lock, self._depth = threading.RLock(), 0
        self._database: _Database | None = None
        self._turns: list[_Turn] = []
        self._by_id: dict[str, _Turn] = {}
        self._next_id = 1
        self._evicted_turns = self._evicted_knots = 0
        self._evicted: dict[str, str] = {}  # id -> digest, of the latest evicted turns
        self._index = _Index()
        self._valid = 0  # how many turns, from the first, the index has right
        self._attach(weave)

    def _configure(self, max_entries: object, speakers: object) -> None:
        if _check_text("speakers", speakers) not in ("all", "user"):
            raise ValueError(f'speakers must be "all" or "user", not {speakers!r}')
        self._max_entries = None if max_entries is None else _check_count("max_entries", max_entries, 1)
        self._speakers = str(speakers)

    def _attach(self, weave: Weave | None) -> None:
        self._weave = weave
        if weave:
            weave._index, weave._on_learn = self._index, self._teach

    @property
    def weave(self) -> Weave | None:
        """The weave that this memory was given, or was saved with."""
        return self._weave

    # Writing ----------------------------------------------------------------------------------------------------------

    def observe(
        self,
        speaker: str,
        text: str,
        *,
        when: date | str | None = None,
        session: str | int | None = None,
        id: str | None = None,
    ) -> list[Knot]:
        """Take in a turn, and return its new knots. A known `id` replaces that turn."""
        speaker = " ".join(filter(None, _tidy(_check_label("speaker", speaker)).replace("\n", " ").split(" ")))
        speaker = _lower(speaker) if _lower(speaker) in _ROLES else speaker
        if isinstance(session, bool) or not isinstance(session, (str, int, type(None))):
            raise TypeError(f"session must be a string or an integer, not {type(session).__name__}")
        label = None if session is None else _check_label("session", str(session))
        record = _Record(
            "" if id is None else _check_label("id", id), speaker, _check_text("text", text), _moment(when), label
        )
        with self._writing():
            known = self._by_id.get(record.id)
            if known:
                record = record._replace(pinned=known.record.pinned, gap=known.record.gap)
                if record == known.record or (known.record.digest and known.record.digest == _digest(record.text)):
                    return []
            elif record.id in self._evicted and self._evicted[record.id] == _digest(record.text):
                return []
            return self._insert(record)[1]

    def add(self, text: str, *, topic: str | None = None, tags: Iterable[str] = (), pinned: bool = False) -> str:
        """Store a fact in the program's own words, and return its id."""
        if not _check_text("text", text).strip(" \t\r\n"):
            raise ValueError("text must not be empty")
        topic = None if topic is None else _check_label("topic", topic)
        record = _Record(
            "", "", _check_text("text", text), None, None, topic, _check_tags(tags), _check_flag("pinned", pinned)
        )
        with self._writing():
            return self._insert(record)[0]

    def pin(self, id: str, on: bool = True) -> None:
        """Have a turn or an added fact ride in every pack that has room, and spare it from eviction."""
        _check_flag("on", on)
        with self._writing():
            if _check_text("id", id) not in self._by_id:
                raise ValueError(f"id {id[:40]!r} is no turn or fact of this memory")
            self._store(self._by_id[id].record._replace(pinned=on))

    def retract(self, id: str) -> bool:
        """Remove a turn or an added fact as if it had never been there. Say whether it was."""
        with self._writing():
            turn = self._by_id.get(_check_text("id", id))
            if turn:
                position = self._position(turn)
                del self._turns[position], self._by_id[id]
                self._valid = min(self._valid, position)
                if self._database:
                    self._database.remove([id])
                if turn.record.gap is not None and position < len(self._turns):
                    self._store(self._turns[position].record._replace(gap=self._turns[position].record.gap or ""))
                self._evict()
            return turn is not None

    def forget(self, text: str) -> int:
        """Erase every sentence that mentions these whole words, in any letter case. Return how many there were."""
        key = _forget_key(_check_text("text", text, _LONGEST_QUERY))
        if not key:
            raise ValueError("text must hold a word to forget")
        with self._writing():
            self._derive()
            count = sum(self._erase(turn, key) for turn in self._turns)
            if self._weave:
                kept = _unmentioning(self._weave._sentences, key)
                count += len(self._weave._sentences) - len(kept)
                self._weave._reset(kept)
                self._store_header()
            self._vectors.clear() if count else None
            self._derive()
            self._evict()
            return count

    def _erase(self, turn: _Turn, key: str) -> int:
        def mentions(text: str | None) -> bool:
            return bool(text) and " " + key in " " + _forget_key(text or "")

        record = turn.record
        # A sentence also mentions what its knot names, such as the one whom "she" stands for.
        implied = {draft.sentence for draft in turn.reading.drafts if mentions(draft.text)} if turn.reading else set()
        named = record.speaker not in _ROLES and mentions(record.speaker)
        sentences = _sentences(record.text) if implied or named or mentions(record.text) else []
        kept = [] if named else [sentence for sentence in _unmentioning(sentences, key) if sentence not in implied]
        if mentions("\n".join(kept)):
            kept = []
        cleaned = record._replace(
            speaker="" if named else record.speaker,
            topic=None if mentions(record.topic) else record.topic,
            tags=tuple(tag for tag in record.tags if not mentions(tag)),
            gap="" if mentions(record.gap) else record.gap,
        )
        if len(kept) < len(sentences):
            cleaned = cleaned._replace(text="\n".join(kept), digest=record.digest or _digest(record.text))
        if cleaned != record:
            self._store(cleaned)
        return len(sentences) - len(kept)

    def clear(self) -> None:
        """Remove every turn and fact, and all that the weave was taught."""
        with self._writing():
            if self._database:
                self._database.remove(self._by_id)
            self._replace_all([])
            self._evicted, self._evicted_turns, self._evicted_knots = {}, 0, 0
            self._vectors.clear()
            self._fetches.clear()
            if self._weave:
                self._weave._reset([])
            self._store_header()
            self._derive()

    def _teach(self, weave: Weave, sentences: list[str]) -> None:
        with self._writing():
            weave._extend(sentences)
            self._store_header()

    # From records to knots --------------------------------------------------------------------------------------------

    def _reading(self) -> _Access:
        return _Access(self, False)

    def _writing(self) -> _Access:
        return _Access(self, True)

    def _seen(self, id: str) -> bool:
        return id in self._by_id or id in self._evicted

    def _position(self, turn: _Turn) -> int:
        return turn.number if self._turns[turn.number : turn.number + 1] == [turn] else self._turns.index(turn)

    def _insert(self, record: _Record) -> tuple[str, list[Knot]]:
        while not record.id:
            if not self._seen(f"#{self._next_id}"):
                record = record._replace(id=f"#{self._next_id}")
            self._next_id += 1
        turn = self._store(record)
        self._derive()
        knots = list(turn.knots)
        self._evict()
        return record.id, knots

    def _store(self, record: _Record) -> _Turn:
        if self._database:
            self._database.put(record)
        return self._apply(record)

    def _apply(self, record: _Record) -> _Turn:
        """Put a record in its place, whether it comes from a call, from a file or from another process."""
        turn, known = _Turn(record), self._by_id.get(record.id)
        turn.number = self._position(known) if known else len(self._turns)
        self._turns[turn.number : turn.number + 1] = [turn]
        self._by_id[record.id] = turn
        self._valid = min(self._valid, turn.number)
        return turn

    def _replace_all(self, records: list[_Record]) -> None:
        """Hold just these records, keeping what was derived from those that have not changed."""
        old, known, valid = self._turns, self._by_id, self._valid
        self._turns = [known[r.id] if r.id in known and known[r.id].record == r else _Turn(r) for r in records]
        self._by_id = {turn.record.id: turn for turn in self._turns}
        same = next((i for i, (a, b) in enumerate(zip(old, self._turns)) if a is not b), min(len(old), len(records)))
        self._valid = min(valid, same)

    def _derive(self) -> None:
        """Bring the index up to date: undo the turns from the first changed one on, and add them again."""
        index = self._index
        if self._valid < len(index.turns):
            index.rewind(self._valid)
        while self._valid < len(self._turns):
            turn = self._turns[self._valid]
            index.open_turn(turn)
            self._tie(turn)
            self._valid += 1

    def _tie(self, turn: _Turn) -> None:
        """Add the knots of a turn that the index has just opened."""
        index, record = self._index, turn.record
        text, context = self._story_text(record), index.context(turn)
        text = index.without_echoes(text) if record.speaker else text
        if not (turn.reading and turn.reading.text == text and turn.reading.context == context):
            turn.reading = self._extract(record, text, context)
        if self._speakers == "all" or record.speaker in ("user", ""):
            for draft in turn.reading.drafts:
                index.add(draft, turn)

    def _story_text(self, record: _Record) -> str:
        """The part of a record that knots are drawn from."""
        return record.text

    def _extract(self, record: _Record, text: str, context: tuple[_Note, ...]) -> _Reading:
        return _Extractor(record, text, context).read()

    # Eviction ---------------------------------------------------------------------------------------------------------

    def _worth(self, turn: _Turn) -> float:
        """What a turn is worth for each knot that it costs. Ordinary turns lie between 0 and 10."""
        total, best = 0.0, 0.0
        for knot in turn.knots:
            draft, odds = knot._draft, max(1 + knot._prior / 8, 0.0)
            total += odds * odds * odds * odds * (0.5 if knot.outdated else 1)
            own = draft.flags & _OWN and not draft.flags & (_ASKS | _UNREAL) and turn.record.speaker != "assistant"
            if not knot.outdated and (draft.flags & _STANDING or own and "#diet" in draft.terms):
                best = 30
            elif not knot.outdated and (
                not turn.record.speaker
                or own
                and (not _LASTING_CONCEPTS.isdisjoint(draft.terms) or draft.claim and draft.claim.verb[0] == "#")
            ):
                best = max(best, 15)
        return best + total / (len(turn.knots) + 0.5)

    def _evict(self) -> None:
        """Past the bound, let the least valuable turns go. A tenth goes at once, as the rest is then indexed anew."""
        limit = self._max_entries
        while limit is not None:
            self._derive()
            turns, knots = self._turns, len(self._index.knots)
            # Turns without knots are bounded too, or endless small talk would grow the record.
            most_turns = 2 * limit + 8
            if knots <= limit and len(turns) <= most_turns:
                return
            worths = [self._worth(turn) * (1 + 0.25 * turn.number / len(turns)) for turn in turns]
            for turn in reversed(turns):
                if turn.record.pinned:
                    worths[turn.number] = float("inf")
                elif turn.number >= len(turns) - min(_CONTEXT_TURNS, limit // 10 + 1) and len(turn.knots) <= limit:
                    worths[turn.number] += 1000 if limit >= 10 else 10
            for turn in reversed(turns):
                # A turn outlasts those that need it, and a revision outlasts what it revised.
                for knot in turn.knots:
                    if knot._newer and knot._newer._turn is not turn and not turn.record.pinned:
                        worths[turn.number] = min(worths[turn.number], worths[knot._newer._turn.number] - 1e-6)
                if turn.reading and turn.knots:
                    for number in range(turn.number - turn.reading.reach, turn.number):
                        worths[number] = max(worths[number], worths[turn.number])
            doomed: set[int] = set()
            for number in sorted(range(len(turns) - 1, -1, -1), key=worths.__getitem__):
                enough = knots <= limit - limit // 10 and len(turns) - len(doomed) <= most_turns - most_turns // 10
                if enough or worths[number] == float("inf"):
                    break
                doomed.add(number)
                knots -= len(turns[number].knots)
            if not doomed:
                return
            self._remove_evicted(doomed, limit)

    def _remove_evicted(self, doomed: set[int], limit: int) -> None:
        kept, gone = [], []
        for turn in self._turns:
            record = turn.record
            if turn.number in doomed:
                gone.append(record.id)
                self._evicted.pop(record.id, None)
                self._evicted[record.id] = record.digest or _digest(record.text)
                self._evicted_knots += len(turn.knots)
                continue
            if turn.number - 1 in doomed and record.gap is None:
                record = record._replace(gap=turn.reading.note.addressee if turn.reading else "")
                if self._database:
                    self._database.put(record)
            kept.append(record)
        self._evicted_turns += len(gone)
        self._evicted = dict(list(self._evicted.items())[-max(2000, 2 * limit) :])
        self._replace_all(kept)
        if self._database:
            self._database.remove(gone)
        self._store_header()

    # Reading ----------------------------------------------------------------------------------------------------------

    def pack(self, query: str, budget: int = 300, *, measure: Callable[[str], int] = len) -> str:
        """The knots that a query needs, one to a line, with `measure(result) <= budget`."""
        with self._reading():
            return "\n".join([text for text, _ in self._packed(query, budget, measure)[0].lines()])

    def explain(self, query: str, budget: int = 300, *, measure: Callable[[str], int] = len) -> list[_Line]:
        """The lines of `pack`, each with `.text`, `.knot`, `.score`, `.reasons` and `.source` (its turn's id)."""
        with self._reading():
            pack, search = self._packed(query, budget, measure)
            return [
                line._replace(reasons=line.reasons or self._reasons(search, line.knot)) for line in self._lines(pack)
            ]

    def entries(self) -> list[Knot]:
        """Every knot, outdated ones too, in the order said."""
        with self._reading():
            return list(self._index.knots)

    def stats(self) -> dict[str, Any]:
        """Counts of what is held and of what was evicted."""
        with self._reading():
            facts = sum(not turn.record.speaker for turn in self._turns)
            return {
                "turns": len(self._turns) - facts,
                "facts": facts,
                "knots": len(self._index.knots),
                "outdated": len(self._index._revised),
                "pinned": sum(turn.record.pinned for turn in self._turns),
                "sessions": len(self._index.session_starts),
                "characters": sum(len(turn.record.text) for turn in self._turns),
                "max_entries": self._max_entries,
                "evicted_turns": self._evicted_turns,
                "evicted_knots": self._evicted_knots,
                "embedder_failures": self._embedder_failures,
                "fetches": dict(self._fetches),
            }

    def __len__(self) -> int:
        with self._reading():
            return len(self._index.knots)

    def _search(self, query: str, characters: int) -> _Search:
        """A search that looks far enough to fill about so many characters."""
        return _Search(self._index, query, 4 + characters // 70, self._weave, self._meanings(query))

    def _ranked(self, query: str, count: int) -> list[tuple[float, Knot]]:
        return sorted(self._search(query, 150 * count).ranked(), key=lambda pair: -pair[0])[:count]

    def _packed(
        self, query: str, budget: int, measure: Callable[[str], int], shown: Container[str] = ()
    ) -> tuple[_Pack, _Search]:
        """The one path from a query to chosen knots. Knots of the turns in `shown` are left out."""
        query, budget = _check_text("query", query, _LONGEST_QUERY), _check_count("budget", budget, 0)
        if not callable(measure):
            raise TypeError(f"measure must be a function from a string to its size, not {type(measure).__name__}")
        size = len(_PROSE) if measure is len else _check_count("the result of measure", measure(_PROSE), 0)
        pack, search = (
            _Pack(budget, measure, shown, self._DATED),
            self._search(query, budget * len(_PROSE) // max(size, 1)),
        )
        self._fill(pack, search, query)
        return pack, search

    def _fill(self, pack: _Pack, search: _Search, query: str) -> None:
        _fill(pack, search)

    def _choose(
        self, query: str, budget: int, measure: Callable[[str], int], shown: Container[str] = ()
    ) -> list[_Line]:
        return self._lines(self._packed(query, budget, measure, shown)[0])

    @staticmethod
    def _lines(pack: _Pack) -> list[_Line]:
        lines = []
        for text, knot in pack.lines():
            score, why = pack.chosen[knot]
            lines.append(_Line(text, knot, score, {why: score} if why else {}, knot.source))
        return lines

    @staticmethod
    def _reasons(search: _Search, knot: Knot) -> dict[str, float]:
        """What each signal adds to a knot's score, found by scoring with that signal's weight alone."""
        reasons = {"fact_like": knot._prior}
        for name, weight in _WEIGHTS.items():
            scored = search.score([knot._turn.number], {**dict.fromkeys(_WEIGHTS, 0.0), name: weight})
            part = next(score for score, other in scored if other is knot) - knot._prior
            if abs(part) > 1e-9:
                reasons[name] = part
        return reasons

    def _meanings(self, query: str) -> list[float] | None:
        """Each knot's cosine with the query. Knots are embedded here, so that no write depends on the embedder."""
        if self._embedder is None or not self._index.knots or not query.strip():
            return None
        known = self._vectors
        try:
            missing = [text for text in self._index.texts if text not in known]
            for start in range(0, len(missing), 256):
                known.update(zip(missing[start : start + 256], _embed(self._embedder, missing[start : start + 256])))
            vector = _embed(self._embedder, [query])[0]
        except Exception as error:
            import warnings

            self._embedder_failures += 1
            warnings.warn(
                f"the embedder failed, so this query is ranked without it: {error!r}", RuntimeWarning, stacklevel=5
            )
            return None
        if len(known) > len(self._index.texts):
            self._vectors = known = {text: known[text] for text in self._index.texts}
        return [_dot(vector, known[knot.text]) for knot in self._index.knots]

    # Saving -----------------------------------------------------------------------------------------------------------

    def serialize(self) -> str:
        """The whole memory as one JSON document, in ASCII."""
        with self._reading():
            records = [_record_to_dict(turn.record) for turn in self._turns]
            head = {"format": "qontext", "version": _FORMAT_VERSION, **self._header()}
            return _to_json({**head, "next_id": self._next_id, "records": records})

    @classmethod
    def deserialize(cls: type[_Memory], data: str | bytes, *, embedder: Any = None) -> _Memory:
        """The memory that `serialize` gave. Raises `FormatError` for anything else."""
        if not isinstance(data, (str, bytes, bytearray)):
            raise TypeError(f"data must be a string or bytes, not {type(data).__name__}")
        memory, document = cls(embedder=embedder), _from_json(data)
        if not isinstance(document, dict) or document.get("format") != "qontext":
            raise FormatError('not a saved Qontext memory: it lacks "format": "qontext"')
        _check_version(document.get("version"))
        memory._restore(document.get("next_id"), document, document.get("records"))
        return memory

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the memory to a file, which a crash leaves either as it was or whole."""
        with self._reading():
            _write_atomically(_check_path(path), self.serialize())

    @classmethod
    def load(cls: type[_Memory], path: str | os.PathLike[str], *, embedder: Any = None) -> _Memory:
        """The memory that `save` wrote. Raises `FormatError` for a damaged, foreign or newer file."""
        with open(_check_path(path), "rb") as file:
            data = file.read()
        try:
            if data.startswith(b"SQLite format 3"):
                raise FormatError("a SQLite database, which is read with open(), not load()")
            return cls.deserialize(data, embedder=embedder)
        except FormatError as error:
            raise FormatError(f"{path}: {error}") from None

    @classmethod
    def open(
        cls: type[_Memory],
        path: str | os.PathLike[str],
        *,
        namespace: str = "default",
        embedder: Any = None,
        **settings: Any,
    ) -> _Memory:
        """A memory in a SQLite file, made if it is missing. Every write is durable when it returns.

        `max_entries` (None at first), `speakers` and `weave` are stored with it, and change only when they are given.
        """
        memory = cls(**{"max_entries": None, **settings}, embedder=embedder)
        given, weave = memory._header(), memory._weave
        memory._database = _Database(_check_path(path), _check_label("namespace", namespace))
        try:
            with memory._reading():
                stored = memory._header()
                fresh = memory._database.revision == 0
            if fresh or any(stored[name] != given[name] for name in settings):
                with memory._writing():
                    stored = memory._header()
                    header = {name: given[name] if name in settings else stored[name] for name in stored}
                    if weave and stored["weave"] and not given["weave"]["sentences"]:
                        header["weave"] = stored["weave"]
                    memory._weave = weave or memory._weave
                    memory._restore_header(header)
                    memory._store_header()
                    memory._evict()
        except BaseException:
            memory.close()
            raise
        return memory

    def close(self) -> None:
        """Close the database of a memory that `open` gave."""
        with self._lock:
            if self._database:
                self._database.close()

    def __enter__(self: _Memory) -> _Memory:
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self.close()

    def __getstate__(self) -> tuple[str, Any]:
        if self._database:
            raise TypeError("a memory in a database cannot be pickled or copied: open it again, or use serialize()")
        return self.serialize(), self._embedder

    def __setstate__(self, state: tuple[str, Any]) -> None:
        self.__dict__ = self.deserialize(state[0], embedder=state[1]).__dict__
        self._attach(self._weave)

    def _header(self) -> dict[str, Any]:
        weave = self._weave
        return {
            "kind": self._KIND,
            "max_entries": self._max_entries,
            "speakers": self._speakers,
            "weave": {"max_sentences": weave._limit, "sentences": list(weave._sentences)} if weave else None,
            "evicted": {
                "turns": self._evicted_turns,
                "knots": self._evicted_knots,
                "ids": [list(pair) for pair in self._evicted.items()],
            },
        }

    def _store_header(self) -> None:
        if self._database:
            self._database.put_header(_to_json(self._header()))

    def _restore_header(self, header: Any) -> None:
        if header["kind"] != self._KIND:
            owner = {"chat": "QontextMemory", "roleplay": "RPMemory"}[header["kind"]]
            raise FormatError(f"this is a {header['kind']} memory: read it with {owner}")
        if header["speakers"] != self._speakers:
            self._valid = 0
        self._configure(header["max_entries"], header["speakers"])
        evicted, saved = header["evicted"], header["weave"]
        self._evicted_turns, self._evicted_knots = (_check_count(name, evicted[name], 0) for name in ("turns", "knots"))
        self._evicted = {_check_label("id", id): _check_label("digest", digest) for id, digest in evicted["ids"]}
        self._attach(None if saved is None else self._weave or Weave())
        if self._weave:
            self._weave._limit = _check_count("max_sentences", saved["max_sentences"], 1)
            self._weave._reset([_check_text("sentence", sentence) for sentence in saved["sentences"]])

    def _restore(self, next_id: object, header: object, records: Any) -> None:
        """Take in what was read from a file: with a header, all the records; without one, those that are new."""
        place = "its header"
        try:
            if header is not None:
                self._restore_header(header)
            self._next_id = _check_count("next_id", next_id, 1)
            if not isinstance(records, list):
                raise TypeError("records must be a list")
            checked = []
            for number, record in enumerate(records):
                place = f"record {number + 1}"
                checked.append(_record_from_dict(record))
        except FormatError:
            raise
        except (KeyError, TypeError, ValueError) as error:
            cause = f"{error} is missing or unknown" if isinstance(error, KeyError) else error
            raise FormatError(f"damaged memory: {place}: {cause}") from None
        if len({record.id for record in checked}) < len(checked):
            raise FormatError("damaged memory: two records have the same id")
        if header is not None:
            self._replace_all(checked)
        else:
            for record in checked:
                self._apply(record)

    def _catch_up(self, database: _Database, writing: bool) -> None:
        news = database.begin(writing)
        if news:
            next_id, header, records = news
            try:
                parsed = None if header is None else _from_json(header) if header else self._header()
                self._restore(next_id, parsed, [_from_json(record) for record in records])
            except FormatError as error:
                raise FormatError(f"{database.path}: {error}") from None
