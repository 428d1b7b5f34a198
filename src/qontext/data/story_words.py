"""The nouns and verbs of stories, by class.

A setting's own nouns cannot be listed, so a verb can make any noun a place or a thing. The lists say what cannot be
one, and what is one with less evidence.
"""

from __future__ import annotations

from qontext.data.concepts import JOBS
from qontext.data.notation import ascii_pattern, word_classes, word_pairs, word_set
from qontext.data.words import AUXILIARIES, DOUBT_WORDS, DOUBTING, NUMBER_WORDS, PEOPLE

PLACES = word_set(
    """abbey academy airlock airport airship alcove alley alleyway ambulance annex antechamber apartment apothecary
    aquarium arcade archive arena armory armoury asylum atrium attic auditorium avenue aviary backyard bakery balcony
    ballroom bank bar barn barracks basement bastion bathhouse bathroom battlements bay bazaar beach bedchamber bedroom
    belfry block boardwalk boat boathouse bookshop bookstore booth boulevard boutique breakroom brewery bridge brig
    brothel building bungalow bunker burrow bus cab cabin cafe cafeteria camp campsite campus canteen cantina canyon
    capital car caravan carnival carriage cart casino castle catacombs cathedral cave cavern cell cellar cellblock
    cemetery chamber chapel church cinema circus cistern citadel city classroom clearing cliff clinic cloister closet
    club coast cockpit college compartment concourse condo conservatory convent corridor cottage courthouse courtyard
    cove creek crossroads crypt dairy dam deck den depot desert diner dispensary district dock dockyard dojo dorm
    dormitory driveway drugstore duct dungeon elevator embankment embassy encampment estate facility factory fairground
    farm farmstead field foothills forecastle forest forge fort fortress forum foundry foyer gallery galley gaol garage
    garden gardens garrison gatehouse gazebo glade gorge grassland graveyard greenhouse grotto grounds grove gym
    gymnasium hall hallway hamlet hangar harbor harbour haven headquarters hideout highway hill hillside hilltop
    hospital hostel hotel house hut icu infirmary inn island jail jeep jungle junkyard kennel kitchen lab laboratory
    lagoon lair lake lakeside landing lane larder laundromat laundry library lighthouse lobby lockup lodge lodging loft
    lounge mall manor mansion marina market marketplace marsh mausoleum meadow medbay mill mine moat monastery moor
    moorland morgue motel motorway mountain museum nightclub nursery oasis observatory office orchard orphanage ossuary
    outpost outskirts overpass paddock pagoda palace pantry parish park parlor parlour parsonage pass passage passageway
    pavilion penthouse pharmacy pier pit plantation plateau platform playground plaza pool porch port precinct prison
    pub quarry quarterdeck quarters quay rampart ranch ravine rectory refectory reservoir residence resort restaurant
    ridge river riverbank riverside road roof rooftop room ruins safehouse saloon sanctuary sanctum sauna school
    schoolyard scriptorium scullery seaside sedan settlement sewer shack shaft shed shelter ship shop shore shrine
    shuttle sickbay sidewalk silo slope spa spaceport spire square stable stadium staircase stairs stairwell starship
    station stockade store storeroom street stronghold studio study subway suite summit supermarket swamp tannery tavern
    taxi temple tenement tent terminal terrace theater theatre thicket tomb tower town township trail trailer trailhead
    train treeline trench truck tunnel turret undercroft underpass university uplands valley van vault veranda vestibule
    vestry vicarage villa village vineyard wagon walkway ward warehouse wasteland watchtower waterfall waterfront wharf
    wilderness woods workshop yard zoo"""
)
# These are as often something else, so only a verb can put someone there.
HALF_PLACES = word_set(
    """bank block cart cell deck field landing mine pass pit pool port roof shaft shelter store study temples terminal
    tower trail ward waterfall yards"""
)
# Parts of a place. A step to one leaves a character where they are.
FIXTURES = word_set(
    """air altar arch area armchair back bar barrel base bed bench blanket board body bookshelf bottom box bunk cabinet
    carpet ceiling center centre chair chest console corner corpse cot couch counter crate crowd cupboard curb curtain
    cushion desk dirt distance door doorframe doorway drawer dust east edge end entrance exit exterior far fire
    fireplace flame floor foot front gap gate grass ground head hearth inside interior keyboard keypad ladder ledge left
    level lever line lock mantel middle mirror monitor mouth mud north northeast northwest opening outside panel
    pedestal pile pillow rack rail railing rear rest right rock row rug saddle screen seat shelf side sink sky slab sofa
    south southeast southwest spot stall step stool stove surface table threshold throne top tree vent wall water west
    wheel window windowsill wing"""
)
GEAR = word_set(
    """ale amulet antidote apple armor armour arrow artifact atlas axe backpack badge bag ball bandage bandolier banjo
    banner basket baton bayonet bead beer bell bill binoculars blade blanket blaster blueprint bolt book bottle bouquet
    bow bowl box bracelet bread briefcase brooch brush bucket bundle cable camera candle cane canister canteen canvas
    cap cape card case cash cassette certificate chalice chalk charger charm chart chip cigar cigarette cleaver
    clipboard cloak club coat coffee coin comb communicator compass contract crossbow crowbar crown crutch crystal cup
    cutlass cutter dagger datapad decanter deed detonator device diary disc disk document doll dossier dress drink drive
    earring egg elixir envelope fan feather fiddle figurine file filter firearm flag flagon flare flashlight flask
    flower flute folder football garment gauntlet gem glaive glass glasses glove goblet goggles gold grenade grimoire
    guitar gun hairpin halberd hammer handbag handgun handkerchief harmonica harp harpoon hat hatchet haversack
    headphones headset helmet herb holster hoodie horn idol jacket jar jewel journal jug jumper key keycard kit knapsack
    knife lamp lance lantern lanyard laptop ledger letter lighter locket lockpick logbook longbow lute lyre
    mace machete mallet manual manuscript map mask matchbox matches medal medallion medicine medkit milk mirror money
    mortar mug musket necklace needle note notebook notepad orb ornament pack package pager pamphlet pan paper parcel
    parchment pass passport pearl pebble pen pencil pendant permit pestle phial phone photo photograph pickaxe picture
    pike pill pipe pistol poker polearm potion pouch printout purse quarterstaff quill quiver radio rag rapier ration
    receipt recorder recording relic remote revolver ribbon rifle ring rod rope rosary rucksack saber sabre sack
    saddlebag sandwich satchel scabbard scalpel scanner scarf scepter sceptre scimitar scissors screwdriver
    scroll seal sextant shard shawl shell shield shotgun shovel sickle sketch skillet sling spade spanner spear
    spectacles spoon spyglass staff statuette stick stone suit suitcase sweater sword syringe tablet talisman tankard
    tape tea teacup telegram telescope thermos thumbdrive tiara ticket tin token tome tool toolkit torch towel toy
    transmitter tray trident trinket trumpet truncheon tube umbrella uniform veil vial violin visor volume walkie-talkie
    wallet wand watch waterskin weapon whip whiskey whisky whistle wine wineskin wrench wristwatch"""
)
# What is put in or on one of these stays with its owner.
CARRIERS = word_set(
    """apron arm back backpack bag belt bodice boot briefcase care cloak coat custody finger fist grasp grip hand
    handbag haversack head hip holster inventory jacket jeans jerkin keeping knapsack lap neck pack palm person pocket
    possession pouch purse quiver robe rucksack sack saddlebag sash satchel scabbard sheath shirt shoulder sleeve
    trousers tunic vest waist waistband waistcoat wrist"""
)
LIMBS = word_set(
    """abdomen ankle arm back belly brow calf cheek cheekbone chest chin collarbone ear elbow eye eyebrow face finger
    fist flank foot forearm forehead gut hand head heel hip jaw knee knuckle leg lip lung mouth neck nose palm paw rib
    scalp shin shoulder side skull stomach temple thigh throat thumb toe torso wing wrist"""
)
# Neither a place nor a thing: "takes a breath", "in love", "comes to a halt".
INTANGIBLES = word_set(
    """accident account ache action address advantage advice afternoon age agony aid aim ambush anger announcement
    answer applause approach area argument attack attempt attention awe bait balance bath battle beam beard beat bet bit
    bite blame blast blood blow blush bone bonus break breakfast breath breeze business call care chance change chaos
    charge chat check chill choice chuckle class close clue cold color colour combat comfort command company conclusion
    contact contrary control conversation count courage course cover credit cry cue curtsy damage danger dark dawn day
    deal death debt decency decision depth despair detail dice difference dinner direction disadvantage doubt drag dream
    duel dusk duty effect effort energy evening everything expression fact faith family fate fault favor favour fear
    feeling fight flash flesh flicker flight focus fog fold form fray frown fun fury future game gap gasp gaze gesture
    glance glare glimpse gloom glow goal good gravity grief grin grudge guess gulp habit hair half halt haste heart heat
    height help hint history hit hold honor honour hope horror hour hug hunch hurry idea image imagery impact impression
    information initiative insight interest issue job joke journey joy kick kind kiss knack lap laugh laughter lead
    leave lesson level liberty lie life light limit list look loss lot love luck lunch magic manner manners matter meal
    measure memory mercy mess midnight mind minute mist mistake moment month mood moon moonlight morning motion move
    movement music name nap need nerve news night nod noise noon notice number oath odds offense offer open opinion
    option order other pace pain panic part past pat pause peace peek perception piece pity place plan pleasure point
    position possibility post power practice pressure pride problem process promise pull pulse punch purpose push quest
    question quiet race rage raid rain reach reason relief reply rescue respect response rest rhythm ride risk role roll
    round rule run safety scene scent scream search second secret sense shade shadow shake shame shape shock shot shove
    shower shrug siege sigh sight sign signal silence sip size skill skin slap sleep smell smile smirk smoke sniff snow
    song sort soul sound space speech speed spell spine spirit squeeze stage stance stand stare start state step stock
    stop storm story strength stride stroll stuff style subject sun sunlight sunrise sunset supper surprise sweat swig
    swing talent talk task taste tear temper tension term terror test thank theory thing thought thread thunder time
    tone tongue tooth topic touch track trail trance trap trick trigger trip trouble trust truth try turn type urge use
    verge vicinity victory view visage voice vow waist walk war warmth wave way weather week weight wheel whiff while
    whisper width will win wind wink wish word work world worry year"""
)
CHARACTERS = (
    PEOPLE
    | word_set(JOBS)
    | word_set(
        """abbess abbot admiral adventurer agent alchemist android archer assassin attendant bandit bard barkeep barmaid
    barman baron baroness beast beggar bishop blacksmith bosun bouncer butler cabbie captain chief cleric coachman
    colonel commander constable corporal countess courier creature customer demon deputy detective dragon druid duchess
    duke dwarf elder elf emperor empress enemy ensign envoy fellow ferryman footman foreman gentleman ghost giant gnome
    goblin governess guard guardian guide hacker headmaster headmistress healer herbalist hermit host hostess hound
    housekeeper hunter innkeeper inspector intruder investigator jailer keeper king knight lad lass lieutenant lord mage
    magister maid maiden mare marshal matron mayor medic mercenary merchant messenger mistress monk monster mule
    newcomer noble nun ogre orc orphan owner paladin parson passenger patient patron peasant peddler pickpocket pirate
    pony priest priestess prince princess prisoner quartermaster queen raider ranger reeve reverend rider robot rogue
    sailor scholar scout scribe sentry sergeant servant shaman sheriff shopkeeper smith smuggler sniper sorcerer spy
    squire stablehand steward stranger suspect swordsman teenager thief trader traveler traveller troll vampire vendor
    vicar victim villager visitor warden warrior widow witch witness wizard wolf youth zombie"""
    )
)
COLLECTIVES = word_set("adventurers companions crew everybody everyone fellowship group party trio")
TITLES = word_classes(
    """she: abbess aunt baroness countess dame duchess empress lady madam madame miss mistress mother mrs ms priestess
    princess queen sister widow; he: abbot baron brother count duke emperor father king lord master mister mr prince ser
    sir uncle; : admiral agent bishop captain chief colonel commander constable corporal deputy detective doc doctor dr
    elder general inspector judge lieutenant little lt major marshal mayor officer old poor professor reverend saint
    sergeant sgt sheriff young"""
)
PERSONS = word_classes(
    """i: i me my mine myself; we: we us our; you: you your yours yourself; they: they them their themselves themself;
    he: he him his himself; she: she her hers herself"""
)
OWNING = word_set("her his my our their your")
# A relation -> what the other is in return: a woman, a man, either.
KIN = {
    word: converse
    for words, converse in (
        ("mother father parent mom mum dad papa mama pa ma", "daughter son child"),
        ("daughter son child", "mother father parent"),
        ("sister brother sibling", "sister brother sibling"),
        ("wife husband spouse", "wife husband spouse"),
        ("aunt uncle", "niece nephew niece_or_nephew"),
        ("niece nephew", "aunt uncle aunt_or_uncle"),
        ("gran granny grandma grandad grandpa", "granddaughter grandson grandchild"),
        ("fiancee fiance fiancée fiancé betrothed", "betrothed betrothed betrothed"),
        ("girlfriend boyfriend", "girlfriend boyfriend partner"),
        ("cousin", "cousin cousin cousin"),
        ("twin", "twin twin twin"),
    )
    for word in words.split()
}
KIN_WORD = ascii_pattern(r"((?:half-|step-?|great-|grand|god|ex-|foster-){0,3})([a-zé]+?)(-in-law)?$")
# Conditions, by what one cure ends together: first those that one is, then those that one has.
AILMENTS = word_classes(
    """dead: dead deceased drowned executed hanged killed murdered slain; bleeding: bleeding; poisoned: poisoned;
    wounded: bitten bloodied bruised concussed crippled hurt injured limping maimed mauled shot stabbed wounded; cursed:
    bewitched cursed hexed; blind: blind blinded; deaf: deaf deafened; mute: mute; ill: delirious feverish ill infected
    seasick sick unwell; unconscious: comatose unconscious; asleep: asleep dozing; drunk: drugged drunk tipsy;
    paralysed: paralysed paralyzed petrified; pregnant: pregnant; captive: arrested captured chained gagged handcuffed
    imprisoned jailed shackled; invisible: invisible; weak: dehydrated dizzy exhausted light-headed starving; dying:
    dying; frostbitten: frostbitten hypothermic; missing: missing"""
)
DISEASES = word_classes(
    """poisoned: poison poisoning toxin venom; cursed: curse hex; blind: blindness; mute: muteness; unconscious: coma;
    ill: ague cholera disease dysentery fever flu gangrene illness infection malaria measles migraine plague pneumonia
    pox scurvy sepsis sickness typhoid typhus; frostbitten: frostbite hypothermia; paralysed: paralysis; wounded: bite
    concussion gash injury wound; drunk: drug sedative; trembling: tremor"""
)
INFLICTED = word_pairs(
    """arrest=arrested bite=bitten blind=blinded capture=captured drug=drugged imprison=imprisoned infect=infected
    injure=injured maul=mauled paralyse=paralysed paralyze=paralyzed poison=poisoned shoot=shot stab=stabbed
    wound=wounded"""
)
FLEETING = word_set("asleep bleeding drunk trembling weak")  # over within a scene, whether or not the story says so
LASTING_ILLS = word_set("blind cursed dead missing")  # still so, however long ago they began
COUNTABLE_ILLS = word_set("coma concussion curse disease fever gash hex illness infection injury migraine tremor wound")
SUBSTANCES = word_set("bite bleeding drug poison sedative toxin venom")  # to have one of these is not to suffer from it
CATCHING = "catch contract develop give suffer"
CURING = (
    "break cure dispel free heal lift purge recover remove rid shake stanch staunch stop"  # verbs before a disease...
)
ENDING = "abate break clear close ease fade heal knit leave lift mend pass stop subside wear"  # ...and verbs after it
BECOMING = word_set("am are be been being get gets got is was were")
BEFORE_HARM = AUXILIARIES | BECOMING | word_set("all")  # between a part of the body and what is said of it
# A word that harms a part of the body -> the condition. It stands "before" the part, "after" it, after its "is", or
# before its "in".
HARMS = {
    f"{side} {word}": wording
    for sides, wording, words in (
        ("before after is", "a broken {}", "break broken shatter fracture"),
        ("before is", "a cracked {}", "cracked"),
        ("before is", "a sprained {}", "sprain twisted"),
        ("before is", "a dislocated {}", "dislocate"),
        ("before is", "a burned {}", "burned burnt scald scorched"),
        ("before is", "a wound in the {}", "bandaged gash gore graze injure mangle pierce slash slice stab wound"),
        ("before after is", "a bleeding {}", "bleed"),
        ("before", "a missing {}", "lose"),
        ("after is", "pain in the {}", "ache sting throb"),
        ("after is", "a tremor in the {}", "spasm tremble tremor"),
        ("in", "a cut on the {}", "cut"),
        ("in", "a gash in the {}", "gash"),
        ("in", "a wound in the {}", "bite bolt injury shot wound"),
        ("in", "an arrow wound in the {}", "arrow"),
        ("in", "a bullet wound in the {}", "bullet slug"),
        ("in", "a splinter in the {}", "shrapnel splinter thorn"),
        ("in", "a bruise on the {}", "bruise"),
        ("in", "pain in the {}", "ache pain"),
        ("in", "a tremor in the {}", "tremor"),
    )
    for side in sides.split()
    for word in words.split()
}
BONES = "ankle arm collarbone elbow finger foot hand hip jaw knee leg nose rib shin shoulder skull thumb toe wing wrist"
# The only parts that some harms can be in: a mouth that twists is not sprained.
HARMED_PARTS = {
    **{f"a {harm} {{}}": BONES for harm in ("broken", "cracked", "dislocated", "sprained")},
    **{"a missing {}": "arm eye finger foot hand leg", "a tremor in the {}": "finger hand"},
}
# Nouns by which one thing can go: "the letter" may be "a crumpled envelope".
ALIKE = word_classes(
    """letter: envelope letter note; photo: photo photograph picture; blade: blade dagger knife sword; gun: firearm gun
    pistol revolver rifle shotgun weapon; bag: backpack bag pack rucksack satchel; parcel: package parcel; book: book
    diary journal logbook notebook tome volume; card: card keycard; vial: phial potion vial; lamp: lamp lantern"""
)
TABLEWARE = word_set(
    "ale beer bottle bowl coffee cup drink glass mug rag spoon tankard tea teacup towel tray whiskey wine"
)
NOUN_CLASSES = {
    "place": PLACES,
    "fixture": FIXTURES,
    "gear": GEAR,
    "carrier": CARRIERS,
    "limb": LIMBS,
    "intangible": INTANGIBLES,
    "role": CHARACTERS,
    "ailment": frozenset(AILMENTS),
    "disease": frozenset(DISEASES),
    "oath": word_set("bargain debt oath pledge promise vow word"),
}
SINGULARS = word_pairs("ies=y ves=fe es=")
WORD_READINGS = "kin ailment disease limb gear place".split()
NOUN_ENDINGS = {
    "intangible": ascii_pattern(r"..(?:ness|[ast]ion|ity|ence|ance|ism|hood|[dnr]ship|ment|thing|light)$"),
    "role": ascii_pattern(r".(?:[dehrsty]man|woman|keeper|smith|master|mistress)$"),
    "place": ascii_pattern(r"...(?:[^dnr]ship|house|[^h]room|yard|hall|loft|mill|shop|tower)$"),
    "gear": ascii_pattern(r"..(?:sword|knife|blade|book|stone|pack|gun|card|pad)$"),
}
PERSONAL = word_set("carrier disease gear kin limb")  # the classes of what only a person has
BEARINGS = word_set("aboard ashore downstairs home indoors inside outdoors outside upstairs")
# How far a place that narration mentions is where the scene is, by the word before its phrase. A subject has none.
SETTING_CUES = {
    word: weight
    for weight, words in (
        (40, "enter entered enters into onto reach reached reaches"),
        (30, "_ , and but"),
        (20, "across along around at filled fills in inside on through throughout up within"),
        (15, "down of over to"),
        (0, "above behind below beneath beyond for from like near outside past toward towards under"),
    )
    for word in words.split()
}
ANNOUNCED = 15  # the same, of a place that someone speaks of going to
FIGURES = DOUBT_WORDS | DOUBTING | word_set("had imagine imagined instead kind like somewhere though will")
VAGUE_OPENERS = word_set("any each every no some that those") | frozenset(NUMBER_WORDS)
LOOKING = "dart drift eye fix flick gaze gesture glance glare look nod peer point squint stare"
YONDER = word_set("above ahead behind below beyond outside")  # after a place, these say that no one is in it
HOMES = word_set("apartment cabin car house office quarters tent")  # these keep their owner's name
BEARING_OF = ascii_pattern("^(?:outside|upstairs in|downstairs in|at|in|on|aboard) ")
STANDING_AT = word_pairs(
    """aboard=aboard at=at for=on_the_way_to in=in inside=in into=in on=on onto=on outside=outside through=in to=at
    toward=on_the_way_to towards=on_the_way_to within=in"""
)
OPEN_PLACES = word_set(
    """avenue balcony beach boulevard bridge cliff coast deck hill hillside island pier platform porch ridge road roof
    rooftop shore sidewalk slope staircase stairs street terrace trail train veranda"""
)  # one is on these
SAYING = """add admit agree announce answer ask bark breathe call continue croak cry declare demand drawl echo exclaim
    explain gasp groan growl grumble grunt hiss insist mumble murmur mutter offer promise protest rasp remark repeat
    reply roar say scream shout snap snarl sneer suggest tell vow warn whisper yell"""
