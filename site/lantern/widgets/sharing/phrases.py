"""Text that most links hold. zlib starts out knowing it, which makes their QR codes far coarser.

Never change a byte: every link of format 1 that anybody has kept depends on it.
"""

PHRASES = (
    b'{"request":"Hard Extreme Sanity 1/1D6, Mythos, 1 bonus penalty die"}'
    b'{"records":{"dark-investigator/dark-stand-in/house-character/house-stand-in/options/'
    b'"chosen":{"current":"insanity":"stress":"rested_stress":"hope":"experiences":["starred":['
    b'"backstory":{"Description":"","Beliefs":"","Significant people":"","Meaningful places":"",'
    b'"Treasured possessions":"","Traits":"","Injuries and scars":"","Phobias and manias":"",'
    b'"Strange encounters":""},"key_connection":"","gear":"","cash":"$","assets":"$","notes":"'
    b'"spells":[{"tomes":[{"body":{"major_wound":true,"mind":{"lost_today":"stated":{"Max HP":'
    b'"pronouns":"","residence":"","birthplace":"","occupation_skills":["marks":["role":"npc",'
    b'{"records":{"coc-investigator/coc-stand-in/coc-npc/":{"format":1,"data":{"name":"",'
    b'"characteristics":{"STR":50,"CON":50,"SIZ":60,"DEX":50,"APP":50,"INT":60,"POW":50,"EDU":70},'
    b'"skills":{"Accounting":5,"Anthropology":1,"Appraise":5,"Archaeology":1,"Art/Craft (":5,'
    b'"Charm":15,"Climb":20,"Credit Rating":0,"Cthulhu Mythos":0,"Disguise":5,"Dodge":25,'
    b'"Drive Auto":20,"Electrical Repair":10,"Fast Talk":5,"Fighting (Brawl)":25,'
    b'"Firearms (Handgun)":20,"Firearms (Rifle/Shotgun)":25,"First Aid":30,"History":5,'
    b'"Intimidate":15,"Jump":20,"Language (Own)":70,"Law":5,"Library Use":20,"Listen":20,'
    b'"Locksmith":1,"Mechanical Repair":10,"Medicine":1,"Natural World":10,"Navigate":10,'
    b'"Occult":5,"Operate Heavy Machinery":1,"Persuade":10,"Pilot (":1,"Psychoanalysis":1,'
    b'"Psychology":10,"Ride":5,"Science (":1,"Sleight of Hand":10,"Spot Hidden":25,"Stealth":20,'
    b'"Survival":10,"Swim":20,"Throw":20,"Track":10},"hp":11,"mp":10,"sanity":50,"luck":50,'
    b'"age":30,"occupation":"","weapons":[{"name":"Unarmed","skill":"Fighting (Brawl)",'
    b'"damage":"1D3+DB"},{"name":" revolver automatic knife","skill":"Firearms (Handgun)",'
    b'"damage":"1D10","impales":true,"ranges":[15],"capacity":6,"malfunction":100,"shots":3,'
    b'"feed":"magazine","jams":true,"loaded":6}],"stand_in":true,"as_of":"20"}}}}'
)
