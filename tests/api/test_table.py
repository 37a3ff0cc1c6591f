from tests.api.callers import picture


def test_a_post_rolls_once_and_keeps_its_history(gm, ana):
    post = ana("POST", "~/scenes/1/posts", speaker="ana", text="Salto [[1d1+4]] [[blind: 1d1+7]]", notes="Ojalá")
    path = f"~/posts/{post['key']}"
    assert [roll["total"] for roll in post["rolls"]] == [5, None]
    edited = ana("PATCH", path, text="Salto el arroyo [[1d1+9]]")
    assert (edited["rolls"], edited["notes"], len(edited["versions"])) == (post["rolls"], "Ojalá", 2)
    assert gm.fails("PATCH", path, text="No")["status"] == 403
    assert [found["key"] for found in gm("GET", "~/posts?q=ARROYO+ojala")["posts"]] == [post["key"]]
    gm("DELETE", path)
    gone = gm("GET", path)
    assert (gone["is_deleted"], gone["text"], [roll["total"] for roll in gone["rolls"]]) == (True, "", [5, 8])


def test_posts_are_paged_and_marked_as_read(gm, ana):
    gm("POST", "~/scenes", title="La posada")
    keys = [gm("POST", "~/scenes/2/posts", text=f"Post {number}")["key"] for number in range(22)]
    last = ana("GET", "~/scenes/2/posts")
    first = ana("GET", f"~/scenes/2/posts?before={last['older']}")
    assert [post["key"] for post in first["posts"] + last["posts"]] == keys
    assert ana("GET", f"~/scenes/2/posts?start={first['newer']}")["posts"] == last["posts"]
    ana("POST", f"~/posts/{keys[18]}/read")
    assert ana("GET", "~/scenes")[1] == {
        "number": 2, "title": "La posada", "is_current": True, "is_closed": False, "unread": 3,
    }  # fmt: skip
    assert gm("PATCH", "~/scenes/2", is_closed=True)["title"] == "La posada"
    assert ana.fails("POST", "~/scenes/2/posts", text="Tarde")["code"] == "conflict"


def test_closing_the_first_scene_leaves_its_title_to_each_language(gm):
    assert gm("PATCH", "~/scenes/1", is_closed=True)["title"] == "The story"
    assert gm.send("GET", "~/scenes", {"Accept-Language": "es"}).json()[0]["title"] == "La historia"


def test_images_go_up_in_base_64_and_come_down_as_webp(gm, ana):
    (image,) = ana("POST", "~/scenes/1/posts", image=picture(), image_text="El mapa")["images"]
    portrait = ana("PUT", "~/characters/ana/portrait", image=picture())["portrait"]
    for key in (image["key"], portrait):
        reply = gm.send("GET", f"~/images/{key}")
        assert (reply.headers["content-type"], reply.content[8:12]) == ("image/webp", b"WEBP")
    for wrong in ("¿?", "aG9sYQ=="):
        assert ana.fails("PUT", "~/characters/ana/portrait", image=wrong)["path"] == ["image"]
    assert ana("PUT", "~/characters/ana/portrait")["portrait"] == ""


def test_invitations_and_seats(person, gm, ana):
    late = person("Carmen")
    token = gm("POST", "~/invitations", role="spectator")["token"]
    assert token in [each["token"] for each in gm("GET", "~/invitations")]
    gm("DELETE", f"~/invitations/{token}")
    assert late.fails("POST", f"/invitations/{token}/accept")["status"] == 404
    late.join(gm, role="spectator")
    assert "spectator" in late.fails("POST", "~/scenes/1/posts", text="Hola")["message"]
    assert gm("PATCH", "~/seats/3", role="player")["role"] == "player"
    assert late.fails("POST", "~/characters/ana/take")["code"] == "conflict"
    assert gm("PUT", "~/characters/ana/seat", seat=3)["seat"] == 3
    assert ana.fails("DELETE", "~/seats/3")["status"] == 403
    ana("DELETE", "~/seats/2")
    assert ana.fails("GET", "~")["status"] == 404
    assert [(seat["is_vacant"], seat["characters"]) for seat in gm("GET", "~/seats")[1:]] == [
        (True, []),
        (False, ["ana"]),
    ]


def test_notices(gm, ana):
    assert gm("GET", "/me") == {"name": "Directora", "language": "es", "unread_notices": 1}
    gm("POST", "/me/notices/read")
    (notice,) = gm("GET", "/me/notices")
    assert (notice["text"], notice["is_read"]) == ("Alba has joined the table.", True)


def test_only_a_discord_webhook_is_taken(gm):
    error = gm.fails("PUT", "~/webhook", address="not an address")
    assert (error["status"], error["path"], gm("GET", "~")["has_webhook"]) == (422, ["address"], False)


def test_a_player_does_only_what_is_offered(gm, ana, beto):
    gm("POST", "~/commands", command={"do": "end_combat"})
    cheat = {"do": "edit", "who": "ana", "set": {"hp": 99}}
    assert ana.fails("POST", "~/characters/ana/commands", command=cheat)["code"] == "conflict"
    assert ana.fails("PATCH", "~/characters/ana/reactions", reactions={"hp": 99})["path"] == ["reactions", "hp"]
    wary = {"orders": {"opportunity": "never"}}
    assert ana("PATCH", "~/characters/ana/reactions", reactions=wary)["reactions"] == wary
    offers = ana("GET", "~/characters/ana/offers")
    drop = next(form for form in offers["commands"] if form["fixed"]["do"] == "drop")
    values = {field["key"]: field["options"][0]["value"] for field in drop["fields"] if field["options"]}
    ana("POST", "~/characters/ana/commands", command=drop["fixed"] | values)
    assert gm("GET", "~/state")["state"]["creatures"]["ana"]["weapons"] == {}
    orders = {"tactic": offers["tactics"][-1]["value"], "provisos": [], "note": "Con cuidado"}
    ana("PUT", "~/characters/ana/orders", **orders)
    assert gm("GET", "~/characters/ana")["orders"] == orders
