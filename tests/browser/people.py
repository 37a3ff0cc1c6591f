"""What a GM and their players do in the browser to get a game going."""

from io import BytesIO

from PIL import Image

CRYPT = b"""
ruleset: heridas
steps:
  - {do: create, name: Ana, class: fighter, level: 3}
  - {do: create, name: Bruno, class: rogue, level: 3, weapons: [shortbow, shortsword]}
  - {do: create, name: Clara, class: cleric, level: 3}
  - do: add
    creatures:
      ogro: {name: Ogro, hp: 200, ac: 11, at: [2, 0], weapons: {garrote: {to_hit: 2, damage: "1", type: bludgeoning}}}
      acechador: {name: Acechador, hp: 9, at: [90, 90], hidden: true, stealth: 40}
  - do: start_combat
    initiative: {bruno: 19, ana: 14, clara: 9, ogro: 3, acechador: 1}
    standing: {bruno: {at: [-6, 3]}, clara: {at: [-2, -3]}}
"""


def press(where, name):
    where.get_by_role("button", name=name, exact=True).click()


def go(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def tab(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name).click()


def offer(page, label):
    """Opens one of the page's forms."""
    summary = page.locator(".offer > summary").get_by_text(label, exact=True).first
    summary.click()
    return summary.locator("..")


def picture():
    written = BytesIO()
    Image.radial_gradient("L").resize((600, 300)).save(written, "PNG")
    return {"name": "mapa.png", "mimeType": "image/png", "buffer": written.getvalue()}


def start_crypt(gm):
    """It gives the invitation's link."""
    gm.get_by_label("Nombre").fill("La cripta")
    gm.get_by_text("Desde un archivo").click()
    gm.locator("[type=file]").set_input_files({"name": "cripta.yaml", "mimeType": "text/yaml", "buffer": CRYPT})
    press(gm, "Crear")
    tab(gm, "Jugadores")
    gm.get_by_label("Admitir invitados").check()
    press(gm, "Crear un enlace de invitación")
    return gm.get_by_label("Enlace de invitación").input_value()


def join(page, link, name, character, password="otra clave larga"):
    page.goto(link)
    page.get_by_label("Nombre").fill(name)
    page.get_by_label("Contraseña").fill(password)
    press(page, "Unirme" if password else "Unirme sin contraseña")
    press(page, f"Llevar a {character}")
    return page
