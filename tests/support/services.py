"""A browser's services for games with no window. Each answers at once, and the network is a fake database."""

import contextlib
import hashlib
import json

import segno

from tests.support.firebase import Database


class InstantServices:
    def __init__(self):
        self.database, self.stored, self.reports = Database(), "", []

    def lms_state(self):
        return self.stored

    def lms_report(self, report):
        self.reports.append(json.loads(report))
        self.stored = self.reports[-1]["state"] or self.stored

    def setting(self, name):
        return "https://service.example"

    def online(self):
        return True

    def spawn(self, work):
        with contextlib.suppress(StopIteration):
            work.send(None)

    async def request(self, *request):
        return self.database.answer(*request)

    async def cipher(self, action, code, text):
        return hashlib.sha256(code.encode()).hexdigest() if action == "locate" else text[::-1]

    async def qr(self, text):
        return " ".join("".join(map(str, row)) for row in segno.make_qr(text).matrix_iter(border=4))

    async def scan(self, heard):
        raise OSError("no camera")
