from playwright.sync_api import expect

from tests.browser.test_heridas import clipboard, go, press

PAGE = """
<div><span>14/03/2024, 09:12</span><h4>Director</h4><p>Asalto 2. Os toca.</p></div>
<div><span>14/03/2024, 13:55</span><h4>Bruno</h4>
  <blockquote>Ataco al jefe orco con la espada corta.</blockquote>
  <p>—¡Ese es mío!</p><p>Disparo al del arquito con mi arco.</p>
  <div>Motivo: Ataque<br>Tirada: 1d20<br>Resultado: 19(+5)=25</div>
  <div>Motivo: Daño<br>Tirada: 1d6<br>Resultado: 6(+3)=9</div></div>
"""
COPY = """html => navigator.clipboard.write([new ClipboardItem({
  "text/html": new Blob([html], {type: "text/html"}),
  "text/plain": new Blob([new DOMParser().parseFromString(html, "text/html").body.textContent], {type: "text/plain"}),
})])"""


def test_from_a_pasted_thread_to_a_copied_result(page):
    page.get_by_text("El vado de los trasgos").click()
    go(page, "Pegar el hilo del foro")
    page.evaluate(COPY, PAGE)
    page.get_by_label("El hilo").press("Control+V")
    press(page, "Leer los mensajes")

    bruno = page.locator(".reading").filter(has=page.get_by_role("heading", name="Bruno"))
    expect(bruno.locator("mark.read-doubt")).to_contain_text("Disparo")
    press(bruno, "Trasgo 3")
    expect(bruno.locator(".understood li")).to_contain_text("Trasgo 3 con arco corto")
    expect(bruno).to_contain_text("El mensaje dice 25, pero sus propias cifras suman 24.")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    press(page, "Confirmar y ver el asalto")
    press(page, "Publicar")
    go(page, "Copiar para el foro")
    press(page, "Copiar")
    copied = clipboard(page, "text/plain")
    assert "Bruno ataca a Trasgo 3" in copied and "19 + 3 (DES)" in copied and "Trasgo 3 muere" in copied
