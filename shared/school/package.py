"""SCORM 1.2 packages. The build makes one for each game, and the teacher's page one for any lesson."""

import io
import zipfile
from collections.abc import Mapping
from html import escape

LAUNCHER = "scorm.html"
MANIFEST = "imsmanifest.xml"
GZIPPED = ".gzipped"
"""Ends a file that the page inflates, since an LMS may send no gzip. Servers add an encoding of their own to `.gz`."""
PACKED = ".webp", ".mp3", ".png", ".woff2", GZIPPED
MANIFEST_XML = """\
<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="quintal-{tag}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="item" identifierref="lesson"><title>{title}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="lesson" type="webcontent" adlcp:scormtype="sco" href="{launcher}">
{files}
    </resource>
  </resources>
</manifest>
"""


def zipped(files: Mapping[str, bytes], onto: bytes = b"") -> bytes:
    """Adds to a zip that is already compressed. The same files always give the same bytes."""
    with zipfile.ZipFile(output := io.BytesIO(onto), "a") as archive:
        for name, content in files.items():
            method = zipfile.ZIP_STORED if name.endswith(PACKED) else zipfile.ZIP_DEFLATED
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return output.getvalue()


def site_in(package: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(package)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name not in (LAUNCHER, MANIFEST)}


def package(title: str, tag: str, address: str, launcher: str, site: bytes = b"") -> bytes:
    """`address` is inside the zip `site`. With no site it is a hosted one's, and the package only relays."""
    names = [LAUNCHER, *(zipfile.ZipFile(io.BytesIO(site)).namelist() if site else ())]
    files = "\n".join(f'      <file href="{escape(name)}"/>' for name in names)
    manifest = MANIFEST_XML.format(tag=tag, title=escape(title), launcher=LAUNCHER, files=files)
    page = launcher.replace("$ADDRESS", escape(address)).replace("$TITLE", escape(title))
    return zipped({LAUNCHER: page.encode(), MANIFEST: manifest.encode()}, site)
