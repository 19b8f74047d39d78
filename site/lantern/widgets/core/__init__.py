"""What every widget stands on: forms, stored records, the log, and the path of a tap."""
