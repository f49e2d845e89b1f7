"""Reading the application's replies as a player would."""

import html
import os
import re

FUZZ = int(os.environ.get("FUZZ_EXAMPLES", 400))  # raised for a long run
HTMX = {"HX-Request": "true"}
STREAM = {"Accept": "text/html, text/event-stream", **HTMX}


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())


def says(response):
    return words(response.text)


def follow(client, address, *actions):
    """Post each action as htmx would. Return the last address and the last reply."""
    for action in actions:
        response = client.post(address, data=action, headers=HTMX)
        headers = response.headers
        address = headers.get("HX-Push-Url") or headers.get("HX-Replace-Url") or address
    return address, response


def pressing(page, button):
    """Return the action of the button with that id."""
    found = re.search(rf'id="{button}"[^>]* name="(\w+)" value="([^"]*)"', page.text)
    return {found[1]: found[2]}


def captions(response):
    return [words(each) for each in re.findall(r"<li value[^>]*>(.*?)<template>", response.text)]


def own_address(page):
    return html.unescape(re.search(r'id="play"[^>]* action="([^"]*)"', page.text)[1])


def turn_of(page):
    return re.search(r'name="turn" value="(\w+)"', page.text)[1]


def events(response):
    """Return the data of each server-sent event. Heartbeats have none."""
    blocks = (re.findall(r"^data: (.*)", each, re.M) for each in response.text.split("\n\n"))
    return ["\n".join(lines) for lines in blocks if lines]


def settled(client, address):
    """Return the page once its progress bar has gone, as a browser would get it."""
    page = client.get(address, headers=HTMX)
    if source := re.search(r'class="[^"]*thinking"[^>]* hx-get="([^"]*)"', page.text):
        last = events(client.get(html.unescape(source[1]), headers=STREAM))[-1]
        page.text = last[last.index("<main") :]
    return page