# What those who are in a scene do, without changing it.
GESTURES = f"""{SAYING} arm away back beat bit blink bow breath brow chuckle close come deep eye eyebrow face flat
    frown gaze gentle glance grin head hesitate laugh lean level lip little long look low moment narrow nod pause quiet
    raise roll scowl shake shrug sigh slight slow small smile smirk snort soft softly slowly stare swallow tilt tone
    turn voice wait watch wince wink"""
# Only a person is the subject of one of these; and one of the next shows no one to be present.
HUMAN = """add ask blink chuckle frown glance grin hesitate kneel laugh mutter nod reply say shrug sigh smile stare
    walk whisper"""
REMOTE = word_set("could did had has might must never used was were would")
# The subject of one of these, if it has only the capital that opens a sentence, is more likely the weather than a name.
IMPERSONAL = """bloom catch cling coat cover creep curl drift drip echo fill flicker float flood glint hang lay pool
    pour press roll seep settle spill spread streak sweep swirl wash"""
# A sentence with one of these tells of what is only said, dreamt or acted.
HEARSAY = ascii_pattern(
    r"\b(?:rumou?r(?:s|ed)?|gossip|allegedly|apparently|reportedly|supposedly|presumably|possibly|according to"
    r"|or so (?:they|people|i|he|she|it|the)|for all [a-z]+ knows?"
    r"|(?:word|story|legend|talk) (?:is|was|has it|had it|goes|went)"
    r"|in (?:an?|the|my|his|her|their|your|[a-z]+'s) (?:dream|nightmare|vision|mind|imagination|fantasy|play|story"
    r"|tale|song|game)s?(?! ?[a-z]* of))\b"
    r"|, (?:i|they|people|some) (?:hope|hear|heard|bet|guess|suppose|claim|am told)(?: [,.!]|$)|, they say\b"
)
# What follows one of these words is so, and after one of the next unless that is denied. After "fears" it may not be.
FACTIVE = "aware discover forget glad know learn notice realise realize see sorry understand watch"
IMPLYING = "admit call clear confess confirm find help let make mean name promise reveal so such swear turn"
NOBODY = word_set("neither no nobody none nothing")
SCARCELY = word_set("barely hardly scarcely")
CONDITIONAL_LINKS = word_set("after before once till until when whenever")
CONDITIONAL = ascii_pattern(r"\b(?:[as][so] (?:long|soon) as|in case|every time|the (?:day|moment|minute) (?:i|you))\b")
# One can come to harm by or in one of these, as by a thing or in a place, but not "with kindness" or "at chess".
PERILS = word_set(
    """accident age agony ambush attack battle blast blood blow childbirth cold combat crash cut dark dawn duel dusk
    explosion fall fight flood hunger instant last magic midnight night noon pain peace raid shot siege sleep slash
    spell storm strike stroke swing thirst thrust war"""
)
KIN_MARKS = word_set("adopted former foster half twin")  # words that stay with a relation
NAME_IS = ascii_pattern(r"(?:his|her|their) name is [a-z]")
MUTUAL_KIN = word_pairs(
    "brothers=sibling cousins=cousin engaged=betrothed married=spouse siblings=sibling sisters=sibling twins=twin"
)
# A sentence with none of these words holds no promise.
VOWING = word_set(
    """going heart honor honour oath pledge pledged pledges promise promised promises shall swear swears swore sworn vow
    vowed vows will word would"""
)
ASSENT = ascii_pattern(
    r"(?:^|[,;—] |and |but )(?:(?:(?:this|that) )?i (?:do |so )?(?:promise|swear|vow)(?: it| you| this| that"
    r"| to you)*(?: (?:on|by) [a-z' ]{1,40})?|(?:you have|i give you) (?:my|our) (?:solemn )?(?:word|oath)"
    r"(?: on [a-z]+)?|(?:that|it) is (?:a|my) (?:promise|vow|oath)|(?:pink(?:y|ie) )?promise|cross my heart"
    r"|(?:on my|word of) (?:honou?r|life|[a-z']+ grave)(?: as an? [a-z]+)?)(?: [,.!:;—]|$)"
)
CONSENT = ascii_pattern(r"(?:i do|i will|you have it|deal|agreed)(?: [,.!]|$)")
VOW_TAG = ascii_pattern(r"(?:[a-z]+ ){0,2}(?:promise[sd]|swears|swore|vow(?:s|ed))(?: [a-z]+)?(?: [,.]|$)")
# The words before the matter of a promise that is asked for, made outright, or could be made by a word of assent.
REQUEST = ascii_pattern(
    r"(?:^|, |(?:you|please|just|then|now|and) (?:must |to )?|i (?=need|want))(?:promise|swear|vow"
    r"|(?:give me|need|want) your word)(?: to)?(?: me| us)?(?: [,:])?(?: that)? (?:you (?:will|would)|to) "
    r"|^(?:will|would) you (?!promise|swear)"
)
VOW = ascii_pattern(
    r"\b(?:promise[sd]?|swears?|swore|sworn|vow(?:s|ed)?|pledge[sd]?|(?:give|gives|gave) (?:[a-z]+ ){1,3}word)"
    r"(?: (?:on|by) [a-z' ]{1,30}?)?(?: (?!to|that|not)[a-z]+)??(?: ,)?(?: that)?"
    r" (?:(?:not )?to(?! (?:god|the|you|me)\b)|(?:i|we|he|she|they) (?:will|would|shall)) "
)
INTENT = ascii_pattern(r"\b(?:i|we) (?:will|shall|(?:am|are) going to(?! (?:an?|the|my|your) )) ")
DEED_ENDS = word_set("! , . ; ? but — …")
