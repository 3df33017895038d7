"""Debian's Chromium, and the ways in which a person uses a page in it."""
import contextlib

from headless import wait_for
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

PHONE, TELEVISION = (360, 740), (1280, 720)
FLAGS = [
    "--headless", "--disable-gpu", "--disable-dev-shm-usage", "--lang=en-US",
    "--no-sandbox",  # which cannot be set up for root
    "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--force-prefers-reduced-motion",  # so that a replay waits for its button
]


class Browser:
    def __init__(self):
        options = webdriver.ChromeOptions()
        options.binary_location = "/usr/bin/chromium"
        for flag in FLAGS:
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.driver = webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)

    def open(self, url, size=PHONE):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False})
        self.driver.get(url)

    def script(self, source, *arguments):
        return self.driver.execute_script(source, *arguments)

    def alter_answers(self, path, change):
        """Until the page is left, the script `change` edits each `answer` to a request for it."""
        self.script(f"""
            const plainFetch = fetch;
            window.fetch = async (url, options) => {{
                if (url !== "{path}")
                    return plainFetch(url, options);
                const answer = await (await plainFetch(url, options)).json();
                {change};
                return Response.json(answer);
            }}""")

    def text(self, selector="body"):
        """What a reader sees there, with single spaces."""
        return " ".join(self.script(
            "const found = document.querySelector(arguments[0]);"
            "return found && found.checkVisibility() ? found.innerText : ''", selector).split())

    def see(self, text, selector="body"):
        wait_for(lambda: text in self.text(selector), lambda: f"{text!r} in {self.text()!r}")

    def see_no(self, text, selector="body"):
        wait_for(lambda: text not in self.text(selector), lambda: f"losing {text!r}")

    def use(self, selector, action, text=""):
        """Acts on the first such element on show. A live page may replace it meanwhile."""
        def attempt():
            with contextlib.suppress(StaleElementReferenceException):
                for element in self.driver.find_elements(By.CSS_SELECTOR, selector):
                    if text in element.text and element.is_displayed():
                        return [action(element)]
            return None
        return wait_for(attempt, lambda: f"{selector} {text} in {self.text()!r}")[0]

    def click(self, text, selector="a, button, label"):
        self.use(selector, lambda element: element.click(), text)

    def type(self, selector, *keys):
        self.use(selector, lambda element: element.send_keys(*keys))

    def value(self, selector):
        return self.use(selector, lambda element: element.get_property("value"))

    def press(self, *keys):
        """Keys for whatever has the focus."""
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()

    def focus(self):
        return self.script("return document.activeElement.innerText")

    def download(self, text, folder):
        folder.mkdir()
        self.driver.execute_cdp_cmd("Browser.setDownloadBehavior",
                                    {"behavior": "allow", "downloadPath": str(folder)})
        self.click(text)
        return wait_for(lambda: [*folder.glob("*.csv"), *folder.glob("*.zip"),
                                 *folder.glob("*.replay")], "the download")[0]

    def fits(self):
        """Whether the page needs no scrolling sideways."""
        return self.script("const page = document.documentElement;"
                           "return page.scrollWidth <= page.clientWidth")

    def faults(self):
        """Exceptions, and whatever the content policy blocked, since the last call."""
        return [entry["message"] for entry in self.driver.get_log("browser")
                if entry["level"] == "SEVERE" and entry["source"] != "network"]
