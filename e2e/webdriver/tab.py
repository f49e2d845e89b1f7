"""A Selenium browser, with the pages' controls by name and with waits that poll."""

from contextlib import contextmanager

from selenium.common import NoSuchElementException, StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from e2e.controls import PATIENCE


class Tab:
    def __init__(self, driver, base_url):
        self.driver = driver
        self._base_url = base_url

    @contextmanager
    def loading(self):
        """Around whatever leads to another page, to wait until that page's modules have run.

        A driver can return sooner, and a script that is sent to the page being left gives None.
        """
        self.driver.execute_script("document.isLeft = true")
        yield
        loaded = "return !document.isLeft && document.readyState === 'complete'"
        self.wait(lambda: self.driver.execute_script(loaded), "the next page")

    def open(self, address):
        with self.loading():
            self.driver.get(self._base_url + address)

    def address(self):
        return self.driver.current_url.removeprefix(self._base_url)

    def take_faults(self):
        """Return what faults.js has noted since the last call."""
        script = "const { faults } = sessionStorage; sessionStorage.clear(); return faults"
        return self.driver.execute_script(script)

    def wait(self, condition, what):
        not_yet = [NoSuchElementException, StaleElementReferenceException]
        waiting = WebDriverWait(self.driver, PATIENCE / 1000, 0.05, not_yet)
        return waiting.until(lambda _: condition(), f"Waited in vain for {what}")

    def find(self, selector, by=By.CSS_SELECTOR):
        return self.wait(lambda: self.driver.find_element(by, selector), selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)"
        return [" ".join(text.split()) for text in self.driver.execute_script(script, selector)]

    def expect(self, selector, text):
        """Wait until an element has that text in it."""
        self.wait(
            lambda: any(text in each for each in self.texts(selector)), f"{text!r} in {selector}"
        )

    def button(self, name):
        named = f"@aria-label='{name}' or not(@aria-label) and normalize-space()='{name}'"
        return self.find(f"//button[{named}]", By.XPATH)

    def field(self, name):
        named = f"@aria-label='{name}' or @id=//label[normalize-space()='{name}']/@for"
        return self.find(f"(//input | //textarea)[{named}]", By.XPATH)

    def hole(self, name):
        return self.find(f"button[aria-label^='Hole {name},']")

    def click_holes(self, *names):
        for name in names:
            self.hole(name).click()

    def type(self, keys):
        """Into whatever has the focus."""
        ActionChains(self.driver).send_keys(keys).perform()
