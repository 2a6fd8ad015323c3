"""Getting an address onto a phone."""

import ipaddress
from urllib.parse import urlsplit

import segno


def is_local(url: str) -> bool:
    host = urlsplit(url).hostname or "localhost"
    try:
        numeric = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return numeric.is_loopback or numeric.is_unspecified


def qr_source(link: str) -> str:
    return segno.make_qr(link, error="l").svg_data_uri(light="#fff", omitsize=True)
