"""The parts that several games' sheets share: the head, the portrait, money and gear."""
