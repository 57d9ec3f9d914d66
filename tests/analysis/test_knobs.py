import pytest

from rldoctor.analysis import knobs
from rldoctor.frameworks.schema import store

KEYS = [(name, key) for spellings in knobs._KEYS.values() for name, keys in spellings.items() for key in keys.split()]


@pytest.mark.parametrize("framework", sorted({name for name, _ in KEYS}))
def test_every_knob_is_a_key_of_some_release(framework):
    schemas = store.history(framework).values()
    known = {key for schema in schemas for key in (*schema.defaults, *schema.open_sections)}
    unknown = [key for name, key in KEYS if name == framework and known.isdisjoint({key, key.rpartition(".")[0]})]
    assert unknown == []
