from dataclasses import dataclass, replace
from typing import Literal

from lantern.widgets.core.forms import Count
from lantern.widgets.core.memos import memo
from lantern.widgets.core.seated import is_seated
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import action
from lantern.widgets.house.gm.board import GmWidget
from lantern.widgets.house.previews import kept_experience
from lantern.widgets.house.records import PLAYERS, SEATS, STOCK
from pyrules import RulesError
from pyrules.dice.replay import in_hands_of
from pyrules.events import Event, Outcome
from pyrules.house.gm import crafting, fight
from pyrules.house.gm.board import Enemy, Stock
from pyrules.house.orders import AddArmour, Refit
from pyrules.house.rolls.terms import Prospect
from pyrules.house.sheet.character import Character, Harm
from pyrules.house.sheet.skills import CRAFT
from pyrules.house.tables import ARMOUR


@memo("job")
@dataclass(frozen=True)
class Job:
    """With no `crafter`, somebody rolls their own dice. With no `owner`, it is the crafter's."""

    crafter: str = ""
    tier: int = 1
    experience: str = ""
    owner: str = ""
    against: Harm = "physical"


@memo("scavenging")
@dataclass(frozen=True)
class Scavenging:
    advantage: bool = False
    heard: bool = False
    tier: int = 1
    finder: str = ""


@dataclass
class Workshop(GmWidget):
    """The party's stock of parts by Tier: salvage it, craft armour from it, and refit."""

    @property
    def stock(self) -> Stock:
        return self.store.get(STOCK, CURRENT) or Stock()

    @property
    def scavenging(self) -> Scavenging:
        return self.context.memo(Scavenging) or Scavenging()

    @property
    def spoils(self) -> dict[str, Enemy]:
        return fight.spoils(self.board, self.rules)

    @property
    def kinds(self) -> dict[int, str]:
        return {row.tier: name for name, row in self.rules.rows(ARMOUR).items()}

    @property
    def crafters(self) -> dict[str, Character]:
        return {**self.board.party, **self.available}

    @property
    def finders(self) -> dict[str, Character]:
        """Those whose phones can be asked for a salvage roll."""
        return {id: who for id, who in self.crafters.items() if is_seated(self.store, id)}

    @property
    def job(self) -> Job:
        job = self.context.memo(Job) or Job(
            PLAYERS.chosen_id(self.store) or next(iter(self.crafters))
        )
        crafter, owner = (id if id in self.crafters else "" for id in (job.crafter, job.owner))
        job = replace(job, crafter=crafter, owner=owner)
        return replace(job, experience=kept_experience(self.crafter(job), job.experience))

    def crafter(self, job: Job) -> Character:
        if job.crafter and job.crafter not in self.crafters:
            raise RulesError("That character is no longer here.", "crafter")
        return self.crafters.get(job.crafter) or Character("The crafter", stand_in=True)

    def owner(self, job: Job) -> Character | None:
        if job.owner in ("", job.crafter):
            return None
        if job.owner not in self.crafters:
            raise RulesError("That character is no longer here.", "owner")
        return self.crafters[job.owner]

    def prospect(self, job: Job) -> Prospect | str:
        return self.previews.odds(
            self.crafter(job), CRAFT, crafting.terms_for(job.tier, job.experience, self.rules)
        )

    @action
    def salvage(
        self, advantage: bool, heard: bool, tier: int = 0, id: str = "", finder: str = ""
    ) -> None:
        self.context.remember(Scavenging(advantage, heard, tier or 1, finder))
        if id:
            if id not in self.spoils:
                raise RulesError("There is nothing left to take from that enemy.")
            enemy = self.spoils[id]
            self.keep_board(self.board.with_enemy(id, replace(enemy, salvaged=True)))
            tier = enemy.tier
        found = crafting.salvage(
            in_hands_of(self.dice, finder),
            self.stock,
            tier,
            self.rules,
            advantage=advantage,
            heard=heard or bool(finder),
        )
        self.store.put(STOCK, CURRENT, self.context.apply(found))

    @action
    def preview(self, job: Job) -> None:
        self.rules.armour(job.tier)
        self.context.remember(job)

    @action
    def work(self, job: Job, task: Literal["craft", "refit"] = "craft") -> None:
        who, owner, rules = self.crafter(job), self.owner(job), self.rules
        dice = in_hands_of(self.dice, job.crafter)
        outcome: Outcome[crafting.Made]
        if task == "craft":
            outcome = crafting.craft(
                dice, who, self.stock, job.tier, job.against, rules, job.experience, owner
            )
        else:
            piece = crafting.piece_to_refit(owner or who, job.tier, job.against, rules)
            outcome = crafting.refit(dice, who, self.stock, piece, rules, job.experience, owner)
        who, stock, owner = outcome.state
        for event in outcome.events:
            # The armour is its wearer's, and all else the crafter's.
            is_armour = isinstance(event.order, AddArmour | Refit)
            self.context.tell(
                replace(event, concerns=job.owner if owner and is_armour else job.crafter)
            )
        people = {job.crafter: who} | ({job.owner: owner} if owner else {})
        SEATS.write_back(self.store, {id: each for id, each in people.items() if id})
        self.store.put(STOCK, CURRENT, stock)
        self.context.remember(replace(job, experience=""))

    @action
    def set_stock(self) -> None:
        parts = tuple(self.typed(Count, f"tier {tier}") for tier in self.kinds)
        self.store.put(STOCK, CURRENT, Stock(parts))
        text = ", ".join(f"Tier {tier}: {self.stock.of(tier)}%" for tier in self.kinds)
        self.context.tell(Event("Stock changed by hand", f"{text}."))
