"""A campaign's use cases: declare, preview, overrule, publish, undo and copy; and who may do them."""
