import pytest

from arbitro.message.templates import places
from tools.messages import PACKAGE, catalogues, translations

CATALOGUES = dict(catalogues())
SHARED = PACKAGE / "text" / "es.po"
each_catalogue = pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.parent.name)


@each_catalogue
def test_every_text_is_translated_and_no_other(path):
    assert {text for text, spanish in translations(path).items() if spanish} == set(CATALOGUES[path])


@each_catalogue
def test_a_translation_has_the_places_of_its_source(path):
    assert [text for text, spanish in translations(path).items() if places(text) != places(spanish)] == []


@each_catalogue
def test_a_ruleset_does_not_change_the_meaning_of_a_shared_text(path):
    shared = translations(SHARED)
    assert {text: spanish for text, spanish in translations(path).items() if shared.get(text, spanish) != spanish} == {}
