"""The rules that read a clause of a story as a change of state, and the attributes of a character.

`language/rules.py` explains the notation.
"""

from __future__ import annotations

from qontext.data.notation import word_set
from qontext.data.story_words import BEARINGS, GESTURES

GOING = """advance,amble,arrive,ascend,barge,bolt,burst,charge,clamber,climb,come,crawl,creep,cross,dart,dash,
    descend,dive,drive,duck,emerge,escape,fall,flee,float,fly,gallop,go,hasten,head,hike,hobble,hop,hurry,jog,journey,
    jump,land,leap,limp,march,move,pad,plunge,proceed,race,remove,retire,retreat,return,ride,row,run,rush,sail,saunter,
    scramble,scurry,shuffle,sidle,slink,slip,sneak,sprint,squeeze,stagger,stalk,step,storm,skip,stride,stroll,strut,
    stumble,sweep,swim,teleport,tiptoe,travel,trek,trot,trudge,venture,wade,walk,wander,withdraw"""
STAYING = """assemble,be,camp,crouch,curl,gather,hide,hole,huddle,kneel,lie,linger,lounge,lurk,meet,remain,rest,settle,
    shelter,sit,sleep,stand,stay,wait,wake"""
ESCORTING = "bring,carry,drag,drive,escort,ferry,guide,haul,help,lead,march,pull,smuggle,steer,take,usher,walk,wheel"
GIVING = """award,bequeath,deliver,donate,entrust,gift,give,hand,lend,loan,pass,pawn,present,relinquish,return,sell,
    surrender,swap,trade"""
PUTTING = """bury,clip,drape,drop,fasten,hang,hide,lay,pin,place,press,push,put,set,shove,slide,sling,slip,stash,stow,
    strap,stuff,tie,toss,throw,thrust,tuck"""
