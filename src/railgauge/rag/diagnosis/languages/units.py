"""Units, and the symbols that every language writes them with."""

from typing import NamedTuple


class Unit(NamedTuple):
    kind: str
    size: float
    system: str
    """Units of one system convert exactly. Between systems, people round."""
    zero: float = 0.0


def _system(kind: str, system: str, **sizes: float) -> dict[str, Unit]:
    return {name: Unit(kind, size, system) for name, size in sizes.items()}


DAY = 86_400
CURRENCIES = "euro pound_sterling yen yuan won rupee franc peso krona baht".split()
UNITS = {
    **_system("duration", "clock", ms=0.001, second=1, minute=60, hour=3600, day=DAY, week=7 * DAY),
    **_system("duration", "calendar", month=30.4375 * DAY, year=365.25 * DAY, decade=3652.5 * DAY),
    **_system("length", "metric", nm=1e-9, mm=0.001, cm=0.01, m=1, km=1000),
    **_system("length", "imperial", inch=0.0254, foot=0.3048, yard=0.9144, mile=1609.344),
    **_system("mass", "metric", mcg=1e-6, mg=0.001, g=1, kg=1000, tonne=1e6),
    **_system("mass", "imperial", ounce=28.349523125, pound=453.59237),
    **_system("volume", "metric", ml=0.001, litre=1, m3=1000),
    **_system("volume", "imperial", teaspoon=0.005, tablespoon=0.015, cup=0.24, gallon=3.84),
    **_system("area", "metric", m2=1, hectare=1e4, km2=1e6),
    **_system("area", "imperial", ft2=0.09290304, acre=4046.8564224, mile2=2589988.110336),
    **_system("area", "japanese", tsubo=400 / 121, tatami=200 / 121),
    **_system("speed", "metric", kmh=1, mps=3.6),
    **_system("speed", "imperial", mph=1.609344, knot=1.852),
    **_system("bandwidth", "metric", kbps=1e3, mbps=1e6, gbps=1e9),
    **_system("power", "metric", watt=1, kw=1e3, mw=1e6, gw=1e9),
    **_system("energy", "metric", wh=1, kwh=1e3, mwh=1e6, gwh=1e9),
    **_system("voltage", "metric", volt=1, kv=1e3),
    **_system("calories", "metric", kcal=1),
    **_system("percent", "metric", percent=1, tenth=10, basis_point=0.01),
    **_system("age", "metric", years_old=1),
    **_system("money", "dollar", dollar=1, cent=0.01),
    **{name: Unit("money", 1, name) for name in CURRENCIES},
    # A gigabyte is 1,000 megabytes or 1,024, so each is a system of its own.
    **{name: Unit("data", 1000**n, name) for n, name in enumerate("byte kb mb gb tb pb".split())},
    "celsius": Unit("temperature", 1, "celsius"),
    "fahrenheit": Unit("temperature", 5 / 9, "fahrenheit", -32 * 5 / 9),
}
MEASURES = frozenset(unit.kind for unit in UNITS.values())


def spellings(table: str) -> dict[str, str]:
    """Reads `unit: spelling, spelling; unit: ...`."""
    entries = (entry.split(":") for entry in table.split(";") if entry.strip())
    return {one.strip(): name.strip() for name, ones in entries for one in ones.split(",")}


CURRENCY_SIGNS = spellings(
    """dollar: $, us$, a$, c$, usd, cad, aud; euro: €, eur; pound_sterling: £, gbp; yen: ¥, jpy;
    yuan: cny, rmb; won: ₩, krw; rupee: ₹, inr; franc: chf"""
)
SYMBOLS = {
    **{name: name for name in "ms nm mm cm m km mcg mg g kg ml kb mb gb tb pb kcal".split()},
    **{name: name for name in "mph kbps mbps gbps kw mw gw wh kwh mwh gwh kv m2 m3 km2".split()},
    **CURRENCY_SIGNS,
    **spellings(
        """percent: %; mm: ㎜; cm: ㎝; km: ㎞; mg: ㎎; kg: ㎏; mcg: µg, μg; ml: cc, ㎖; litre: l, ℓ;
        tonne: t; m2: m², ㎡; km2: km², ㎢; m3: m³, ㎥; kmh: km/h; mps: m/s; watt: w; volt: v;
        hectare: ha; celsius: °c, ℃, ° c; fahrenheit: °f, ℉, ° f; hour: h; mb: mib; gb: gib"""
    ),
}
