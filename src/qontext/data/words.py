"""Closed classes of English words, irregular forms, and the endings that the stemmer takes off."""

from __future__ import annotations

from qontext.data.notation import word_pairs, word_set

DETERMINERS = word_set("a an the this that these those my your his her its our their some any another each every no")
PREPOSITIONS = word_set(
    """about above across after against along among around as at before behind below beneath beside between beyond by
    down during for from in inside into like near of off on onto out outside over past since through throughout to
    toward towards under until up upon via with within without"""
)
SUBORDINATORS = word_set(
    """after although as because before cause cos cuz how if once since so than that though till unless until what
    whatever when whenever where wherever whether which while who why"""
)
COORDINATORS = word_set("and but or yet then plus &")
QUESTION_WORDS = word_set("what when where which who whom whose why how")
MODALS = word_set(
    """can cannot can't cant could couldn't couldnt may might must mustn't shall should shouldn't shouldnt will won't
    wont would wouldn't wouldnt did didn't didnt had hadn't ought 'll 'd"""
)
BE = word_set("am is are was were isn't aren't wasn't weren't isnt arent wasnt ain't 's 're")
AUXILIARIES = BE | MODALS | word_set("do does don't doesn't dont doesnt have has haven't hasn't havent hasnt 've")
NEGATIONS = word_set(
    "no not never neither nor none nobody nothing cannot cant dont doesnt didnt isnt arent wont havent"
)
PRONOUNS = word_set(
    """i me mine myself you yours yourself yourselves he him himself she hers herself it itself we us ours ourselves
    they them theirs themselves"""
)
ADVERBS = word_set(
    """again almost already also always even ever first just kinda last later maybe much never not now often once only
    perhaps quite rather seldom so sometimes soon sorta still sure then too very well both all each"""
)
STOP_WORDS = (
    DETERMINERS
    | PREPOSITIONS
    | SUBORDINATORS
    | COORDINATORS
    | QUESTION_WORDS
    | AUXILIARIES
    | PRONOUNS
    | NEGATIONS
    | word_set(
        """again all also be been being both doing done even ever gonna gotta having here hey hi im ive just many more
        most much now oh ok okay only other please quite really such there too user assistant very wanna well wow yeah
        yep yes something anything get got gotten getting whats whos wheres hows thats theres hes shes youre theyre ur
        pls plz"""
    )
) - word_set("may past")
PLEASANTRIES = """absolutely agree amazing anytime appreciate awesome bye care catch cheers congrats congratulations
    cool course definitely exactly fantastic fine glad good goodbye gotcha great haha hear hello hmm idea indeed
    interesting know later lol long look lot lovely luck mean mind excuse maybe sir madam nice nope noted perfect
    pleasure point problem right see sorry sound soon sure sweet take talk thank thanks thing time totally true
    understood way welcome whoa woah wonderful woohoo worry yay yup"""
# Words of praise, feeling and encouragement, of which a sentence can be full and still tell nothing.
VAGUE_WORDS = (
    PLEASANTRIES
    + """ beautiful best bring difference dream encourage enjoy excite feel fun grateful happy important incredible
    inspire joy keep let life love make motivate positive powerful proud reward special stay super support thankful
    tough worth"""
)
# Words that shape a question and say nothing of its topic.
ASKING_WORDS = """advice answer chat confirm conversation describe discuss earlier give go idea kind know likely look
    make mention need previous recall recent recommend remember remind say sort suggest take tell thing think tip type
    want wonder"""
EMPHASIS = word_set(
    "a an the absolute big definite exactly final firm fixed hard proper real serious sharp strict total true"
)

