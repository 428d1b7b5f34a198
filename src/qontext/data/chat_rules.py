"""The rules that read a clause of chat as a claim, and the attributes that they set.

`language/rules.py` explains the notation.
"""

from __future__ import annotations

from qontext.data.notation import word_set

# What a speaker, or someone whom they speak of, has: its name; whether there is "one" value at a time or "many"; and
# how long a value holds unless it is said again, which in chat is 0, for ever. If concepts.py has a concept with the
# name (up to its hyphen), that concept's words ask for the attribute. It needs none.
CHAT_ATTRIBUTES = """
name           one   0
age            one   0
home           one   0
home-country   one   0
home-kind      one   0
job            one   0
job-employer   one   0
car            one   0
partner        one   0
diet           one   0
school         one   0
boss           one   0
"""
# The first rule that a clause meets reads it. Its actions:
#   set(attribute, slot)   the slot is the attribute's value, in place of any other
#   add(attribute, slot)   the same, but beside any other unless a word such as "now" marks an update
#   hint(attribute)        it may be that attribute: a question about it finds the knot, and nothing is revised
#   mine()                 the attribute is the speaker's, whatever the subject
#   end(attribute)         the attribute has no value any more
#   over(slot)             what was said of this is over; "rest" is the object of this verb or the next
#   change(slot)           this has the clause's date, number or name in place of the one that it had
CHAT_RULES = """
lives-in-country  live,reside,base,settle  present !perfect in:region           => set(home-country, in)
lives-in-town     live,reside,base,settle  present !perfect in:town             => set(home, in)
lives-in-house    live,reside              present !perfect in:dwelling         => set(home-kind, in)
lives             live,reside,base         present in|at|on|near !subject:thing => add(home, in)
emigrated         move,relocate,emigrate   past|perfect !passive !object !subject:thing to:region
    => set(home-country, to); end(home); end(home-kind)
moved             move,relocate,emigrate   past|perfect !passive !object !subject:thing to:town
    => set(home, to); end(home-kind)
moved-house       move                     past|perfect !passive !subject:thing to|into:dwelling => set(home-kind, to)
works-as          work,employ              present as !subject:thing            => set(job, as)
became            retrain,qualify,promote,hire,start  past|perfect as|to:job    => set(job, as)
works-at          work,employ              present !perfect at|for|by:name      => set(job-employer, at)
works             work,employ              present at|for|in !subject:thing     => add(job-employer, at)
hired             hire                     past|perfect passive at|by           => set(job-employer, at)
joined            join                     past|perfect object:name             => add(job-employer, object)
new-job           get,start,take,land,accept  past|perfect object=job|position|role at|with  => set(job-employer, at)
changed-jobs      switch,change            past|perfect object=jobs|companies|employers  => end(job); end(job-employer)
lost-job          quit,leave,lose          !future object=job !word=early               => end(job); end(job-employer)
resigned          quit,resign,retire       !future !object !subject:thing !through|in|to|for !word=early|halfway
    => end(job); end(job-employer)
dismissed         fire,sack,lay_off        past|perfect passive !word=up        => end(job); end(job-employer)
job-is            be                       present subject:own subject=job object:job  => mine(); set(job, object)
is-a              be,become                present|perfect object:job           => add(job, object)
name-is           be                       present subject:own subject=name object
    => mine(); set(name, object)
call-me           call                     any !not !asks !reported to=me object:name !word=because|if|when
    => mine(); add(name, object)
goes-by           go                       present by:name                      => set(name, by)
i-am              be                       present subject=i object|complement:proper
    => hint(name)
this-is           be                       present subject=this object:proper  => mine(); hint(name)
aged              be                       present subject=i object|time:age    => set(age, object)
turned            turn                     past|perfect object:age              => set(age, object)
drives            drive                    present object:vehicle|name !for|to|complement
    => set(car, object)
car-is            be                       present subject:own subject=car object:name  => mine(); set(car, object)
marital           be,get                   !past complement=single|married|engaged|divorced|separated|widowed
    => set(partner, complement)
married           marry,engage,date        present|perfect passive|ongoing      => add(partner, to)
broke-up          break_up,split_up,divorce,separate  past|perfect !object|with => end(partner)
broke-up-with     break_up,split_up        past|perfect with:person             => end(partner)
eats              be,go,become             !future complement|object=vegan|vegetarian|pescatarian
    => set(diet, complement)
studies-at        study,enrol              present at                           => add(school, at)
transferred       transfer                 past|perfect !passive !object to:name  => set(school, to)
boss-is           be                       present subject:own subject=boss|manager|supervisor object:proper
    => mine(); set(boss, object)
reports-to        report                   present !object to:proper            => set(boss, to)
gave-up           quit,give_up,outgrow     !future !at|by|for|in                => over(rest)
stopped           stop                     !future !object|at|by|for|in !word=to  => over(rest)
used-to           use                      past !passive !object word=to        => over(rest)
parted            sell,ditch,rehome,scrap,cancel,call_off,give_away,swap,replace,trade  past|perfect object
    => over(object)
left              leave                    past|perfect object:name !for|at|in|with  => over(object)
switched-from     switch,change,upgrade    past|perfect from !subject:thing     => over(from)
ended             die,pass_away            past|perfect subject:person          => over(subject)
cancelled         cancel,call_off,expire   past|perfect !object subject:thing   => over(subject)
changed           change,switch,move,push,postpone,reschedule,shift,delay,extend,raise,increase,lower,reduce,cut,drop,
    bump,upgrade,rename,update,bring,put,go,rise,fall  past|perfect|passive to:value  => change(object)
event             *                        past|perfect|not !present|future     => event()
event-done        *                        perfect !word=been                   => event()
state             *                        present|not !past|future !dependent  => state()
"""
CHAT_ACTIONS = word_set("set add hint mine end over change event state")
CHAT_CLASSES = word_set("age dwelling job name own person proper region thing town value vehicle")
