"""The bribon demo, played on a phone. Every die that matters is typed in or overruled."""

from playwright.sync_api import expect


def combatant(page, name):
    return page.locator(".combatant").filter(has=page.get_by_role("heading", name=name, exact=True))


def offer(scope, label):
    """Opens one of the forms on offer."""
    summary = f"summary:text-is('{label}')"
    scope.locator(summary).first.click()
    return scope.locator(f"details.offer:has(> {summary})").first


def attack(page, who, weapon, target, face, damage=""):
    combatant(page, who).locator(".declaration > a.button").click()
    form = offer(combatant(page, who), weapon)
    form.locator(".chip", has_text=target).click()
    form.get_by_label("Ataque (d20)").fill(face)
    form.get_by_label("Daño (").fill(damage)
    form.get_by_role("button", name="Añadir").click()
    page.get_by_role("link", name="Listo").click()


def preview(page):
    page.get_by_role("button", name="Ver el asalto resuelto").click()
    return page.locator("#preview")


def publish(page):
    page.get_by_role("button", name="Publicar").click()
    return page.locator("#latest")


def test_the_demo_fight_is_played_to_its_end_with_a_replacement(page):
    captain = "Capitana de bandidos"
    page.get_by_role("link", name="La cripta del salinero").click()

    page.get_by_role("link", name="Tello", exact=True).click()
    form = offer(page, "Daño")
    form.get_by_label("Cantidad o dados").fill("5")
    form.get_by_role("button", name="Aplicar").click()
    expect(page.locator("#latest")).to_contain_text("Tello muere")
    page.get_by_role("link", name="Mesa", exact=True).click()
    page.get_by_role("button", name="Tirar un personaje nuevo").click()
    expect(page.locator("#latest")).to_contain_text("se une al grupo")
    expect(page.locator(".combatant.friend:not(.down)")).to_have_count(3)

    form = offer(page, "Una orden para un grupo")
    form.locator(".chip", has_text="Huir").click()
    form.get_by_role("button", name="Dar la orden").click()
    combatant(page, captain).locator(".declaration > a.button").click()
    combatant(page, captain).get_by_role("button", name="Borrar").click()
    page.get_by_role("link", name="Listo").click()
    attack(page, captain, "Espada", "Inés", "15", "8")
    line = preview(page).locator("details", has_text="tira moral")
    line.locator("summary").first.click()
    line.get_by_label(f"{captain} se viene abajo").select_option("false")
    line.get_by_role("button", name="Resolver de nuevo").click()
    expect(page.locator("#preview")).to_contain_text("corregido")
    expect(publish(page)).to_contain_text("Inés lo para con el escudo")

    attack(page, "Inés", "Maza", captain, "15", "6")
    attack(page, captain, "Espada", "Inés", "15", "7")
    preview(page)
    expect(publish(page)).to_contain_text("Inés cae inconsciente")

    combatant(page, "Oria").locator(".declaration > a.button").click()
    form = offer(combatant(page, "Oria"), "Acercarse")
    form.locator(".chip", has_text=captain).click()
    form.get_by_role("button", name="Añadir").click()
    page.get_by_role("link", name="Listo").click()
    attack(page, "Oria", "Garrote", captain, "20", "4 3")
    preview(page)
    expect(publish(page)).to_contain_text(f"{captain} muere")
    expect(page.locator(".combatant.foe:not(.down)")).to_have_count(0)

    page.get_by_role("button", name="Terminar el combate").click()
    line = page.locator("#preview details", has_text="tabla de K.O.")
    line.locator("summary").first.click()
    line.get_by_label("d6 de Inés").fill("2")
    line.get_by_role("button", name="Resolver de nuevo").click()
    expect(page.locator("#preview")).to_contain_text("corregido")
    publish(page)
    expect(page.get_by_role("heading", name="En la mesa")).to_be_visible()
    expect(combatant(page, "Inés")).to_contain_text("ido (30 min)")


def test_the_gm_edits_the_encounter_table_and_explores(page):
    page.get_by_role("link", name="La cripta del salinero").click()
    page.get_by_role("button", name="Terminar el combate").click()
    page.get_by_role("link", name="Mazmorra").click()
    form = offer(page, "Editar la tabla de encuentros")
    form.get_by_label("Nombre").first.fill("Murciélagos")
    for box in form.get_by_label("Borrar este").all()[1:]:
        box.check()
    form.get_by_role("button", name="Aplicar").click()
    expect(page.locator("#latest")).to_contain_text("queda así: Murciélagos.")
    form = offer(page, "Explorar diez minutos")
    form.locator(".chip", has_text="Uno seguro").click()
    form.get_by_role("button", name="Vista previa").click()
    latest = publish(page)
    expect(latest).to_contain_text("dado de gasto de antorchas (d4)")
    expect(latest).to_contain_text("Fila 1 de la tabla: Murciélagos")
    expect(page.locator("dd", has_text="08:20")).to_be_visible()
