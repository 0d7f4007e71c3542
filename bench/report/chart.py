"""An SVG line chart of throughput against size, with a logarithmic throughput axis."""
import math

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 860, 400, 56, 150, 44, 84
PEER_COLOURS = ["#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"]


def text(x, y, words, extra=""):
    return f'<text x="{x:.0f}" y="{y:.0f}" {extra}>{words}</text>'


def style(name, index):
    if name == "diagops":
        return 'stroke="#0050b0" stroke-width="3.5"'
    if name == "floor":
        return 'stroke="#333" stroke-width="1.5" stroke-dasharray="5 4"'
    return f'stroke="{PEER_COLOURS[index % len(PEER_COLOURS)]}" stroke-width="1.5"'


def chart(title, shapes, series):
    """series maps a name to its GB/s for each shape."""
    values = [value for line in series.values() for value in line]
    ticks = [m * 10.0**e for e in range(-3, 4) for m in (1, 3)]
    low = max(t for t in ticks if t <= min(values))
    high = min(t for t in ticks if t >= max(values))

    def x(n):
        return LEFT + (WIDTH - LEFT - RIGHT) * n / (len(shapes) - 1)

    def y(value):
        return TOP + (HEIGHT - TOP - BOTTOM) * math.log(high / value) / math.log(high / low)

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" font-size="12">',
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
        text(LEFT, 24, title, 'font-size="15" font-weight="bold"'),
    ]
    for tick in (t for t in ticks if low <= t <= high):
        parts.append(f'<path d="M{LEFT} {y(tick):.0f}H{WIDTH - RIGHT}" stroke="#ddd"/>')
        parts.append(text(LEFT - 8, y(tick) + 4, f"{tick:g}", 'text-anchor="end"'))
    for n, shape in enumerate(shapes):
        base = HEIGHT - BOTTOM + 14
        parts.append(text(x(n), base, shape, f'text-anchor="end" transform="rotate(-45 {x(n):.0f} {base})"'))
    for index, (name, line) in enumerate(series.items()):
        points = " ".join(f"{x(n):.0f},{y(value):.0f}" for n, value in enumerate(line))
        legend = TOP + 10 + 20 * index
        parts.append(f'<polyline points="{points}" fill="none" stroke-linejoin="round" {style(name, index)}/>')
        parts.append(f'<path d="M{WIDTH - RIGHT + 12} {legend}h22" {style(name, index)}/>')
        parts.append(text(WIDTH - RIGHT + 40, legend + 4, name))
    return "\n".join(parts + ["</svg>\n"])
