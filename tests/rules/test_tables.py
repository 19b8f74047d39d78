from itertools import pairwise

import pytest

from lantern.generator.pages.catalog import tables
from pyrules.tables import Span


@pytest.mark.parametrize("table", tables().values(), ids=tables())
def test_a_table_has_one_row_for_each_key_and_no_gaps(table):
    keys = table.keys()
    assert len(set(keys)) == len(keys)
    if isinstance(keys[0], Span):
        assert [span.high + 1 for span, _ in pairwise(keys)] == [span.low for span in keys[1:]]
