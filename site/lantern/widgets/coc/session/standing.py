from lantern.widgets.session.records import Standing
from pyrules.coc.sheet.character import Character


def standing(who: Character) -> Standing:
    wound = ", with a major wound" if who.body.major_wound else ""
    states = {
        "a bout of madness": bool(who.mind.bout),
        "temporarily insane": who.mind.temporary_hours > 0,
        "indefinitely insane": who.mind.indefinite,
        "permanently insane": who.sanity == 0,
    }
    held = [(rank, state) for rank, (state, holds) in enumerate(states.items(), 1) if holds]
    madness, mind = max(held, default=(0, ""))
    hurts = f"down to {who.hp} of {who.max_hp} HP{wound}"
    return Standing(who.name, max(0, who.max_hp - who.hp), hurts, madness, mind, who.body.dead)
