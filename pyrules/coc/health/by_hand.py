"""Changing HP, Sanity, Luck or MP by hand, and what follows from it even so."""

from dataclasses import replace

from pyrules.coc.health.wounds import collapse
from pyrules.coc.sanity.insanity import tally_loss
from pyrules.coc.sheet.character import Character
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome


def adjust(who: Character, pool: str, by: int) -> Outcome[Character]:
    """The first event gives the number. Any others say what followed, or which rule it went round."""
    before = who.value(pool)
    # Magic points may be held above their maximum, though they do not come back to there.
    most = {"HP": who.max_hp, "Sanity": who.max_sanity, "Luck": 99, "MP": 999}[pool]
    if before + by < 0 or (by > 0 and before + by > most):
        raise RulesError(f"{pool} runs from 0 to {most}. The Edit tab can set any number.")
    report = EventList([Event(f"{pool} {before + by}", f"Changed by hand from {before}.")])
    if pool == "Sanity":
        return report.end(report.follow(_move_sanity(who, by)))
    who = who.with_value(pool, before + by)
    if pool == "HP":
        who = report.follow(_after_raising_hp(who, before) if by > 0 else _after_lowering_hp(who))
    return report.end(who)


def remarks(before: Character, after: Character) -> list[Event]:
    """What an edit has left that play never would. All of it is allowed."""
    already = _oddities(before)
    found = [each for each in _oddities(after) if each not in already]
    lost = (before.sanity or 0) - (after.sanity or 0)
    if lost > 0 and after.sanity != after.max_sanity and after.role == "investigator":
        found.append("Lowering Sanity here does not count as a loss, so it causes no insanity.")
    return [Event("Against the rules, but kept", " ".join(found), tone="bad")] if found else []


def within_sanity(before: Character, after: Character) -> Character:
    """An edit that lowers maximum Sanity brings Sanity down with it."""
    if after.sanity is not None and after.max_sanity < min(before.max_sanity, after.sanity):
        return replace(after, sanity=after.max_sanity)
    return after


def _move_sanity(who: Character, by: int) -> Outcome[Character]:
    """A point that is put back comes off the day's losses, so that a slip can be put right."""
    if by < 0:
        return tally_loss(who, -by)
    who, lost = who.with_value("Sanity", who.value("Sanity") + by), who.mind.lost_today
    if not lost:
        return Outcome(who, ())
    left = max(0, lost - by)
    who = who.with_mind(lost_today=left, sanity_at_dawn=who.mind.sanity_at_dawn if left else None)
    return Outcome(
        who, [Event(f"Lost today: {left}", "What you put back no longer counts as lost.")]
    )


def _after_lowering_hp(who: Character) -> Outcome[Character]:
    who = who.with_body(injured="this hour")
    if who.hp == 0 and not who.body.dead:
        return collapse(who)
    text = "Armour does not reduce it, and it causes no major wound."
    return Outcome(who, [Event("Not counted as a blow", text)])


def _after_raising_hp(who: Character, before: int) -> Outcome[Character]:
    body, rule = who.body, "coc/wounds#dying"
    if body.dead:
        revived = Event("Alive again", "By hand: no rule brings back the dead.", rule)
        return Outcome(who.with_body(dead=False, unconscious=False, suffocating=False), [revived])
    if body.dying:
        text = "It takes First Aid and then Medicine to end that. Or untick it under Edit."
        return Outcome(who, [Event("Still dying", text, rule, tone="dire")])
    if before == 0 and body.unconscious:
        return Outcome(who.with_body(unconscious=False), [Event("Awake", "Above 0 HP.", rule)])
    stays = Event("The major wound stays", "Only healing closes it. Or untick it under Edit.")
    return Outcome(who, [stays] if body.major_wound else [])


def _oddities(who: Character) -> list[str]:
    body = who.body
    limits = {
        "HP": (who.hp, who.max_hp),
        "Sanity": (who.sanity or 0, who.max_sanity),
        "Luck": (who.luck or 0, 99),
        "MP": (who.mp, who.max_mp),
    }
    holds = {
        f"{name} {has} is above its maximum of {most}.": has > most
        for name, (has, most) in limits.items()
    }
    holds |= {
        f"Dead, but with {who.hp} HP.": body.dead and who.hp > 0,
        f"Dying, but with {who.hp} HP.": body.dying and who.hp > body.stabilised,
        "At 0 HP, but awake.": who.hp == 0 < who.max_hp
        and not (body.unconscious or body.dying or body.dead),
        "At 0 HP with a major wound, but not dying.": who.hp == 0
        and body.major_wound
        and not (body.dying or body.dead),
    }
    return [remark for remark, held in holds.items() if held]
