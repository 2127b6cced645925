"""Everyday English words that stand in for one another, for search with no embedding model.

People ask about their "rent" having only spoken of their "landlord". The table is model-written,
and covers what people commonly tell an assistant about their lives and work.
"""

from collections import defaultdict
from functools import cache

from hermes_scope.search.terms import terms

# The words before a colon find one another and those after it, which do not find them in turn.
_TABLE = """
work job employer company career occupation profession: joined hired quit resigned promoted position
boss manager supervisor: report
colleague coworker teammate
salary wage income earn: pay raise
client customer
meeting appointment: booked standup
deadline due: submit
launch release ship golive: live
business shop store
live home address: moved relocated apartment flat house street
apartment flat house
rent landlord lease tenancy
mortgage loan
neighbour neighbor
city town village
wife husband spouse partner married: fiancé fiancée girlfriend boyfriend
child kid: son daughter baby toddler twins boy girl
mother mum mom mam
father dad
parent: mother mum mom father dad
sibling: brother sister
grandmother grandma granny gran nan nana
grandfather grandpa grandad
family relative: mother mum mom father dad brother sister son daughter aunt uncle cousin
friend mate buddy
birthday born: turns
age old: born turned
pet animal: dog cat puppy kitten rabbit hamster parrot
dog puppy
cat kitten
vet veterinarian
car vehicle drive: van truck suv toyota honda ford volkswagen tesla bmw skoda kia hyundai subaru
bike bicycle cycling
mechanic garage
commute: train bus cycle drive
trip travel holiday vacation: visit flight flew
flight fly plane airline
hotel accommodation stay: hostel airbnb guesthouse
doctor gp physician dr: clinic
dentist dental: tooth
physio physiotherapist
therapist counsellor therapy
medicine medication meds drug pill tablet prescription: dose mg
dose dosage: mg ml
allergy allergic intolerant: epipen coeliac celiac
ill sick illness: diagnosed flu cold infection
injury hurt pain: sprained broke
weight weigh heavy: kg kilo lb pounds
height tall: cm
diet: vegan vegetarian pescatarian keto halal kosher gluten
food eat meal dish: dinner lunch breakfast
recipe cook: bake
restaurant cafe bistro diner
drink beverage: coffee tea wine beer
exercise workout gym training fitness
run jog: marathon
sport: football soccer tennis basketball swimming volleyball golf
hobby pastime: enjoy
instrument: guitar piano violin cello drums flute
music song band album
book novel read: author
film movie cinema
series show tv
school: teacher class
teacher tutor instructor coach
university college uni degree graduate study
course class lesson
exam test
thesis dissertation
supervisor advisor
nursery daycare childcare kindergarten preschool
babysitter sitter nanny childminder
buy purchase: order
cost price pay spend: fee paid charge bill
budget: spend limit max
money cash: savings
bank account
insurance insurer policy
gift present
phone mobile cell: iphone android pixel
laptop computer pc: macbook thinkpad
internet broadband wifi isp
email mail
message msg text note letter
photo picture pic image
title headline heading
slogan tagline motto
talk presentation speech slides
colour color
favourite favorite prefer: love
hate dislike
start begin
finish complete end
fix repair mend
broken fail crash
choose pick decide
cancel: stopped
big large size
fast quick speed
database db: postgres postgresql mysql sqlite mongodb mariadb redis dynamodb
sql query
server host hosting deploy: vps aws gcp azure hetzner heroku vercel
repository repo
folder directory dir path
configuration config settings
bug error issue ticket
documentation docs readme
app application
production prod
authentication auth login
library package dependency
editor ide: vim neovim emacs vscode
language: python javascript typescript rust java
backup snapshot
own owner maintain responsible
"""


def synonyms(term: str) -> tuple[str, ...]:
    """The other terms that may answer for this one."""
    return _by_term().get(term, ())


@cache
def _by_term() -> dict[str, tuple[str, ...]]:
    found: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for line in _TABLE.strip().splitlines():
        mutual, _, others = line.partition(":")
        for term in _first_terms(mutual):
            found[term] |= dict.fromkeys(_first_terms(f"{mutual} {others}"))
    return {term: tuple(each for each in row if each != term) for term, row in found.items()}


def _first_terms(words: str) -> list[str]:
    return terms(f"the {words}")  # The article makes it English.
