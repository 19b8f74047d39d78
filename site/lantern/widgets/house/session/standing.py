from lantern.widgets.session.records import Standing
from pyrules.house.sheet.character import Character


def standing(who: Character) -> Standing:
    harm = max(0, who.max_hp - who.hp) if who.hp_is_known else 0
    wound = ", with a major wound" if who.body.major_wound else ""
    hurts = f"down to {who.hp} of {who.max_hp} HP{wound}"
    madness = 1 if who.broken else 0
    return Standing(who.name, harm, hurts, madness, "broken by Stress", who.body.dead)
