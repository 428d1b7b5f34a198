"""Concepts: named groups of words, by which "what pet do I have?" finds "my beagle".

A concept is indexed as a term with a `#` before it, or with `##` if a knot states it outright.
"""

from __future__ import annotations

from qontext.data.notation import ascii_pattern, word_pairs
from qontext.data.words import COLOURS, COUNTRIES

JOBS = """accountant actor actress administrator analyst architect artist assistant attorney auditor baker banker
    barber barista bartender bookkeeper builder butcher carpenter cashier chef chemist cleaner clerk coach consultant
    cook counselor dentist designer developer director doctor driver economist editor electrician engineer farmer
    firefighter florist freelancer gardener hairdresser illustrator instructor intern janitor journalist judge lawyer
    lecturer librarian lifeguard locksmith manager mechanic midwife musician nanny nurse officer optician painter
    paralegal paramedic pharmacist photographer physician physiotherapist pilot plumber postman professor programmer
    psychologist realtor receptionist recruiter researcher salesman scientist secretary soldier solicitor student
    surgeon surveyor tailor teacher technician therapist translator tutor vet veterinarian waiter waitress welder
    writer"""


# name: words that ask for the concept | words that only belong to it. The first kind also belong to it.
# A concept needs a row only if a rule names it, or if the table of meanings finds its members less well.
CONCEPT_TABLE = f"""
job: job work career occupation profession employ employer employee workplace livelihood | hire boss office salary shift
    promote promotion retire colleague coworker company firm freelance teach internship resign {JOBS}
home: live home reside residence address based hometown | move relocate apartment flat house neighborhood settle
origin: hometown birthplace origin nationality | american argentinian australian austrian belgian brazilian british
    canadian colombian egyptian filipino indian iranian israeli kenyan mexican nigerian pakistani scottish swiss african
    asian european latino latina
house: house apartment flat condo | cottage bungalow rent mortgage landlord lease
name: name call nickname surname |
age: age old | born birthday
birthday: birthday born birth |
pet: pet animal | dog puppy pup cat kitten kitty hamster rabbit bunny parrot budgie turtle tortoise snake lizard gecko
    goldfish gerbil chinchilla hedgehog iguana mouse rat bird chicken goat ferret horse pony guinea retriever labrador
    terrier poodle beagle spaniel collie tabby canary cockatiel
dog: dog puppy pup doggo breed | retriever labrador terrier poodle beagle spaniel collie husky bulldog dachshund corgi
    greyhound shepherd pug chihuahua whippet mutt lurcher rottweiler doberman dalmatian pitbull shiba samoyed schnauzer
    mastiff hound pomeranian labradoodle cockapoo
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
coffee: coffee caffeine | decaf latte espresso cappuccino americano mocha roast
drink: drink beverage | decaf coffee tea juice soda beer wine whisky cocktail latte espresso cappuccino smoothie alcohol
    milk
health: health medical ill illness sick condition disease symptom diagnose ailment | asthma diabetes diabetic migraine
    allergy cancer arthritis epilepsy anxiety depression insomnia flu fever infection pain surgery hospital doctor
    therapy pressure cholesterol pregnant eczema injury
medicine: medicine medication drug pill prescription prescribe meds dose painkiller antibiotic ibuprofen aspirin
    paracetamol | tablet mg insulin inhaler ibuprofen aspirin penicillin metformin statin warfarin paracetamol vitamin
    supplement
injury: injury injure hurt wound accident | sprain fracture twist bruise crash ankle knee wrist pain
doctor: doctor physician gp dr |
sport: sport exercise workout fitness athletic | run jog swim cycle bike hike climb ski surf skate yoga pilates gym
    tennis football soccer basketball baseball volleyball golf rugby cricket hockey badminton boxing kickboxing karate
    judo taekwondo marathon rowing weight squash
hobby: hobby pastime activity interest leisure fun relax unwind | paint draw knit sew crochet pottery garden photography
    read write bake cook dance sing hike camp fish climb swim run yoga chess game collect craft woodworking bike
    volunteer guitar piano travel kayak surf ski museum
outdoors: outdoor outside nature | hike camp trail mountain forest lake beach park kayak fish climb picnic walk
music: music song band musician singer artist album listen genre | concert jazz rock pop classical rap folk metal
    playlist sing choir tune gig
instrument: instrument | guitar piano violin cello drum flute saxophone trumpet clarinet ukulele bass harp banjo
    keyboard oboe viola bassoon trombone tuba accordion harmonica mandolin organ bagpipes
book: book novel read author literature | memoir fiction series chapter poem poetry story trilogy
film: movie film cinema watch | trilogy documentary comedy thriller series episode tv
game: game gaming | chess console playstation xbox nintendo rpg puzzle tournament
travel: travel country city trip vacation holiday journey visit abroad tour getaway destination | flight fly hotel
    roadtrip cruise airport passport
flight: flight fly airline plane | airport aisle
car: car vehicle drive ride | truck van suv sedan hatchback motorbike motorcycle toyota honda ford tesla bmw audi volvo
    volkswagen vw subaru mazda nissan hyundai kia skoda fiat jeep mercedes chevy peugeot renault prius rover porsche
    lexus citroen vauxhall civic corolla pickup scooter
commute: commute transport | bus train tram subway metro cycle bike drive
money: money cost price pay spend budget afford expense fee financial finance | dollar euro pound buck rent loan debt
    saving salary bill mortgage
income: salary income earn wage paycheck |
school: school study education degree college university major graduate course class | exam student semester thesis phd
    bachelor diploma lesson campus
language: language speak fluent | english spanish french german italian portuguese dutch russian polish swedish greek
    turkish arabic hebrew hindi urdu chinese mandarin cantonese japanese korean vietnamese thai swahili danish norwegian
    finnish czech hungarian romanian ukrainian persian farsi bengali tamil punjabi indonesian tagalog welsh irish
    catalan latin
units: unit measurement | metric imperial celsius fahrenheit
code: code coding program script software function test bug | pytest unittest jest react django framework library tabs
    python javascript typescript java rust golang ruby kotlin swift sql php
database: database db | postgres postgresql mysql sqlite mongodb redis oracle mariadb
editor: editor ide | vim neovim emacs vscode intellij sublime
phone: phone mobile cell smartphone telephone | iphone android pixel samsung galaxy
computer: computer laptop pc os | macbook mac thinkpad linux windows ubuntu macos desktop dell slack jira github gitlab
    aws azure
contact: contact reach email mail | phone
link: link url website site |
due: due deadline |
appointment: appointment meeting reservation | checkup dentist
teeth: dentist dental tooth | braces floss
charity: charity volunteer donate donation fundraiser | shelter nonprofit
faith: religion religious faith | church mosque synagogue temple pray christian muslim jewish buddhist hindu atheist
    catholic protestant mormon sikh agnostic
region: country nation | {COUNTRIES}
color: color | {" ".join(sorted(COLOURS))}
plant: plant garden flower | rose tomato herb orchid succulent tulip sunflower tree
liking: favorite love enjoy prefer preference fan fond adore |
dislike: dislike hate detest loathe avoid |
fear: fear afraid scared phobia terrified frighten |
feeling: feel feeling emotion mood | happy sad excited proud nervous anxious stress grateful thankful angry lonely
plan: plan goal intend aim dream ambition | hope
start: start begin launch | open
finish: finish complete |
choose: choose pick select decide decision |
gift: gift present | give
photo: photo picture image photograph snapshot |
death: die death funeral loss | pass
trouble: problem issue trouble challenge difficulty setback struggle obstacle | tough
business: business company startup venture store shop |
height: height tall | cm foot
weight: weight weigh heavy | kg kilo pound lbs
sleep: sleep bed bedtime wake | insomnia nap
password: password passcode passphrase pin |
"""
SYNONYMS = [
    "due deadline cutoff",
    "finished done complete",
    "free gratis",
    "urgent asap",
    "certain sure",
    "required mandatory compulsory",
    "secret confidential",
]
# A message about the first concept should also bring back what is known of the others.
CALLS_FOR = word_pairs("food=diet dessert=diet drink=diet medicine=health sport=injury")
# Phrases of a query that ask for concepts which none of their words names.
QUERY_IDIOMS = {
    "job": r"for a living|what (?:do|does|did) (?:[a-z']+ ){1,3}do(?= ?\?|$)|line of work",
    "origin": r"where [a-z' ]{1,30} from|gr[oe]w up",
    "home": r"where (?:am i|are we)|(?:city|town|country) (?:am i|i am)|near me|nearby",
    "hobby": r"(?:free|spare) time",
    "diet": r"what (?:should|shall|can) (?:i|we) order",
    "travel": r"been to",
    "liking": r"(?:do|does|did) (?:[a-z']+ ){1,3}like",
    "commute": r"(?:get|go|getting) to (?:work|the office)",
}


