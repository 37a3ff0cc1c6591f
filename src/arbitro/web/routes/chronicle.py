"""The campaign as a keepsake, as seen from one's own seat."""

from base64 import b64encode
from functools import cache

from litestar import Response, get
from litestar.params import FromPath

from arbitro.engine.reading.scalars import file_stem
from arbitro.table import chronicle, images
from arbitro.web.pages import page, voice_of
from arbitro.web.visit import Reply, TheVisit


@get("/campaigns/{campaign:int}/chronicle", sync_to_thread=True)
def download_chronicle(visit: TheVisit, campaign: FromPath[int]) -> Reply:
    with visit.viewing(campaign, "watch") as table:

        @cache
        def embedded(key: str) -> str:
            return f"data:image/webp;base64,{b64encode(images.find(table, key)).decode()}"

        chapters, is_markdown = chronicle.chapters(table), visit.query("format") == "markdown"
        if is_markdown:
            text = chronicle.as_markdown(table, chapters, voice_of(visit.request, table))
            reply: Reply = Response(text, media_type="text/markdown", headers={"Cache-Control": "no-store"})
        else:
            reply = page(visit, "chronicle.html", table, chapters=chapters, embedded=embedded)
        name = file_stem(table.campaign.name) or "arbitro"
    reply.headers["Content-Disposition"] = f'attachment; filename="{name}.{"md" if is_markdown else "html"}"'
    return reply


ROUTES = [download_chronicle]
