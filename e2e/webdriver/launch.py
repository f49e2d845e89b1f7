"""Starts Firefox and WebKit under Selenium, since Playwright drives only its own builds of them."""

import os
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from e2e import browsers

# Beyond what geckodriver turns off by itself.
NO_BACKGROUND_NETWORKING = {
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.provider.mozilla.updateURL": "",
    "browser.topsites.contile.enabled": False,
    "dom.push.connection.enabled": False,
    "extensions.blocklist.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,  # no DNS over HTTPS
}


@contextmanager
def firefox():
    if not (browsers.has_firefox() and browsers.geckodriver()):
        pytest.skip(browsers.NO_FIREFOX)
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.preferences.update(NO_BACKGROUND_NETWORKING)
    service = webdriver.FirefoxService(browsers.geckodriver())
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def virtual_screen():
    """Yield the name of a free X display, once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


@contextmanager
def webkit():
    if not browsers.has_webkit():
        pytest.skip(browsers.NO_WEBKIT)
    with virtual_screen() as display:
        service = WebKitService(env={**os.environ, "DISPLAY": display, "GDK_BACKEND": "x11"})
        with webdriver.WebKitGTK(service=service) as driver:
            yield driver