AGREEMENT = word_pairs("am=is are=is were=was have=has do=does")
# base:past[:participle]
IRREGULAR_VERBS = [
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
BASE_FORMS = {form: forms[0] for forms in IRREGULAR_VERBS for form in forms[1:]}
PRESENT_IN_ED = word_set("bed bleed breed embed exceed feed heed need proceed red seed shed speed succeed weed")

WOMEN = word_set(
    """aunt auntie daughter fiancee gf girl girlfriend gran granddaughter grandma grandmother granny lady mama mom mommy
    mother mother-in-law mum nan niece sis sister sister-in-law stepdaughter stepmother wife woman"""
)
MEN = word_set(
    """bf boy boyfriend bro brother brother-in-law dad daddy father father-in-law fiance grandad grandfather grandpa
    grandson guy hubby husband man nephew papa son stepfather stepson uncle"""
)
PEOPLE = (
    WOMEN
    | MEN
    | word_set(
        """accountant baby boss buddy cat child classmate client coach colleague cousin coworker dentist doctor dog
        flatmate friend horse housemate kid kitten landlady landlord lawyer manager mentor neighbor neighbour parrot
        partner pup puppy rabbit roommate sibling spouse student supervisor teacher teammate therapist toddler trainer
        tutor twin vet"""
    )
)
# One can have several of these, so a second does not outdate the first.
SEVERAL = word_set(
    """aim allergy answer aunt brother cat child client colleague concern cousin coworker daughter dog dream example
    fear friend goal hobby idea interest issue kid neighbor neighbour nephew niece one option part passion pet point
    problem question reason result sister son step student task thing tip uncle way"""
)
MONTHS = "january february march april may june july august september october november december".split()
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
MONTH_NUMBERS = {**{name[:n]: i + 1 for i, name in enumerate(MONTHS) for n in (3, 9)}, "sept": 9}
WEEKDAY_NUMBERS = {
    **{name: i for i, name in enumerate(WEEKDAYS)},
    **{"mon": 0, "tue": 1, "tues": 1, "thu": 3, "thur": 3, "thurs": 3, "fri": 4},
}
NUMBER_WORDS = {
    word: i
    for i, word in enumerate(
        """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
        seventeen eighteen nineteen""".split()
    )
}
NUMBER_WORDS.update(zip("twenty thirty forty fifty sixty seventy eighty ninety hundred".split(), range(20, 101, 10)))
RELATIVE_TIMES = word_set("ago yesterday today tonight tomorrow last next recently lately")
TIME_WORDS = (
    RELATIVE_TIMES
    | frozenset(WEEKDAY_NUMBERS)
    | frozenset(MONTHS) - word_set("may")
    | word_set("week weeks weekend month months year years days summer winter spring autumn morning evening night")
)
COUNTRIES = """america argentina australia austria belgium brazil britain canada chile china colombia denmark egypt
    england finland france germany greece hungary india indonesia ireland israel italy japan kenya korea mexico
    netherlands nigeria norway pakistan peru philippines poland portugal romania russia scotland spain sweden
    switzerland thailand turkey uk ukraine usa vietnam wales zealand africa asia europe"""
# Small words of other languages that have a word "i", which must not be taken for the English one.
FOREIGN_WORDS = word_set(
    "och jag är att og jeg til skal ikke har det che di sono miei nostri della jest nie się els amb"
)
NON_ANSWERS = word_set(
    """alone depends dunno enough guess hang hold idk minute moment nevermind pass prefer private question rather say
    sec secret skip story undecided unknown unsure wait whatever wish"""
)
COLOURS = word_set("beige black blue brown gold gray green grey navy orange pink purple red silver teal white yellow")
ABBREVIATIONS = word_set(
    """acc acct approx apt ave bzw ca capt cf col dept dr e.g eg excl ext fig gen i.e ie incl jr lt mme mr mrs ms mt mx
    nr prof ref rev sgt sr sra st tel vol vs z.b"""
) | frozenset(month for month in MONTH_NUMBERS if month not in MONTHS)

# Other spellings and irregular plurals, by the word that they stand for.
SPELLINGS = word_pairs(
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
ENDINGS = [
    [("ies", "y", 2), ("sses", "ss", 1), ("ss", "ss", 0), ("us", "us", 0), ("is", "is", 0), ("s", "", 3)],
    [("ied", "y", 2), ("eed", "eed", 0), ("ed", "", 3), ("ing", "", 3), ("ily", "y", 4), ("ly", "", 5)],
    [("iness", "y", 3), ("ness", "", 4), ("ment", "", 5), ("ful", "", 4), ("ship", "", 6), ("ational", "", 4)]
    + [("ation", "", 5), ("ate", "", 5), ("at", "", 5), ("ion", "", 5), ("ive", "", 5), ("ance", "", 6)]
    + [("ity", "", 5), ("er", "", 5), ("or", "", 6), ("al", "", 6), ("ise", "iz", 4), ("ist", "", 5)],
]
DOUBT_WORDS = word_set("if unless whether until suppose maybe perhaps probably hopefully almost nearly someday")
DOUBTING = word_set("would could might should may must can")
DENYING = word_set("not never no neither nor")
FIRST_PERSON = word_set("i me my mine myself we us our ours ourselves")
SECOND_PERSON = word_set("you your yours yourself yourselves")
BREAKS = word_set(", ; : - – — ( . ! …")
SEVERAL_PEOPLE = word_set("people others children everyone everybody someone somebody family team parents folks") | {
    person + "s" for person in PEOPLE
}
OTHER_PEOPLE = PEOPLE | SEVERAL_PEOPLE
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
# The words of a request to forget that do not say what is to be forgotten.
FORGETTING_WORDS = """account act actually already anymore anyone anywhere ask away back bit brain bring chat clear come
    completely conversation database delete detail discuss disregard drop earlier entirely erase everything fact file
    forget future happen hear history hold ignore info information keep know last leave let log lose make memory mention
    message mind need never note part permanently prefer pretend private purge raise rather read recall record refer
    remember remind remove retain rid save say scrap scratch scrub share sorry speak stay store strike stuff subject
    take talk tell thanks thing today topic treat type want whole wipe wish write yesterday"""
