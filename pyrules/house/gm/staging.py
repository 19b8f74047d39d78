"""Setting a fight up again, and what outlasts one."""

from dataclasses import replace

from pyrules.house.gm.board import Enemy, GmBoard, Party


def is_joined(board: GmBoard) -> bool:
    return any(not enemy.beaten for enemy in board.enemies.values())


def rewound(board: GmBoard) -> GmBoard:
    """The enemies alone, unhurt."""
    return GmBoard(enemies={id: Enemy(each.name, each.tier) for id, each in board.enemies.items()})


def against(board: GmBoard, party: Party) -> GmBoard:
    dying = tuple(id for id, who in party.items() if who.is_dying)
    return replace(board, party=party, dying=dying)


def following(old: GmBoard, new: GmBoard) -> GmBoard:
    """Fear belongs to no one fight. The spoils of one that was won are still there to salvage."""
    enemies = dict(new.enemies)
    for id, enemy in () if is_joined(old) else old.enemies.items():
        while id in enemies:
            id += " beaten"
        if enemy.tier and not enemy.salvaged:
            enemies[id] = enemy
    return replace(new, fear=old.fear, enemies=enemies)
