"""Every text is a message: in a pseudo-language, no page has any English left."""

import ast
import re

import pytest

from tests.support import pseudo
from tests.support.installation import PROJECT
from tests.support.pages import STREAM
from webapp import create_app
from webapp.languages import load_languages

PARLOUR = [
    "/record",
    "/nowhere",
    "/daily?date=soon",
]
PEGS = []

BULLS = []

CRYPTARITHM = []

LAB = []

# Each is an address, or an address and the forms to post, one after another.
PAGES = [*PARLOUR, *PEGS, *BULLS, *CRYPTARITHM, *LAB]


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    return pseudo.extract(tmp_path_factory.mktemp("extracted"))


@pytest.fixture(scope="module")
def app(catalogue, tmp_path_factory):
    pseudo.install(catalogue, folder := tmp_path_factory.mktemp("translations"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PARLOUR_SECRET_KEY", "test key")
        app = create_app()
    app.testing, app.extensions["languages"] = True, load_languages(folder)
    return app


def visited(app, case, language):
    """The page after each form, and then every stream that the last page opens."""
    client = app.test_client()
    client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
    address, *forms = [case] if isinstance(case, str) else case
    pages = [client.get(address, follow_redirects=True).text]
    for form in forms:
        address = re.search(r'id="play"[^>]* action="(.*?)"', pages[-1])[1].replace("&amp;", "&")
        pages.append(client.post(address, data=form, follow_redirects=True).text)
    for source in re.findall(r'data-stream[^>]*hx-get="(.*?)"', pages[-1]):
        pages.append(client.get(source.replace("&amp;", "&"), headers=STREAM).text)
    return pages


@pytest.mark.parametrize("case", PAGES, ids=str)
def test_a_page_has_no_english_left_and_passes_no_language_on(app, case):
    before = visited(app, case, "en")  # so that every cache and job was filled in English
    pages = visited(app, case, pseudo.CODE)
    assert [text for page in pages for text in pseudo.english_in(page)] == []
    assert pseudo.english_in(before[0])
    assert not re.search("[ａ-ｚ]", "".join(visited(app, case, "en")))


def test_a_message_fills_its_blanks_and_is_extracted(catalogue):
    faults, calls = [], 0
    for path in {*PROJECT.glob("webapp/**/*.py")} - {PROJECT / "webapp/solver/messages.py"}:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if getattr(getattr(node, "func", None), "id", "") not in ("Message", "Plural"):
                continue
            calls += 1
            texts = [getattr(each, "value", None) for each in node.args[:2]]
            given = {each.arg for each in node.keywords} | ({"count"} if texts[1:] else set())
            blanks = {name for each in texts for name in re.findall(r"%\((\w+)\)s", str(each))}
            if not catalogue.get(texts[0]) or not (blanks <= given or None in given or not given):
                faults.append(f"{path.name}:{node.lineno}")
    assert calls
    assert faults == []


def test_a_message_is_sound_html_with_named_blanks(catalogue):
    texts = [text for each in catalogue for text in (each.id if each.pluralizable else [each.id])]
    bare = {text: re.sub(r"</?[a-z][^<>]*>|&\w+;|%\(\w+\)s|%%", "", text) for text in texts}
    assert [text for text, rest in bare.items() if re.search('[<>&"%]', rest)] == []
