"""By page, the anchors that the code links to. A page that replaces one of these must keep them."""

SECTIONS = {
    "coc/chases": (
        "acceleration actions barriers collisions conflict end hazards ramming random speed "
        "start vehicles"
    ),
    "coc/checks": "levels luck push",
    "coc/combat": "exchange manoeuvres movement order outnumbered prone surprise",
    "coc/contests": "combined group idea opposed opposition strength",
    "coc/creation": "age backstory characteristics money occupation points",
    "coc/development": "luck marks phase",
    "coc/firearms": "automatic close dive modifiers range several-shots",
    "coc/investigators": "paper",
    "coc/keeper": "monsters overruling secret stand-ins",
    "coc/magic": "casting interruption learning points power",
    "coc/new": "",
    "coc/npcs": "",
    "coc/recovery": "care rewards self-help therapy",
    "coc/sanity": "bouts habituation indefinite mythos permanent reality roll temporary",
    "coc/screen": "party",
    "coc/tomes": "belief occult reading study",
    "coc/weapons": "attack damage lists malfunction reload",
    "coc/wounds": (
        "armour damage dying first-aid healing major-wound medicine other poison suffocation"
    ),
}
