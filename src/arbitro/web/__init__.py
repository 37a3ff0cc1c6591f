"""The pages: they parse, call the table and render. No rules live here."""
