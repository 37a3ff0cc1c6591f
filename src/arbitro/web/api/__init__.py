"""The JSON API. Each module of `resources` declares operations, and the routing and the schema follow from them."""
