from tests.pages import words


def test_a_worksheet_keeps_its_answers_apart(client):
    page = client.get("/cryptarithm/worksheet?puzzle=SEND%2BMORE%3DMONEY&puzzle=ABCD*4%3DDCBA")
    questions, answers = map(words, page.text.split('id="answers"'))
    assert "9567" not in questions
    assert "so M is 1" in answers
    assert "2178 × 4 = 8712" in answers