REACHING = GOING + " board enter leave reach visit"  # a new name after one of these is a place
STIRRING = f"{GOING} {GESTURES}"  # one who does these is there in person
# The first rule that a clause meets in each family (the word before the hyphen) is carried out. A class is a key of
# NOUN_CLASSES, or "person", or "site" and "thing", which also take in any noun that is not known to be something else.
# A subject that is a part of the body stands for its owner, and "+" joins slots.
# Above each rule is its example, with the state that it leaves. The tests run it with the rule and without.
STORY_RULES = f"""
# Mira is walking to the mill. -> Mira is on the way to the mill
place-bound    {GOING},set subject:person ongoing to|for|toward|towards:site => approach(subject, to, 60)
# Mira walks to Tanner's Ferry. -> Mira is at Tanner's Ferry
place-go       {GOING} subject:person !object:gear to|into|onto|inside:site => move(subject, to, 80)
# Mira arrives at Dunmere. -> Mira is at Dunmere
place-come     arrive,emerge,land,dock,appear,end_up,fetch_up,pull_up,show_up,turn_up,wash_up,wind_up,get_off,check_in,
    touch_down subject:person at|in|on:site
    => move(subject, at, 80)
# Mira takes a cab to Dunmere. -> Mira is at Dunmere
place-way      make,find,push,pick,work,force,take,catch subject:person
    object=way|it|cab|taxi|bus|train|stairs|lift|elevator|road|path to|into|onto:site => move(subject, to, 80)
# Mira finds herself at Dunmere. -> Mira is at Dunmere
place-self     find,present,let,haul,lock,settle subject:person object=myself|yourself|himself|herself|themselves
    in|into|at|on:site
    => move(subject, in, 80)
# Mira follows the river to Dunmere. -> Mira is at Dunmere
place-trace    follow,climb,descend,cross,ride,drive,sail,row,steer,fly subject:person object !object:person
    to|into|onto:site => move(subject, to, 75)
# Mira follows Bram into the mill. -> Mira is in the mill; Bram is in the mill
place-follow   follow,chase,accompany,join subject:person object:person to|into|onto|in|at:site
    => move(subject+object, to, 80)
# Bram waits in the mill. Mira joins Bram. -> Bram is in the mill; Mira is in the mill
place-trail    follow,accompany,join,rejoin subject:person object:person => follow(subject, object, 60)
# Mira leads Bram to the mill. -> Mira is at the mill; Bram is at the mill
place-lead     {ESCORTING} subject:person object:person to|into|onto:site => move(subject+object, to, 75)
# Mira carries the lamp to the mill. -> Mira is at the mill; Mira has the lamp
place-carry    bring,carry,take subject:person object:thing to|into:place => move(subject, to, 70)
# Mira is dragged to Dunmere. -> Mira is at Dunmere
place-led      {ESCORTING},lock,throw,hold,keep,stick,trap,seat,post passive subject:person to|into|in:site
    => move(subject, to, 75)
# A guard keeps Mira in the cellar. -> Mira is in the cellar
place-put      lock,throw,send,shove,bring,lead,take,march,bundle,drag,haul,have,get,keep,hold,leave,find
    object:person into|to|in|at:place
    => move(object, into, 70)
# Mira enters the mill. -> Mira is in the mill
place-enter    enter,reach,board,reenter,infiltrate subject:person object:site => move(subject, object, 75)
# Mira makes camp at Dunmere. -> Mira is at Dunmere
place-camp     make,pitch,take,spend subject:person object=camp|room|rooms|shelter|refuge|night|lodgings in|at:site
    => move(subject, in, 70)
# Mira meets Bram at the mill. -> Mira is at the mill; Bram is at the mill
place-meet     meet,find subject:person object:person in|at:place => move(subject+object, in, 70)
# Mira climbs the tower. -> Mira is in the tower
place-hit      hit,make,climb subject:person object:place => move(subject, object, 70)
# Mira waits at Dunmere. -> Mira is at Dunmere
place-stay     {STAYING} subject:person !object in|at|on|inside|within|outside:site => move(subject, in, 70)
# Mira> I meet Bram in the mill. | Bram> I go to the inn. Mira stays back. -> Mira is in the mill; Bram is at the inn
place-remain   stay,remain,wait,linger,hang subject:person word=behind|back|put|there|where => remain(subject)
# Mira heads for the mill. -> Mira is on the way to the mill
place-head     head,set,make,leave,depart,ride,sail subject:person for|toward|towards:place
    => approach(subject, for, 55)
# Mira waits at the mill. Mira flees the mill. -> Mira has left the mill
place-leave    leave,exit,depart,flee subject:person object:place => leave(subject, object, 70)
# Mira waits at the mill. Mira runs out of the mill. -> Mira has left the mill
place-out      {GOING},throw,get subject:person out|from:place => leave(subject, out, 60)
# Mira waits at the mill. Mira is not at the mill. -> Mira has left the mill
place-gone     be subject:person not in|at|on:site => leave(subject, in, 70)
# Mira waits at the mill. Mira storms off. -> Mira has left the mill
place-depart   leave,depart,walk_out,storm_out,storm_off,ride_off,drive_off subject:person !object
    !to|into|onto => leave(subject, -, 55)
# Mira waits at the mill. Mira goes upstairs. -> Mira is upstairs in the mill
place-bearing  {GOING},be subject:person !object:gear word={"|".join(sorted(BEARINGS))} => turn(subject, 60)
# Mira waits at the mill. Mira goes in. -> nothing
place-arrive   arrive,enter,go_in,come_in,walk_in,step_in subject:person => doubt_place(subject)
# Mira peers into the mill. -> nothing
place-idle     look,glance,gaze,stare,peer,peek,point,gesture,nod,wave,signal,turn,talk,speak,call,shout,whisper,listen,
    refer,belong,write,send,lean,reach,fire,aim,think,dream,be !in|inside => nothing()
# Mira waits at the inn. Mira wriggled to the mill. -> Mira is at the mill
place-any      * subject:person !object into|onto|to:place => move(subject, into, 60)
# The current sweeps Mira into the cave. -> Mira is in the cave
place-taken    * object:person into|onto:place => move(object, into, 55)
# Mira waits at the mill. Mira wriggles into the flue. -> nothing
place-unread   * subject:person !object:gear into|onto:site => doubt_place(subject)
# Mira waits at the mill. Mira rides north. -> nothing
place-onward   {GOING},set_off,set_out subject:person !object !to|toward|towards
    word=north|south|east|west|onward|miles
    => doubt_place(subject)
# Mira hums in the mill. -> Mira is in the mill
place-busy     * subject:person !object:person !word=at in|inside:place => move(subject, in, 50)

# The key is handed to Mira. -> Mira has the key
thing-given    {GIVING} passive subject:thing to:person => hold(to, subject, 85)
# Mira is given the key. -> Mira has the key
thing-gifted   {GIVING} passive subject:person object:thing => hold(subject, object, 85)
# The key is taken by Mira. -> Mira has the key
thing-taken    take,steal,snatch,seize,buy,win,find,hold,carry passive subject:thing by:person => hold(by, subject, 85)
# Mira has the key. The key is stolen. -> Mira no longer has the key (gone)
thing-stolen   steal,take,lose,destroy,break,smash,burn,eat,confiscate passive subject:gear
    => lose(-, subject, gone, 70)
# Mira trades the key to Bram for the lamp. -> Bram has the key; Mira has the lamp
thing-trade    trade,swap object:thing to|with:person for:thing => hold(to, object, 85); hold(subject, for, 85)
# Mira leaves the key with Bram. -> Bram has the key
thing-leave    leave,lose object:thing with|to:person => hold(with, object, 80)
# Mira tosses the key to Bram. -> Bram has the key
thing-give     {GIVING},toss,throw,slide,slip,push,bring object:thing to:person => hold(to, object, 85)
# Bram> Hello. | Mira> I give back the key. -> Bram has the key
thing-over     hand_over,hand_back,give_back,pass_over subject:person object:thing !to => hold(you, object, 70)
# Mira has the key. Mira sells the key. -> Mira no longer has the key (given up)
thing-sell     sell,pawn,give_away,give_up,surrender,donate subject:person object:thing
    => lose(subject, object, given up, 70)
# Mira offers the key. -> Mira has the key
thing-offer    offer,extend,hold_out subject:person object:thing => hold(subject, object, 55)
# Mira slips the key into Bram's pocket. -> Bram has the key
thing-stow     {PUTTING},have,keep object:thing in|into|inside|up|around|on|onto|over|under|to|object:carrier
    => hold(in, object, 85)
# Mira tucks the key under her hat. -> Mira has the key; Mira has the hat
thing-tuck     tuck,stow,stash,slip,stuff,hide subject:person object:thing into|inside|in|under:own
    => hold(subject, object, 80)
# The key is in Mira's pocket. -> Mira has the key
thing-kept     be,hang,sit,rest,lie,remain,clutch,tuck subject:thing in|inside|on|around|from|at:carrier
    => hold(in, subject, 70)
# The key belongs to Mira. -> Mira has the key
thing-belong   belong subject:thing to:person => hold(to, subject, 70)
# The key passes to Mira. -> Mira has the key
thing-goes     go,pass,return subject:gear to:person => hold(to, subject, 65)
# Mira helps herself to the bread. -> Mira has the bread
thing-help     help subject:person to:gear => hold(subject, to, 75)
# Mira bribes Bram with the ring. -> Bram has the ring
thing-pay      pay,bribe object:person with:gear => hold(object, with, 70)
# Mira has the key. Mira disposes of the key. -> Mira no longer has the key (given up)
thing-rid      rid,dispose subject:person of:thing => lose(subject, of, given up, 70)
# Bram> Hello. | Mira> The key is yours. -> Bram has the key
thing-yours    be subject:thing word=yours => hold(you, subject, 70)
# Mira wears a crown. -> Mira has a crown
thing-wear     put_on,pull_on,strap_on,slip_on,don,wear,holster,sheathe,shoulder subject:person object:thing
    => hold(subject, object, 70)
# Mira buys a lamp. -> Mira has a lamp
thing-gain     accept,acquire,borrow,buy,claim,confiscate,inherit,loot,obtain,own,pocket,purchase,receive,reclaim,
    retrieve,salvage,snatch,steal,swipe,win subject:person object:thing => hold(subject, object, 85)
# Mira has the key. Someone steals the key. -> Mira no longer has the key (stolen)
thing-rob      steal,snatch,confiscate object:gear => lose(-, object, stolen, 60)
# Mira takes an arrow in the knee. -> Mira has an arrow wound in the knee
thing-wound    take,catch in:limb => nothing()
# Mira took off the ring. -> nothing
thing-off      take_off,take_in,pull_off,draw_in,pick_at object => nothing()
# Mira grabs the key. -> Mira has the key
thing-grab     grab,seize,pick_up,scoop_up,fetch,snag subject:person object:thing => hold(subject, object, 75)
# Mira takes the key. -> Mira has the key
thing-take     take,get,collect,pluck subject:person object:thing => hold(subject, object, 70)
# Mira caught the rope. -> Mira has the rope
thing-catch    catch subject:person object:gear => hold(subject, object, 70)
# Mira clutches the key. -> Mira has the key
thing-hold     carry,hold,clutch,cradle,grip,wield,brandish,heft,unsheathe,produce,pull_out,take_out,fish_out,dig_out,
    whip_out subject:person object:thing => hold(subject, object, 75)
# Mira has the key. -> Mira has the key
thing-have     have,find subject:person object:thing => hold(subject, object, 65)
# Mira pulls the key from the lock. -> Mira has the key
thing-draw     draw,pull,fish,lift,slip,yank,rip,wrench subject:person object:thing from|out|off
    => hold(subject, object, 75)
# Mira runs off with the key. -> Mira has the key
thing-away     {GOING},make subject:person word=away|off with:gear => hold(subject, with, 65)
# Mira swings the axe. -> Mira has the axe
thing-use      draw,raise,lift,swing,thrust,aim,point,nurse,sip,twirl,unfold,unroll,unpack,read,keep subject:person
    object:gear => hold(subject, object, 55)
# Mira has the key. Mira does not have the key. -> Mira no longer has the key
thing-lack     have,hold,carry,own,wear,possess subject:person not object:thing => lose(subject, object, -, 70)
# Mira has the key. Mira drops the key. -> Mira no longer has the key (left)
thing-drop     drop,discard,leave,ditch,abandon subject:person object:thing => lose(subject, object, left, 70)
# Mira has the key. Mira puts the key down. -> Mira no longer has the key (left)
thing-down     {PUTTING} subject:person object:thing !object:own|limb word=down|on|onto|back|aside|into|in|away|under
    => lose(subject, object, left, 60)
# Mira has the key. Mira loses the key. -> Mira no longer has the key (lost)
thing-lose     lose,misplace,hurl,fling,throw,toss subject:person object:thing => lose(subject, object, lost, 70)
# Mira has an apple. Mira eats the apple. -> Mira no longer has an apple (used up)
thing-spend    eat,devour,consume,gobble,wolf,drink,drain,down,gulp,quaff,swallow,spend,finish,use_up,feed
    subject:person object|down:thing => lose(subject, object, used up, 65)
# Mira has a lamp. Mira smashes the lamp. -> Mira no longer has a lamp (destroyed)
thing-destroy  break,burn,crush,destroy,shatter,shred,smash,tear_up,rip_up,wreck subject:person object:thing
    => lose(subject, object, destroyed, 65)
# Mira has a sword. The sword shatters. -> Mira no longer has a sword (lost)
thing-ends     break,shatter,snap,crumble,vanish,disappear,sink,dissolve,burn_up,fall,clatter,tumble,slip subject:gear
    !object
    => lose(-, subject, lost, 55)
# Mira has the key. The key is gone. -> Mira no longer has the key (gone)
thing-gone     be,go subject:gear word=gone|missing|lost|overboard => lose(-, subject, gone, 65)
# Mira has the key. Mira shows the key to Bram. -> Mira has the key
thing-idle
    show,describe,explain,read,mention,point,aim,promise,owe,leave,see,want,need,demand,recognise,recognize,hide,
    keep,guard,protect,lift,raise,press,put,hold,be,ask,tell,eye,watch,notice,spot,admire,remember,find,touch object
    => nothing()
# Mira flicked the coin to Bram. -> Bram has the coin
thing-passed   * subject:person object:gear to:person => hold(to, object, 60)
# Mira coaxes the key from Bram. -> Mira has the key
thing-got      * subject:person object:gear from|out|off:person|carrier => hold(subject, object, 60)
# Mira has the key. Mira kicked the key into the river. -> nothing
thing-unread   * object:gear word=away|into|over|overboard|down|for|to !object:own => doubt_thing(object, anyone)
# Mira has the key. The key rolled away. -> nothing
thing-fate     * subject:gear !object word=away|into|over|overboard|down|out|off => doubt_thing(subject, anyone)
# Mira has the key. Bram examines the key. -> nothing
thing-handled  * subject:person object:gear => doubt_thing(object, another)

# Mira dies laughing. -> nothing
body-figure    die,kill any word=inside|laughing|little => nothing()
# Mira dies. -> Mira is dead
body-die       die,perish,drown,pass_away,bleed_out,succumb subject:person !object !ongoing
    => afflict(subject, dead, 75)
# Mira breathes her last. -> Mira is dead
body-last      breathe subject:person word=last => afflict(subject, dead, 75)
# Mira did not survive. -> Mira is dead
body-fails     survive subject:person not past => afflict(subject, dead, 70)
# Mira kills Bram. -> Bram is dead
body-kill      kill,slay,murder,execute,behead,assassinate subject:person object:person !ongoing
    => afflict(object, dead, 70)
# Mira stabs Bram in the arm. -> Bram has a wound in the arm
body-stab      stab,shoot,wound,injure,maul,bite,poison,blind,infect,paralyse,paralyze,drug,arrest,capture,imprison
    object:person !passive => afflict(object, -, 65)
# Mira takes 6 damage. -> Mira is wounded
body-damage    take,suffer subject:person word=damage => afflict(subject, wounded, 70)
# Mira faints. -> Mira is unconscious
body-faint     faint,pass_out,black_out,keel_over subject:person !object => afflict(subject, unconscious, 70)
# Mira knocks out Bram. -> Bram is unconscious
body-knock     knock_out object:person => afflict(object, unconscious, 70)
# Mira faints. Mira wakes. -> Mira is no longer unconscious
body-wake      wake,awake,awaken,come_round,come_to subject:person => cure(subject, asleep unconscious)
# Mira is poisoned. Mira is cured by Bram. -> Mira is no longer poisoned (cured)
body-cured     cure,heal passive subject:person => cure(subject, wounded bleeding ill poisoned dying blind cursed)
# Mira is ill. Mira recovers. -> Mira is no longer ill (cured)
body-recover   recover,heal,mend,pull_through subject:person !object
    => cure(subject, wounded bleeding ill poisoned dying)
# Mira is ill. Mira feels better. -> Mira is no longer ill (cured)
body-better    be,feel,make subject:person word=recovery|cured|healed|recovered|healthy|better|unharmed|unhurt
    => cure(subject, wounded bleeding ill poisoned dying blind cursed)
# Mira is ill. Mira is well again. -> Mira is no longer ill (cured)
body-well      be,feel subject:person word=well|fine|myself|herself|himself word=again|now
    => cure(subject, wounded ill poisoned)
# Mira is ill. Mira is back on her feet. -> Mira is no longer ill (cured)
body-up        be subject:person word=back on=feet => cure(subject, ill)
# Mira is hurt. Bram heals Mira. -> Mira is no longer hurt
body-heal      cure,heal,mend object:person => cure(object, wounded bleeding ill poisoned dying)
# Mira is poisoned. Mira swallows the antidote. -> Mira is no longer poisoned (cured)
body-antidote  drink,swallow,take,down subject:person object=antidote => cure(subject, poisoned)
# Mira is blind. Mira can see again. -> Mira is no longer blind
body-see       see subject:person any !not !asks !object word=again => cure(subject, blind)
# Mira is imprisoned. Mira is rescued. -> Mira is no longer imprisoned
body-freed     free,rescue,release passive subject:person => cure(subject, captive)
# Mira is chained. Bram frees Mira. -> Mira is no longer chained
body-free      free,rescue,release,untie,unchain object:person => cure(object, captive)
# Mira is imprisoned. Mira escapes. -> Mira is no longer imprisoned
body-escape    escape,be subject:person word=escape|escapes|escaped|free
    => cure(subject, captive)
# Mira is drunk. Mira is sober. -> Mira is no longer drunk
body-awake     be subject:person word=awake|conscious|sober => cure(subject, asleep unconscious drunk)
# Mira is missing. Mira is alive. -> Mira is no longer missing
body-alive     be subject:person word=alive => cure(subject, dead missing)
# Mira dies. Bram brings Mira back to life. -> Mira is no longer dead
body-back      bring object:person to=life => cure(object, dead)
# Mira faints. Bram revives Mira. -> Mira is no longer unconscious
body-revive    revive,resurrect object:person => cure(object, dead unconscious)

# Mira marries Bram. -> Bram is Mira's spouse; Mira is Bram's spouse
kin-marry      marry,wed subject:person object|to:person => relate(subject+object, spouse)
# Mira and Bram are twins. -> Bram is Mira's twin; Mira is Bram's twin
kin-pair       be,marry,engage subject:person word=married|engaged|twins|siblings|sisters|brothers|cousins
    => relate(subject+to, -)

# Mira swears to wait. Mira keeps her word. -> Mira kept the promise to wait (no longer open)
oath-keep      keep,fulfil,fulfill,honour,honor,pay,repay,settle subject:person object:oath => settle(subject, kept)
# Mira swears to wait. Mira could not keep her word. -> Mira broke the promise to wait (no longer open)
oath-fail      keep subject:person any not !asks !future object:oath => settle(subject, broke)
# Mira swears to wait. Mira breaks her word. -> Mira broke the promise to wait (no longer open)
oath-break     break,betray subject:person object:oath => settle(subject, broke)
# Mira swears to wait. Bram releases Mira from her oath. -> Mira was released from the promise to wait (no longer open)
oath-release   release,free,absolve object:person from:oath => settle(object, was released from)
# Mira owes Bram ten coins. Mira repays Bram. -> Mira no longer owes Bram ten coins (paid)
oath-repay     repay,pay_back subject:person => settle(subject, paid)
# Mira owes Bram ten coins. -> Mira owes Bram ten coins
oath-owe       owe subject:person object !object=nothing => owe(subject)
# Mira swears to burn the bridge. Mira burns the bridge. -> Mira kept the promise to burn the bridge (no longer open)
oath-done      {GIVING},bring,build,burn,buy,destroy,find,fix,free,kill,mend,pay,repair,rescue subject:person object
    => fulfil(subject, object)
"""
# What stands between a character's name and a state of each kind, while it holds and once it has ended.
PRESENT_WORDINGS = {"place": "is", "possession": "has", "condition": "is", "kinship": "is", "commitment": ""}
ENDED_WORDINGS = {
    "place": "has left",
    "possession": "no longer has",
    "condition": "is no longer",
    "kinship": "is not",
    "commitment": "no longer",
}
SENTENCES_TO_FADE = {"place": 200, "possession": 150, "condition": 200}  # without a mention, until one is stale
STATE_KINDS = "place possession condition kinship commitment".split()
STORY_CLASSES = word_set("carrier gear limb oath own person place site thing")
STORY_ACTIONS = word_set(
    """afflict approach cure doubt_place doubt_thing follow fulfil hold leave lose move nothing owe relate
    remain settle
    turn"""
)
