import socket
from dataclasses import replace

import click

from webapp import server
from webapp.app import create_app
from webapp.cli.terminal import echo_qr
from webapp.config import DEFAULT_PORT, Settings
from webapp.errors import InputError
from webapp.network import lan_addresses


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=DEFAULT_PORT, show_default=True)
@click.option("--lan", is_flag=True, help="Let phones on this network in.")
@click.pass_obj
def serve(settings: Settings, port: int, lan: bool) -> None:
    """Start the app."""
    lan_urls = [f"http://{address}:{port}/" for address in lan_addresses()] if lan else []
    with _listen("0.0.0.0" if lan else "127.0.0.1", port) as listener:
        best, others = next(iter(lan_urls), None), tuple(lan_urls[1:])
        app = create_app(replace(settings, lan_url=best, other_lan_urls=others))
        announce(port, lan_urls if lan else None)
        server.run(app, listener)


def announce(port: int, lan_urls: list[str] | None) -> None:
    click.echo(f"Spymaster is running. On this computer, open http://127.0.0.1:{port}/")
    if lan_urls is None:
        click.echo("To let phones on this network in, start it with --lan.")
    elif not lan_urls:
        click.echo("This computer is on no network. Join the phones' Wi-Fi, then start again.")
    else:
        click.echo(f"On a phone on the same Wi-Fi, scan this or open {lan_urls[0]}")
        echo_qr(lan_urls[0])
        if lan_urls[1:]:
            click.echo(f"If that does not load, try {' or '.join(lan_urls[1:])}")
    click.echo("Press Ctrl+C to stop.")


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError:
        raise InputError(
            f"Port {port} is in use or reserved. Choose another with --port."
        ) from None
