"""A person at a browser."""

from urllib.parse import urljoin, urlsplit

LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
"""The browser's flag. Routing each request instead would be slow, and would turn off the browser's cache."""


class Reader:
    """Opens pages of one site, and notes each console error and each request to another host."""

    def __init__(self, browser, address, width=1440, height=900, **options):
        self.address, self._size = address, {"width": width, "height": height}
        self.context = browser.new_context(viewport=self._size, **options)
        self.context.set_default_timeout(30_000)
        self.page = self.context.new_page()
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(error.stack or str(error)))
        self.page.on("console", lambda said: said.type == "error" and self.faults.append(said.text))
        self.context.on("request", self._note_other_hosts)

    def _note_other_hosts(self, request):
        if urlsplit(request.url).hostname not in (None, "127.0.0.1"):
            self.faults.append(f"asked another host for {request.url}")

    def start_over(self):
        """Leaves one blank tab of the first size, with no history and nothing stored. Returns the faults."""
        for page in self.context.pages[1:]:
            page.close()
        self.page.goto("about:blank")
        self.page.unroute_all()
        self.context.clear_permissions()
        self.page.set_viewport_size(self._size)
        self.page.mouse.move(0, 0)
        session, origin = self.context.new_cdp_session(self.page), urljoin(self.address, "/")[:-1]
        session.send("Page.resetNavigationHistory")
        session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "local_storage"})
        session.detach()
        faults, self.faults = self.faults, []
        return faults

    def open(self, path=""):
        self.page.goto(self.address + path)
        return self.page

    def chart(self, chart_id=None, within=None):
        """A chart, or the page's first after home's picks, once it shows its present state."""
        first = "figure.pb-chart:not(.pb-home + #quality-picks)"
        figure = (within or self.page).locator(f"figure[id='{chart_id}']" if chart_id else first).first
        figure.scroll_into_view_if_needed()
        figure.and_((within or self.page).locator("[data-status=live]")).wait_for()
        return figure

    def traces(self, chart_id=None, within=None):
        """What Plotly has drawn."""
        return self.chart(chart_id, within).locator(".pb-canvas").evaluate("canvas => canvas.data")

    def rows(self, chart_id=None):
        """The text of each cell of a chart's table."""
        figure = self.chart(chart_id)
        if figure.locator("details.pb-data:not([open])").count():
            figure.locator("details.pb-data > summary").click()
            figure.locator("th button").first.wait_for()
        cells = "rows => rows.map(row => [...row.cells].map(cell => cell.innerText))"
        return figure.locator("tbody tr").evaluate_all(cells)
