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
STORY_RULES = f"""
place-bound    {GOING},set subject:person ongoing to|for|toward|towards:site => approach(subject, to, 60)
place-go       {GOING} subject:person !object:gear to|into|onto|inside:site => move(subject, to, 80)
place-come     arrive,emerge,land,dock,appear,end_up,fetch_up,pull_up,show_up,turn_up,wash_up,wind_up,get_off,check_in,
    touch_down subject:person at|in|on:site
    => move(subject, at, 80)
place-way      make,find,push,pick,work,force,take,catch subject:person
    object=way|it|cab|taxi|bus|train|stairs|lift|elevator|road|path to|into|onto:site => move(subject, to, 80)
place-self     find,present,let,haul,lock,settle subject:person object=myself|yourself|himself|herself|themselves
    in|into|at|on:site
    => move(subject, in, 80)
place-get      get,push,pull,turn,spill,pile,follow subject:person !object:person|gear to|into|onto:place
    => move(subject, to, 70)
place-trace    follow,climb,descend,cross,ride,drive,sail,row,steer,fly subject:person object !object:person
    to|into|onto:site => move(subject, to, 75)
place-follow   follow,chase,accompany,join subject:person object:person to|into|onto|in|at:site
    => move(subject+object, to, 80)
place-trail    follow,accompany,join,rejoin subject:person object:person => follow(subject, object, 60)
place-lead     {ESCORTING} subject:person object:person to|into|onto:site => move(subject+object, to, 75)
place-carry    bring,carry,take subject:person object:thing to|into:place => move(subject, to, 70)
place-led      {ESCORTING},lock,throw,hold,keep,stick,trap,seat,post passive subject:person to|into|in:site
    => move(subject, to, 75)
place-put      lock,throw,send,shove,bring,lead,take,march,bundle,drag,haul,have,get,keep,hold,leave,find
    object:person into|to|in|at:place
    => move(object, into, 70)
place-enter    enter,reach,board,reenter,infiltrate subject:person object:site => move(subject, object, 75)
place-camp     make,pitch,take,spend subject:person object=camp|room|rooms|shelter|refuge|night|lodgings in|at:site
    => move(subject, in, 70)
place-meet     meet,find subject:person object:person in|at:place => move(subject+object, in, 70)
place-hit      hit,make,climb subject:person object:place => move(subject, object, 70)
place-stay     {STAYING} subject:person !object in|at|on|inside|within|outside:site => move(subject, in, 70)
place-head     head,set,make,leave,depart,ride,sail subject:person for|toward|towards:place
    => approach(subject, for, 55)
place-leave    leave,exit,depart,flee subject:person object:place => leave(subject, object, 70)
place-out      {GOING},throw,get subject:person out|from:place => leave(subject, out, 60)
place-gone     be subject:person not in|at|on:site => leave(subject, in, 70)
place-depart   leave,depart,walk_out,storm_out,storm_off,ride_off,drive_off subject:person !object
    !to|into|onto => leave(subject, -, 55)
place-bearing  {GOING},be subject:person !object:gear word={"|".join(sorted(BEARINGS))} => turn(subject, 60)
place-there    get subject:person word=there|here !object !complement => arrive(subject, 55)
place-arrive   arrive,enter,go_in,come_in,walk_in,step_in subject:person => arrive(subject, 60)
place-idle     look,glance,gaze,stare,peer,peek,point,gesture,nod,wave,signal,turn,talk,speak,call,shout,whisper,listen,
    refer,belong,write,send,lean,reach,fire,aim,think,dream,be !in|inside => nothing()
place-any      * subject:person !object into|onto|to:place => move(subject, into, 60)
place-taken    * object:person into|onto:place => move(object, into, 55)
place-unread   * subject:person !object:gear into|onto:site => doubt(subject, place)
place-onward   {GOING},set_off,set_out subject:person !object !to|toward|towards
    word=north|south|east|west|onward|miles
    => doubt(subject, place)
place-busy     * subject:person !object:person !word=at in|inside:place => move(subject, in, 50)

thing-given    {GIVING} passive subject:thing to:person => hold(to, subject, 85)
thing-gifted   {GIVING} passive subject:person object:thing => hold(subject, object, 85)
thing-taken    take,steal,snatch,seize,buy,win,find,hold,carry passive subject:thing by:person => hold(by, subject, 85)
thing-stolen   steal,take,lose,destroy,break,smash,burn,eat,confiscate passive subject:gear
    => lose(-, subject, gone, 70)
thing-trade    trade,swap object:thing to|with:person for:thing => hold(to, object, 85); hold(subject, for, 85)
thing-leave    leave,lose object:thing with|to:person => hold(with, object, 80)
thing-give     {GIVING},toss,throw,slide,slip,push,bring object:thing to:person => hold(to, object, 85)
thing-over     hand_over,hand_back,give_back,pass_over subject:person object:thing !to => hold(you, object, 70)
thing-sell     sell,pawn,give_away,give_up,surrender,donate subject:person object:thing
    => lose(subject, object, given up, 70)
thing-offer    offer,extend,hold_out subject:person object:thing => offer(subject, object, 55)
thing-stow     {PUTTING},have,keep object:thing in|into|inside|up|around|on|onto|over|under|to|object:carrier
    => hold(in, object, 85)
thing-tuck     tuck,stow,stash,slip,stuff,hide subject:person object:thing into|inside|in|under:own
    => hold(subject, object, 80)
thing-kept     be,hang,sit,rest,lie,remain,clutch,tuck subject:thing in|inside|on|around|from|at:carrier
    => hold(in, subject, 70)
thing-belong   belong subject:thing to:person => hold(to, subject, 70)
thing-goes     go,pass,return subject:gear to:person => hold(to, subject, 65)
thing-help     help subject:person to:gear => hold(subject, to, 75)
thing-pay      pay,bribe object:person with:gear => hold(object, with, 70)
thing-rid      rid,dispose subject:person of:thing => lose(subject, of, given up, 70)
thing-yours    be subject:thing word=yours => hold(you, subject, 70)
thing-wear     put_on,pull_on,strap_on,slip_on,don,wear,holster,sheathe,shoulder subject:person object:thing
    => hold(subject, object, 70)
thing-gain     accept,acquire,borrow,buy,claim,confiscate,inherit,loot,obtain,own,pocket,purchase,receive,reclaim,
    retrieve,salvage,snatch,steal,swipe,win subject:person object:thing => hold(subject, object, 85)
thing-rob      steal,snatch,confiscate object:gear => lose(-, object, stolen, 60)
thing-wound    take,catch in:limb => nothing()
thing-off      take_off,take_in,pull_off,draw_in,pick_at object => nothing()
thing-grab     grab,seize,pick_up,scoop_up,fetch,snag subject:person object:thing => hold(subject, object, 75)
thing-take     take,get,collect,pluck subject:person object:thing => hold(subject, object, 70)
thing-catch    catch subject:person object:gear => hold(subject, object, 70)
thing-hold     carry,hold,clutch,cradle,grip,wield,brandish,heft,unsheathe,produce,pull_out,take_out,fish_out,dig_out,
    whip_out subject:person object:thing => hold(subject, object, 75)
thing-have     have,find subject:person object:thing => hold(subject, object, 65)
thing-draw     draw,pull,fish,lift,slip,yank,rip,wrench subject:person object:thing from|out|off
    => hold(subject, object, 75)
thing-away     {GOING},make subject:person word=away|off with:gear => hold(subject, with, 65)
thing-use      draw,raise,lift,swing,thrust,aim,point,nurse,sip,twirl,unfold,unroll,unpack,read,keep subject:person
    object:gear => hold(subject, object, 55)
thing-lack     have,hold,carry,own,wear,possess subject:person not object:thing => lose(subject, object, -, 70)
thing-drop     drop,discard,leave,ditch,abandon subject:person object:thing => lose(subject, object, left, 70)
thing-down     {PUTTING} subject:person object:thing !object:own|limb word=down|on|onto|back|aside|into|in|away|under
    => lose(subject, object, left, 60)
thing-lose     lose,misplace,hurl,fling,throw,toss subject:person object:thing => lose(subject, object, lost, 70)
thing-spend    eat,devour,drink,drain,down,swallow,spend,finish,use_up,feed subject:person object:thing
    => lose(subject, object, used up, 65)
thing-destroy  break,burn,crush,destroy,shatter,smash,tear_up,rip_up subject:person object:thing
    => lose(subject, object, destroyed, 65)
thing-ends     break,shatter,snap,crumble,vanish,disappear,sink,dissolve,burn_up,fall,clatter,tumble,slip subject:gear
    !object
    => lose(-, subject, lost, 55)
thing-gone     be,go subject:gear word=gone|missing|lost|overboard => lose(-, subject, gone, 65)
thing-idle
    show,describe,explain,read,mention,point,aim,promise,owe,leave,see,want,need,demand,recognise,recognize,hide,
    keep,guard,protect,lift,raise,press,put,hold,be,ask,tell,eye,watch,notice,spot,admire,remember,find,touch object
    => nothing()
thing-passed   * subject:person object:gear to:person => hold(to, object, 60)
thing-got      * subject:person object:gear from|out|off:person|carrier => hold(subject, object, 60)
thing-unread   * object:gear word=away|into|over|overboard|down|for|to !object:own => doubt(object, possession)
thing-fate     * subject:gear !object word=away|into|over|overboard|down|out|off => doubt(subject, possession)
thing-handled  * subject:person object:gear => doubt(object, handled)

body-figure    die,kill any word=inside|laughing|embarrassment|boredom|shame|curiosity|little => nothing()
body-die       die,perish,drown,pass_away,bleed_out,succumb subject:person !ongoing => afflict(subject, dead, 75)
body-last      breathe subject:person word=last => afflict(subject, dead, 75)
body-fails     survive subject:person not past => afflict(subject, dead, 70)
body-kill      kill,slay,murder,execute,behead,assassinate subject:person object:person !ongoing
    => afflict(object, dead, 70)
body-stab      stab,shoot,wound,injure,maul,bite,poison,blind,infect,paralyse,paralyze,drug,arrest,capture,imprison
    object:person !passive => afflict(object, -, 65)
body-damage    take,suffer subject:person word=damage => afflict(subject, wounded, 70)
body-faint     faint,pass_out,black_out,keel_over subject:person !object => afflict(subject, unconscious, 70)
body-knock     knock_out object:person => afflict(object, unconscious, 70)
body-wake      wake,awake,awaken,come_round,come_to subject:person => cure(subject, asleep unconscious)
body-cured     cure,heal passive subject:person => cure(subject, wounded bleeding ill poisoned dying blind cursed)
body-recover   recover,heal,mend,pull_through subject:person !object
    => cure(subject, wounded bleeding ill poisoned dying)
body-better    be,feel,make subject:person word=recovery|cured|healed|recovered|healthy|better|unharmed|unhurt
    => cure(subject, wounded bleeding ill poisoned dying blind cursed)
body-well      be,feel subject:person word=well|fine|myself|herself|himself word=again|now
    => cure(subject, wounded ill poisoned)
body-up        be subject:person word=back on=feet => cure(subject, ill)
body-heal      cure,heal,mend object:person => cure(object, wounded bleeding ill poisoned dying)
body-antidote  drink,swallow,take,down subject:person object=antidote => cure(subject, poisoned)
body-see       see subject:person any !not !asks !object word=again => cure(subject, blind)
body-freed     free,rescue,release passive subject:person => cure(subject, captive)
body-free      free,rescue,release,untie,unchain object:person => cure(object, captive)
body-escape    escape,be subject:person word=escape|escapes|escaped|free
    => cure(subject, captive)
body-awake     be subject:person word=awake|conscious|sober => cure(subject, asleep unconscious drunk)
body-alive     be subject:person word=alive => cure(subject, dead missing)
body-back      bring object:person to=life => cure(object, dead)
body-revive    revive,resurrect object:person => cure(object, dead unconscious)

kin-marry      marry,wed subject:person object|to:person => relate(subject+object, spouse)
kin-pair       be,marry,engage subject:person word=married|engaged|twins|siblings|sisters|brothers|cousins
    => relate(subject+to, -)

oath-keep      keep,fulfil,fulfill,honour,honor,pay,repay,settle subject:person object:oath => settle(subject, kept)
oath-fail      keep subject:person any not !asks !future object:oath => settle(subject, broke)
oath-break     break,betray subject:person object:oath => settle(subject, broke)
oath-release   release,free,absolve object:person from:oath => settle(object, was released from)
oath-repay     repay,pay_back subject:person => settle(subject, paid)
oath-owe       owe subject:person object => owe(subject)
oath-done      {GIVING},bring,build,burn,buy,destroy,find,fix,free,kill,mend,pay,repair,rescue subject:person object
    => fulfil(subject, object)
"""
# A kind of state, whether one can have several, the sentences after which an unmentioned one is stale, and its wording.
STORY_ATTRIBUTES = """
place             one   200  {subject} is {value}
possession        many  150  {subject} has {value}
condition         many  200  {subject} is {value}
kinship           many  0    {subject} is {value}
commitment        many  0    {subject} {value}
stale-place       one   0    {subject} was last seen {value}
stale-possession  many  0    {subject} was last seen with {value}
stale-condition   many  0    {subject} was last seen {value}
ended-place       one   0    {subject} has left {value}
ended-possession  many  0    {subject} no longer has {value}
ended-condition   many  0    {subject} is no longer {value}
ended-kinship     many  0    {subject} is not {value}
ended-commitment  many  0    {subject} no longer {value}
"""
STATE_KINDS = "place possession condition kinship commitment".split()
STORY_CLASSES = word_set("carrier gear limb oath own person place site thing")
STORY_ACTIONS = word_set(
    """afflict approach arrive cure doubt follow fulfil hold leave lose move nothing offer owe relate settle turn"""
)