# The same for what speakers say of themselves.
FACT_IDIOMS = {
    "partner": r"tied the knot|(?:other|better) half|significant other|going out with",
    "school": r"graduated|studied|degree|majored|alma mater",
    "job": r"by trade|(?:for a|my) living|laid off|payroll|day job|i (?:run|manage|own) (?:an?|my own)"
    r"|i (?:teach|work|freelance)|started at(?! (?:\d|an? |the |my |noon|dawn|home|once))|earn my"
    r"|i (?:build|clean|design|drive|fix|install|repair|sell|test|write) (?:[a-z]+ ){1,2}for (?:an?|the)"
    r"|(?:am|been|as) an? (?:[a-z-]+ ){0,2}[a-z]{2,}(?:[eo]r|ist|ian|man|smith|mason|wright|ant|ic)",
    "diet": r"allerg(?:ic|y|ies)|intolerant|co?eliac|anaphyla[a-z]+|epipen|(?:throat|lips|face) (?:swells?|closes?)"
    r"|in hives|(?:am|are|been|went|gone) (?:an? )?(?:vegan|vegetarian|pescatarian)"
    r"|(?:do not|don't|dont|never|can't|cant|cannot) (?:eat|drink|touch)",
    "dislike": r"(?:can't|cant|cannot) (?:stand|bear)|not a fan",
    "hobby": r"(?:free|spare) time|(?:took|taken|taking) up|i go [a-z]+ing|(?:most|on|at) weekends|for fun|am into",
    "age": r"(?:be|turn|turning|turned) \d\d|years old|at \d\d(?= (?:, )?i )|i am \d\d(?= (?:i|and|n|,) |$)",
    "income": r"(?:make|making|get|clear|take home|am on) (?:[a-z]+ )?[$€£]?\d[\d,.]*k? (?:[a-z]+ )?(?:an?"
    r"|per) (?:year|month|hour)",
    "home": r"(?:rent|renting|own|bought|share) an? (?:[a-z-]+ ){0,2}(?:flat|apartment|house|condo|cottage|room|place)",
    "car": r"get around (?:in|on)|my ride",
    "origin": r"(?:am|come|originally) from|(?:grew up|born|raised) (?:and [a-z]+ )?in",
    "travel": r"been to|(?:went|flew|flying|off) to|(?:booked|spent) (?:[a-z0-9]+ ){1,2}(?:week|night|day"
    r"|weekend)s? in",
    "name": r"name's|my name|go by|calls? me|known as",
    "medicine": r"put me on|(?:take|taking|on) [a-z]{3,}(?:in|ine|ol|ole|pril|tan|am|ide|one)",
    "instrument": r"(?:play|played|playing|practi[sc]e|practi[sc]ing|learning) the",
}
FACT_IDIOM = ascii_pattern(" (?:" + "|".join(f"({idiom})" for idiom in FACT_IDIOMS.values()) + r")\b")
