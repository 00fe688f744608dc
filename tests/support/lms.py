"""`scorm-again` as an LMS, which serves a package as Moodle does and keeps each pupil's record on its server."""

import io
import json
import mimetypes
import zipfile

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from web.builder import toolchain

CONTENT = "/pluginfile.php/42/mod_scorm/content/1/"
PLAYER = """<!doctype html><script src="/lms/scorm12.js"></script><script>
window.API = new Scorm12API({lmsCommitUrl: "/lms/commit/PUPIL", logLevel: 5});
API.loadFromJSON(RECORD, "cmi");
Object.assign(window, {refused: [], calls: [], messages: [], dropping: 0, blockMs: 0});
for (const name of ["LMSInitialize", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    const real = API[name].bind(API);
    API[name] = (element, value) => {
        calls.push(name);
        if (name == "LMSCommit") for (const until = Date.now() + blockMs; Date.now() < until;);
        if (name == "LMSCommit" && dropping-- > 0) return "true";
        const wrong = name == "LMSSetValue" && (typeof value != "string" || value.length > 4096);
        const answer = wrong ? "false" : real(element, value);
        if (answer != "true") refused.push([name, element, value]);
        return answer;
    };
}
</script><body style="margin:0"><button onclick="window.open('LAUNCHER')">Abrir</button>FRAME"""
NESTED = """<iframe style="width:100vw;height:95vh;border:0" src="/lms/middle"></iframe>"""
MIDDLE = (
    f"""<body style="margin:0"><iframe style="width:100vw;height:100vh;border:0" src="{CONTENT}scorm.html"></iframe>"""
)


class Lms:
    def __init__(self, host, package):
        self.files = zipfile.ZipFile(io.BytesIO(package))
        self.url, self.records, self.missing = f"http://localhost:{host.port}/lms/", {}, []
        self.bytes_sent = 0
        host.mounts.update({"/lms/": self.app, CONTENT: self.app})

    def player(self, pupil, nested):
        kept = self.records.get(pupil, {})
        core = {name: kept["core"][name] for name in ("lesson_status", "score") if kept}
        record = {"suspend_data": kept.get("suspend_data", ""), "interactions": kept.get("interactions", {})}
        record["core"] = {**core, "student_id": f"id-{pupil}", "student_name": pupil}
        page = PLAYER.replace("PUPIL", pupil).replace("LAUNCHER", f"{CONTENT}scorm.html")
        return page.replace("FRAME", NESTED * nested).replace("RECORD", json.dumps(record))

    async def app(self, scope, receive, send):
        request, (*_, kind, name) = Request(scope, receive), scope["path"].split("/")
        if scope["path"].startswith(CONTENT):
            response = self.file(scope["path"].removeprefix(CONTENT))
        elif kind == "commit":
            self.records[name] = json.loads(await request.body())["cmi"]
            response = JSONResponse({"result": True, "errorCode": 0})
        elif name == "scorm12.js":
            script = toolchain.npm_packages(dev=True) / "scorm-again/dist/scorm12.min.js"
            response = Response(script.read_bytes(), media_type="text/javascript")
        else:
            response = HTMLResponse(MIDDLE if name == "middle" else self.player(name, kind == "nested"))
        await response(scope, receive, send)

    def file(self, name):
        if name not in self.files.namelist():
            self.missing.append(name)
            return Response(status_code=404)
        self.bytes_sent += self.files.getinfo(name).file_size
        kind = None if name.endswith((".wasm", ".mjs")) else mimetypes.guess_type(name)[0]
        headers = {"x-content-type-options": "nosniff", "cache-control": "max-age=21600"}
        return Response(self.files.read(name), headers=headers, media_type=kind or "application/octet-stream")
