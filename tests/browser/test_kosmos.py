"""kosmos on a phone: the demo's fight, a death and the character that follows it."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def home(page):
    page.get_by_role("link", name="Abordaje en la Cierva Blanca").click()
    expect(page.get_by_role("heading", name="Asalto 2", level=1)).to_be_visible()
    return page.url


def card(page, name):
    return page.locator(".combatant").filter(has=page.get_by_role("link", name=name, exact=True))


def press(page, scope, name):
    """Waits for the page that answers, whose forms carry new tokens."""
    token = page.locator("[name=_token]").first.get_attribute("value")
    scope.get_by_role("button", name=name, exact=True).click()
    expect(page.locator(f"[name=_token][value='{token}']")).to_have_count(0)
    expect(page.locator(".fault")).to_have_count(0)


def offer(page, name):
    details = page.locator("details.offer").filter(has=page.locator(f"> summary:text-is('{name}')"))
    details.locator("> summary").click()
    return details


def play_round(page):
    press(page, page, "Ver el asalto resuelto")
    press(page, page, "Publicar")


def declare_attack(page, name, weapon):
    """At the nearest foe, with the highest face of a d8."""
    card(page, name).get_by_role("link", name="Declarar").click()
    form = offer(page, weapon)
    form.get_by_label("Daño (d8)").fill("8")
    press(page, form, "Añadir")


def hazard(page, home, name, amount):
    card(page, name).get_by_role("link", name=name, exact=True).click()
    form = offer(page, "Peligro o daño")
    form.get_by_label("Cantidad o dados").fill(amount)
    press(page, form, "Vista previa")
    press(page, page, "Publicar")
    page.goto(home)


def hold_fire(page):
    """With the foes under this order, the party wins whatever the dice."""
    order = offer(page, "Una orden para un grupo")
    order.get_by_label("No disparar y recargar").check()
    press(page, order, "Dar la orden")


def test_the_demo_fight_is_played_to_its_end(page, home):
    hold_fire(page)
    play_round(page)
    expect(page.locator("#latest")).to_contain_text("Orden de los turnos: Iker, Nuria y Teo.")
    expect(page.locator("#latest")).to_contain_text("Disparo 3: 17, necesita 10 o menos. Fallo. Sin munición.")
    expect(card(page, "Pirata 3")).to_contain_text("muere en 60 min")

    fighting = page.locator(".combatant.foe:not(.down)").filter(has_not_text="en desbandada")
    for _round in range(12):
        if not fighting.count():
            break
        hold_fire(page)
        declare_attack(page, "Nuria", "Bláster")
        play_round(page)
    expect(fighting).to_have_count(0)
    press(page, page, "Terminar el combate")
    expect(page.locator("#latest")).to_contain_text("El combate ha terminado.")


def test_a_player_is_back_in_the_fight_with_one_click(page, home):
    hazard(page, home, "Teo", "30")
    expect(card(page, "Teo")).to_contain_text("sin vida")
    press(page, page, "Tirar un PJ nuevo")
    expect(page.locator("#latest")).to_contain_text("se une a la compañía")
    newcomer = page.locator(".combatant").nth(3)
    expect(newcomer.get_by_role("link", name="Declarar")).to_be_visible()
    name = newcomer.locator("h3").inner_text()

    press(page, page, "Llevar a Sole como PJ")
    expect(page.locator("#preview")).to_contain_text("Falta por declarar: Sole")
    expect(page.locator("#preview")).to_contain_text(name)
    play_round(page)
    expect(page.get_by_role("heading", name="Asalto 3", level=1)).to_be_visible()
