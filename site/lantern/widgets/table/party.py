from lantern.widgets.table.seats import MaxHp

__all__ = ["MaxHp"]
